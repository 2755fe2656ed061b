//! The `metadata.yaml` of a problem in a pack: `key: value` lines, and maps of them one level deep.

use std::collections::BTreeMap;
use std::path::Path;

use judge_data::{read_file, Facts};

use crate::json::Json;

/// What a problem gets if the pack does not tell: enough that no right program fails for it.
const GENEROUS_MS: u64 = 10_000;
const GENEROUS_MB: u64 = 1024;
/// Where BOJ allows less than this, it gives the other languages limits of their own, which a pack
/// does not hold.
const TIGHT_MB: u64 = 128;
/// An empty program may take this much, so a lower limit is raised to it.
const LEAST_MB: u64 = 4;

#[derive(Clone, Default)]
pub struct Metadata {
    pub facts: Facts,
    /// Whether several outputs are right.
    pub needs_checker: bool,
    pub has_no_input: bool,
    /// The languages of files, where their extensions do not tell all.
    pub codes: BTreeMap<String, String>,
    /// Why a part of the file was left out.
    pub fault: Option<String>,
}

impl Metadata {
    pub const FILE: &'static str = "metadata.yaml";

    /// As much as can be read of the file in `folder`, which is optional.
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(Self::FILE);
        let mut metadata = match path.exists().then(|| read_file(&path)).transpose() {
            Ok(text) => Self::parse(&String::from_utf8_lossy(&text.unwrap_or_default())),
            Err(error) => Self { fault: Some(error.to_string()), ..Self::default() },
        };
        let facts = &mut metadata.facts;
        if facts.time_limit_ms == 0 {
            facts.time_limit_ms = GENEROUS_MS;
        }
        if facts.memory_limit_mb == 0 {
            facts.memory_limit_mb = GENEROUS_MB;
        } else if facts.memory_limit_mb < TIGHT_MB {
            facts.memory_limit_mb = facts.memory_limit_mb.max(LEAST_MB);
            let languages = Facts::LANGUAGES.map(|language| (language, GENEROUS_MB));
            facts.language_memory_limit_mb.extend(languages);
        }
        metadata
    }

    fn parse(text: &str) -> Self {
        let (mut metadata, mut map) = (Self::default(), "");
        for (number, line) in (1..).zip(text.lines()) {
            if line.trim().is_empty() || line.trim_start().starts_with('#') || line == "---" {
                continue;
            }
            let result = match line.split_once(':') {
                None => Err("`key: value`"),
                Some((key, value)) if !line.starts_with([' ', '\t']) => {
                    map = key;
                    metadata.set(key.trim_end(), value)
                }
                Some((file, tag)) if map == "codes" => {
                    scalar(file).and_then(|file| Ok(_ = metadata.codes.insert(file, scalar(tag)?)))
                }
                Some(_) => Ok(()),
            };
            if let Err(expected) = result {
                let fault = format!("line {number}: expected {expected}, found `{line:.60}`");
                metadata.fault.get_or_insert(fault);
            }
        }
        metadata
    }

    /// The error says what was expected.
    fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        let limit = || {
            let limit = scalar(value)?.parse().ok().filter(|&limit| limit <= Facts::MAX_LIMIT);
            limit.ok_or("a whole number up to 1000000")
        };
        let flag = || scalar(value)?.parse().map_err(|_| "true or false");
        match key {
            "title" => self.facts.title_ko = scalar(value)?,
            "externalLink" => self.facts.link = scalar(value)?,
            "timeLimitMs" => self.facts.time_limit_ms = limit()?,
            "memoryLimitMb" => self.facts.memory_limit_mb = limit()?,
            "isSpecialJudge" => self.needs_checker = flag()?,
            "outputOnly" => self.has_no_input = flag()?,
            _ => {}
        }
        Ok(())
    }
}

/// A value without its quotes, or the comment after it.
fn scalar(value: &str) -> Result<String, &'static str> {
    let value = value.trim();
    let Some(quote) = value.chars().next().filter(|c| "\"'".contains(*c)) else {
        return Ok(value.split(" #").next().unwrap_or_default().trim_end().to_owned());
    };
    let end = value.rfind(quote).filter(|&end| end > 0).ok_or("a closing quote")?;
    match quote {
        '"' => Json::parse(&value[..=end]).ok().and_then(|text| text.as_str().map(str::to_owned)),
        _ => Some(value[1..end].replace("''", "'")),
    }
    .ok_or("text in quotes")
}
