//! Which problem a file is for, as far as its path tells.

use std::path::{self, Component, Path};

use super::address::sites_named_in;
use super::{Catalog, Entry};

/// How many folders may hold the number, as in `7576/src/Main.java`.
const NEAR: usize = 2;

/// Why a file is not judged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Miss {
    NoNumber,
    /// It names a problem that is not in the catalog, and perhaps its site.
    Unknown {
        site: Option<&'static str>,
        number: String,
    },
    /// It could mean any of these.
    Unsure(Vec<String>),
    OtherLanguage,
    /// A folder that cannot be read, or a link that leads nowhere.
    Unreadable,
    /// A link to what is searched anyway, or to a folder around the archive.
    Circular,
}

/// The problem that a path names.
pub struct Located {
    pub problem: String,
    /// Whether the path names the site too.
    pub is_certain: bool,
}

/// The known problems, ready to be looked up by path.
pub struct Locator<'a> {
    catalog: &'a Catalog,
    ours: Vec<(Entry, Option<String>)>,
}

impl<'a> Locator<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        let numbered = |entry: Entry| {
            let number = entry.number();
            (entry, number)
        };
        Self { catalog, ours: catalog.readable().map(numbered).collect() }
    }

    pub fn locate(&self, file: &Path) -> Result<Located, Miss> {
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
        let located = |problem| Located { problem, is_certain: sites.len() == 1 };
        match meant[..] {
            [] => {
                let site = sites.first().copied();
                let id = format!("{}/{clue}", site.unwrap_or("boj"));
                let unknown = || Miss::Unknown { site, number: clue.clone() };
                Ok(located(self.catalog.in_pack(&id).ok_or_else(unknown)?))
            }
            [entry] => Ok(located(entry.name.clone())),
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
    pub fn clue_in_folder(&self, name: &str) -> Option<String> {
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
        let is_known = self.ours.iter().any(|(problem, _)| problem.name == name);
        (is_known && !is_numbered).then(|| name.to_owned())
    }

    fn meant_by(&self, clue: &str, sites: &[&str]) -> Vec<&Entry> {
        let is_meant = |(problem, number): &&(Entry, Option<String>)| {
            (problem.name == clue || number.as_deref() == Some(clue))
                && (sites.is_empty()
                    || problem.site_folder().is_some_and(|site| sites.contains(&site)))
        };
        self.ours.iter().filter(is_meant).map(|(problem, _)| problem).collect()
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
pub fn numbers_in(name: &str) -> Vec<String> {
    let runs = name.split(|c: char| !c.is_ascii_digit()).filter(|run| matches!(run.len(), 4 | 5));
    let mut numbers = Vec::from_iter(runs.map(|run| run.trim_start_matches('0').to_owned()));
    numbers.retain(|number| number.len() >= 4);
    numbers.dedup();
    numbers
}
