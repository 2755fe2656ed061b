//! Which problem a file is for, as far as its path tells.

use std::path::{self, Component, Path};

use crate::address::{site_name, sites_named_in};
use crate::problem::{Catalog, Problem};

/// How many folders may hold the number, as in `7576/src/Main.java`.
const NEAR: usize = 2;

/// Why a file is not judged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Miss {
    NoNumber,
    /// It names this one, such as `BOJ 1515`.
    Unknown(String),
    /// It could mean any of these.
    Unsure(Vec<String>),
    OtherLanguage,
}

/// The problem that a path names.
pub struct Located<'a> {
    pub problem: &'a Problem,
    /// Whether the path names the site too.
    pub is_certain: bool,
}

/// The known problems, ready to be looked up by path.
pub struct Locator(Vec<(Problem, Option<String>)>);

impl Locator {
    pub fn new(catalog: &Catalog) -> Self {
        let numbered = |problem: Problem| {
            let id = problem.address().and_then(|page| page.id);
            let number = id.or_else(|| problem.name.strip_prefix('p').map(str::to_owned));
            (problem, number)
        };
        Self(catalog.readable().map(numbered).collect())
    }

    pub fn locate(&self, file: &Path) -> Result<Located<'_>, Miss> {
        let names = names_upwards(file);
        let (stem, folders) = names.split_first().ok_or(Miss::NoNumber)?;
        let sites = names.iter().map(|name| sites_named_in(name)).find(|sites| !sites.is_empty());
        let sites = sites.unwrap_or_default();
        let of_folder = folders.iter().take(NEAR).find_map(|name| self.clue_in_folder(name));
        // BaekjoonHub names a file after the title, which may hold a number itself.
        let title = folders.first().and_then(|name| name.split_once('.'));
        let is_title = title.is_some_and(|(_, title)| title.trim() == stem.trim());
        let of_file = if is_title { Vec::new() } else { self.clues_in_file(stem) };

        let clue = match &of_file[..] {
            [] => of_folder.as_ref().ok_or(Miss::NoNumber)?,
            [clue] => clue,
            _ => return Err(Miss::Unsure(of_file)),
        };
        let mut meant = self.meant_by(clue, &sites);
        // In `6025/1012.py`, either number may be a student's or a date.
        if let Some(other) = of_folder.as_ref().filter(|other| *other != clue && clue == stem) {
            if !meant.is_empty() {
                meant.extend(self.meant_by(other, &sites));
            }
        }
        match meant[..] {
            [] => {
                let site = sites.first().map_or("problem", |site| site_name(site));
                Err(Miss::Unknown(format!("{site} {clue}")))
            }
            [problem] => Ok(Located { problem, is_certain: sites.len() == 1 }),
            _ => Err(Miss::Unsure(meant.iter().map(|problem| problem.name.clone()).collect())),
        }
    }

    /// The numbers in `stem`, or `stem` itself if it is a name such as `abc300_a`.
    fn clues_in_file(&self, stem: &str) -> Vec<String> {
        let numbers = numbers_in(stem);
        let in_a_title = |number: &String| {
            let others = numbers.iter().filter(|other| *other != number);
            let mut facts = others.flat_map(|it| self.meant_by(it, &[])).flat_map(|it| &it.facts);
            facts.any(|facts| facts.title().contains(number))
        };
        let numbers = numbers.iter().filter(|number| !in_a_title(number)).cloned();
        self.own_name(stem).map_or_else(|| numbers.collect(), |name| vec![name])
    }

    /// A number in the middle of a folder's name is seldom a problem's.
    fn clue_in_folder(&self, name: &str) -> Option<String> {
        let trimmed = name.trim_matches(|c: char| !c.is_alphanumeric());
        let words = Vec::from_iter(trimmed.split(|c: char| !c.is_ascii_digit()));
        let is_titled = name.split_once('.').is_some_and(|(number, _)| number == words[0]);
        let at_an_end = [words[0], words[words.len() - 1]].into_iter().flat_map(numbers_in).next();
        self.own_name(name).or(match &numbers_in(name)[..] {
            [number] if !sites_named_in(name).is_empty() => Some(number.clone()),
            [_] => at_an_end,
            _ => at_an_end.filter(|_| is_titled),
        })
    }

    /// `name`, if a problem is called so and its number would not find it just as well.
    fn own_name(&self, name: &str) -> Option<String> {
        let is_numbered = numbers_in(name).iter().any(|number| name == format!("p{number}"));
        let is_known = self.0.iter().any(|(problem, _)| problem.name == name);
        (is_known && !is_numbered).then(|| name.to_owned())
    }

    fn meant_by(&self, clue: &str, sites: &[&str]) -> Vec<&Problem> {
        let is_meant = |(problem, number): &&(Problem, Option<String>)| {
            (problem.name == clue || number.as_deref() == Some(clue))
                && (sites.is_empty() || problem.site().is_some_and(|site| sites.contains(&site)))
        };
        self.0.iter().filter(is_meant).map(|(problem, _)| problem).collect()
    }
}

/// The file's name without its extension, and then the folders around it, from the inside out.
fn names_upwards(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let mut names = Vec::new();
    for component in path::absolute(&file).unwrap_or(file).components() {
        match component {
            Component::Normal(name) => names.push(name.to_string_lossy().into_owned()),
            Component::ParentDir => _ = names.pop(),
            _ => {}
        }
    }
    names.reverse();
    names
}

/// The different numbers of four or five digits. Others are attempts, dates or students.
fn numbers_in(name: &str) -> Vec<String> {
    let runs = name.split(|c: char| !c.is_ascii_digit()).filter(|run| matches!(run.len(), 4 | 5));
    let mut numbers = Vec::from_iter(runs.map(|run| run.trim_start_matches('0').to_owned()));
    numbers.retain(|number| number.len() >= 4);
    numbers.dedup();
    numbers
}
