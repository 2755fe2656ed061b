//! The time and the memory that a problem gives to each language.

use std::time::Duration;

use judge_data::Facts;

use crate::run::Limits;
use crate::site::Site;

/// A factor, and then seconds or megabytes to add.
type Scale = (u32, u64);

/// What HUSTOJ, which CodeUp resembles, gives to any slow language.
const CODEUP: Allowance = Allowance::new((1, 2), (1, 64));

/// What a slow language gets beyond a problem's limits.
#[derive(Clone, Copy)]
pub struct Allowance {
    time: Scale,
    memory: Scale,
    /// Whether a problem's own limit for Python applies.
    is_python: bool,
}

impl Allowance {
    pub const fn new(time: Scale, memory: Scale) -> Self {
        Self { time, memory, is_python: false }
    }

    pub const fn python(time: Scale, memory: Scale) -> Self {
        Self { time, memory, is_python: true }
    }
}

/// Limits that the user has set, which hold for every language.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

/// All that a program's build and limits depend on, beside its language.
#[derive(Debug, Clone, Copy)]
pub struct Terms {
    pub(super) site: Site,
    official: Limits,
    extra_time: bool,
    python_time: Option<Duration>,
    overrides: Overrides,
}

impl Terms {
    /// The terms of a problem that gives `official` to a compiled program.
    pub fn new(official: Limits, facts: Option<&Facts>, overrides: Overrides) -> Self {
        Self {
            site: Site::of(facts),
            official,
            extra_time: facts.and_then(|facts| facts.extra_time).unwrap_or(true),
            python_time: facts
                .and_then(|it| it.language_time_limit_ms.get("python").copied())
                .map(Duration::from_millis),
            overrides,
        }
    }

    /// The limits of a language that has `allowance` on BOJ, which stands in for unknown sites.
    pub(super) fn limits(self, allowance: Option<Allowance>) -> Limits {
        let Limits { mut time, mut memory_mb } = self.official;
        if let Some(on_boj) = allowance {
            let given = if self.site == Site::CodeUp { CODEUP } else { on_boj };
            if let Some(own) = self.python_time.filter(|_| on_boj.is_python) {
                time = own;
            } else if self.extra_time {
                time = time * given.time.0 + Duration::from_secs(given.time.1);
            }
            memory_mb = memory_mb * u64::from(given.memory.0) + given.memory.1;
        }
        Limits {
            time: self.overrides.time.unwrap_or(time),
            memory_mb: self.overrides.memory_mb.unwrap_or(memory_mb),
        }
    }
}
