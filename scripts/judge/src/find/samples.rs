//! The samples that lie beside a program, and belong to its problem.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use judge_data::{cases_among, Case};

use super::locate::{numbers_in, Locator};
use super::programs::entries;

/// A folder's entries, by the first number in their names.
type ByNumber = HashMap<Option<String>, Vec<(String, PathBuf)>>;

/// The folders that have been listed. One may hold thousands of programs, and is listed once.
#[derive(Default)]
pub struct Samples(HashMap<PathBuf, ByNumber>);

impl Samples {
    /// The cases beside `file` that are named after the problem `number`, or lie in a folder that is.
    pub fn beside(&mut self, file: &Path, number: &str, locator: &Locator) -> Vec<Case> {
        let folder = file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let listing = self.0.entry(folder.to_owned()).or_insert_with(|| listing(folder));
        let absolute = path::absolute(folder).unwrap_or_default();
        let name = absolute.file_name().unwrap_or_default().to_string_lossy();
        let is_its_own = locator.clue_in_folder(&name).is_some_and(|clue| clue == number);

        let keys = [Some(number.to_owned())].into_iter().chain(is_its_own.then_some(None));
        let entries = keys.filter_map(|key| listing.get(&key)).flatten().cloned();
        let mut cases = cases_among(folder, entries.collect()).cases;
        // An input alone is a scratch file, and `g++ -o 1000.out` makes no answer.
        cases.retain(|case| {
            let mut numbers = case.name().split('/').filter_map(first_number);
            numbers.all(|other| other == number)
                && !case.load().is_ok_and(|data| data.expected.is_none_or(|it| it.contains(&0)))
        });
        cases
    }
}

fn listing(folder: &Path) -> ByNumber {
    let mut listing = ByNumber::new();
    for path in entries(folder).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        listing.entry(first_number(&name)).or_default().push((name, path));
    }
    listing
}

fn first_number(name: &str) -> Option<String> {
    numbers_in(name).into_iter().next()
}
