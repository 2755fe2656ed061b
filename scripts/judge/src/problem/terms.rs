//! The time and the memory that a problem gives to each language.

use std::time::Duration;

use judge_data::Facts;

use crate::find::{Entry, Site};
use crate::supervisor::Limits;

/// For a problem that has no facts.
pub const DEFAULT_LIMITS: Limits = Limits::exact(Duration::from_secs(2), 256);

/// A factor, and then seconds or megabytes to add.
type Scale = (u32, u64);

/// What HUSTOJ, which CodeUp resembles, gives to any slow language: time, and memory.
const CODEUP: (Scale, Scale) = ((1, 2), (1, 64));

/// What a slow language gets on BOJ beyond a problem's limits.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Its name in the facts, and then that of a language whose time holds for it too.
    pub keys: &'static [&'static str],
    pub time: Scale,
    pub memory: Scale,
}

/// Limits that the user has set, which hold exactly, and for every language.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

/// All that a program's build and limits depend on, beside its language.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub site: Site,
    pub facts: Option<&'a Facts>,
    pub overrides: Overrides,
}

impl<'a> Terms<'a> {
    /// For a generator or a reference, which is often a brute force.
    pub const HELPER: Self = Self {
        site: Site::Other,
        facts: None,
        overrides: Overrides { time: Some(Duration::from_secs(10)), memory_mb: Some(2048) },
    };

    pub fn new(entry: &'a Entry, overrides: Overrides) -> Self {
        Self { site: entry.site, facts: entry.facts.as_ref(), overrides }
    }

    /// The limits of a language that has `allowance` on BOJ, which stands in for unknown sites.
    pub fn limits(self, allowance: Option<Allowance>) -> Limits {
        let (mut time, mut memory_mb) = match self.facts {
            Some(facts) => (Duration::from_millis(facts.time_limit_ms), facts.memory_limit_mb),
            None => (DEFAULT_LIMITS.time, DEFAULT_LIMITS.memory_mb),
        };
        if let Some(Allowance { keys, time: more_time, memory: more_memory }) = allowance {
            let on_boj = (more_time, more_memory);
            let (more_time, more_memory) = if self.site == Site::CodeUp { CODEUP } else { on_boj };
            let own_time = keys.iter().find_map(|key| self.facts?.language_time_limit_ms.get(key));
            if let Some(&own) = own_time {
                time = Duration::from_millis(own);
            } else if self.facts.and_then(|facts| facts.extra_time).unwrap_or(true) {
                time = time * more_time.0 + Duration::from_secs(more_time.1);
            }
            let own_memory = self.facts.and_then(|it| it.language_memory_limit_mb.get(keys[0]));
            let usual = memory_mb * u64::from(more_memory.0) + more_memory.1;
            memory_mb = own_memory.copied().unwrap_or(usual);
        }
        Limits {
            time: self.overrides.time.unwrap_or(time),
            stretches: self.overrides.time.is_none(),
            memory_mb: self.overrides.memory_mb.unwrap_or(memory_mb),
        }
    }
}
