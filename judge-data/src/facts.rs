//! The facts file of a problem.

use crate::{Error, Result};
use std::collections::BTreeMap;
use std::path::Path;
use tool::decode;
use tool::toml::{self, Entry, Value};

const KEYS: &str = "title_ko, title_en, link, time_limit_ms, memory_limit_mb, extra_time, \
                    LANGUAGE_time_limit_ms, LANGUAGE_memory_limit_mb, checker, tolerance, \
                    technique, level, set, order, rules_ko or rules_en";

/// The contents of `problem.toml`. Each field is a key of the same name.
///
/// The file must give both limits. Text that it leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Facts {
    /// The title in Korean.
    pub title_ko: String,
    /// The title in English.
    pub title_en: String,
    /// The problem's page.
    pub link: String,
    /// The time for one case, in milliseconds.
    pub time_limit_ms: u64,
    /// The memory for one case, in units of 2^20 bytes.
    pub memory_limit_mb: u64,
    /// `Some(false)` if slower languages get no more time than C does.
    pub extra_time: Option<bool>,
    /// The keys such as `python_time_limit_ms`, by their languages.
    pub language_time_limit_ms: BTreeMap<&'static str, u64>,
    /// The keys such as `java_memory_limit_mb`, by their languages.
    pub language_memory_limit_mb: BTreeMap<&'static str, u64>,
    /// The checker's name, where several answers are right.
    pub checker: Option<String>,
    /// The absolute or relative error allowed in a real number, bound included.
    pub tolerance: Option<f64>,
    /// The usual methods, with commas between, such as `BFS, bitmask`.
    pub technique: String,
    /// The difficulty, such as `Gold V`.
    pub level: String,
    /// The course that it belongs to, such as `samsung`.
    pub set: String,
    /// Its place in the study order of that set, from 1.
    pub order: Option<u64>,
    /// The task, input, output and limits in Korean.
    pub rules_ko: String,
    /// The same in English.
    pub rules_en: String,
}

impl Facts {
    /// The name of the facts file.
    pub const FILE: &'static str = "problem.toml";

    /// The languages that a problem may give limits of their own.
    pub const LANGUAGES: [&'static str; 5] = ["python", "pypy", "java", "kotlin", "node"];

    /// The largest value of either limit.
    pub const MAX_LIMIT: u64 = 1_000_000;

    /// Reads a facts file's `bytes`. Errors name `path` and the line.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self> {
        let text = String::from_utf8(decode(bytes)).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            Error::at_line(path, line, "expected UTF-8, found another encoding; save it as UTF-8")
        })?;
        let mut facts = Self::default();
        let entries = toml::parse(&text).map_err(|it| Error::at_line(path, it.line, it.message))?;
        for (index, Entry { line, key, value }) in entries.iter().enumerate() {
            let set = match entries[..index].iter().find(|first| first.key == *key) {
                Some(first) => Err(format!("{key} is already set on line {}", first.line)),
                None => facts.set(key, value),
            };
            set.map_err(|message| Error::at_line(path, *line, message))?;
        }
        let missing = |example| Err(Error::new(path, format!("expected a line like `{example}`")));
        match facts {
            Self { time_limit_ms: 0, .. } => missing("time_limit_ms = 1000"),
            Self { memory_limit_mb: 0, .. } => missing("memory_limit_mb = 128"),
            _ => Ok(facts),
        }
    }

    fn set(&mut self, key: &str, value: &Value) -> std::result::Result<(), String> {
        let wrong = |expected: &str| format!("expected {expected} for {key}, found {value}");
        let text = || value.text().map(str::to_owned).ok_or_else(|| wrong("text in quotes"));
        let limit = || {
            let limit = value.bare().filter(|limit| (1..=Self::MAX_LIMIT).contains(limit));
            limit.ok_or_else(|| wrong(&format!("a whole number from 1 to {}", Self::MAX_LIMIT)))
        };
        match key {
            "title_ko" => self.title_ko = text()?,
            "title_en" => self.title_en = text()?,
            "link" => self.link = text()?,
            "time_limit_ms" => self.time_limit_ms = limit()?,
            "memory_limit_mb" => self.memory_limit_mb = limit()?,
            "extra_time" => {
                self.extra_time = Some(value.bare().ok_or_else(|| wrong("true or false"))?);
            }
            "checker" => self.checker = Some(text()?),
            "tolerance" => {
                let bound = value.bare().filter(|bound| (0.0..f64::INFINITY).contains(bound));
                self.tolerance = Some(bound.ok_or_else(|| wrong("a number such as 1e-6"))?);
            }
            "technique" => self.technique = text()?,
            "level" => self.level = text()?,
            "set" => self.set = text()?,
            "order" => self.order = Some(limit()?),
            "rules_ko" => self.rules_ko = text()?,
            "rules_en" => self.rules_en = text()?,
            _ => {
                let (start, rest) = key.split_once('_').unwrap_or_default();
                let limits = match rest {
                    "time_limit_ms" => &mut self.language_time_limit_ms,
                    "memory_limit_mb" => &mut self.language_memory_limit_mb,
                    _ => return Err(format!("expected {KEYS}, found `{}`", key.escape_debug())),
                };
                let unknown = || {
                    format!(
                        "expected one of {}, found `{}`",
                        Self::LANGUAGES.join(", "),
                        start.escape_debug()
                    )
                };
                let language =
                    Self::LANGUAGES.into_iter().find(|&it| it == start).ok_or_else(unknown)?;
                limits.insert(language, limit()?);
            }
        }
        Ok(())
    }

    /// The Korean title, or the English one if there is no other.
    pub fn title(&self) -> &str {
        if self.title_ko.is_empty() {
            &self.title_en
        } else {
            &self.title_ko
        }
    }

    /// The file that [`Facts::parse`] reads back as `self`, whatever the text holds.
    pub fn to_toml(&self) -> String {
        let mut lines = vec![
            format!("title_ko = {}", toml::quote(&self.title_ko)),
            format!("title_en = {}", toml::quote(&self.title_en)),
            format!("link = {}", toml::quote(&self.link)),
            format!("time_limit_ms = {}", self.time_limit_ms),
            format!("memory_limit_mb = {}", self.memory_limit_mb),
        ];
        lines.extend(self.extra_time.map(|given| format!("extra_time = {given}")));
        for (language, ms) in &self.language_time_limit_ms {
            lines.push(format!("{language}_time_limit_ms = {ms}"));
        }
        for (language, mb) in &self.language_memory_limit_mb {
            lines.push(format!("{language}_memory_limit_mb = {mb}"));
        }
        lines.extend(self.checker.iter().map(|name| format!("checker = {}", toml::quote(name))));
        lines.extend(self.tolerance.map(|bound| format!("tolerance = {bound:e}")));
        let topics = [("technique", &self.technique), ("level", &self.level), ("set", &self.set)];
        for (key, text) in topics.into_iter().filter(|(_, text)| !text.is_empty()) {
            lines.push(format!("{key} = {}", toml::quote(text)));
        }
        lines.extend(self.order.map(|place| format!("order = {place}")));
        lines.push(format!("\nrules_ko = {}", toml::quote_lines(&self.rules_ko)));
        lines.push(format!("\nrules_en = {}\n", toml::quote_lines(&self.rules_en)));
        lines.join("\n")
    }
}
