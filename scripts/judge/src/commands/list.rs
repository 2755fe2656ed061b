//! `judge list`.

use std::ffi::OsString;

use super::{options, Command, Status};
use crate::error::{Error, Result};
use crate::find::address::{site_name, sites_named_in};
use crate::find::{study_order, Entry};
use crate::report;

pub(super) const COMMAND: Command = Command {
    name: "list",
    usage: "[WORD...]",
    about: "List the problems in study order. Words such as samsung or bfs narrow the list.",
    options: &[options::PACK],
    run,
};

/// An English word up to this long must match whole: `Gold I` is not `Gold IV`.
const SHORT_WORD: usize = 3;

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let filter = args.operands().join(" ".as_ref());
    let filter = filter.to_string_lossy();
    let catalog = options::catalog(&args)?;
    let mut problems = Vec::new();
    let mut status = Status::Success;
    for name in [catalog.names(), catalog.names_in_pack()].concat() {
        match catalog.load(&name) {
            Ok(problem) => problems.push(problem),
            Err(error) => {
                report::error(error.survivable()?);
                status = Status::Unjudged;
            }
        }
    }
    for word in filter.split_whitespace() {
        match catalog.name(word.as_ref()) {
            Ok(name) if word.contains('/') => problems.retain(|problem| problem.name == name),
            _ => problems.retain(|problem| matches(problem, word)),
        }
        if problems.is_empty() {
            return Err(Error::Failed(format!(
                "no problem matches; expected words of a name, title, site, technique, level or \
                 set, found `{filter}`"
            )));
        }
    }
    problems.sort_by_cached_key(|problem| study_order(problem.facts.as_ref()));
    report::print(report::problems::table(&problems))?;
    Ok(status)
}

fn matches(problem: &Entry, word: &str) -> bool {
    let word = word.to_lowercase().replace("삼성", "samsung");
    let site = problem.site_folder().unwrap_or_default();
    let mut fields = vec![problem.name.as_str(), site_name(site)];
    if let Some(it) = &problem.facts {
        let texts = [&it.title_ko, &it.title_en, &it.technique, &it.level, &it.set];
        fields.extend(texts.map(String::as_str));
    }
    fields.extend(problem.pack.as_ref().map(|_| "pack"));
    let text = fields.join(" ").to_lowercase();
    if word.len() <= SHORT_WORD && word.chars().all(|c| c.is_ascii_alphabetic()) {
        text.split(|c: char| !c.is_alphanumeric()).any(|whole| whole == word)
    } else {
        text.contains(&word) || !word.contains('/') && sites_named_in(&word).contains(&site)
    }
}
