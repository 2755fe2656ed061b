//! Which files make a case. This is the one loader, for folders on disk and the built-in copy.

use crate::files::{self, natural_key, Tree};
use crate::{Case, CaseData, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// What a search of a folder has found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// The cases, in natural order (`2` before `10`). One in a subfolder is called `secret/1`.
    pub cases: Vec<Case>,
    /// The files that are named like a part of a case, and belong to none; and the subfolders
    /// that cannot be read.
    pub unused: Vec<String>,
}

/// The cases in `folder` and its subfolders; see [`find_cases`].
pub fn cases_in(folder: &Path) -> Result<Vec<Case>> {
    Ok(find_cases(folder)?.cases)
}

/// Searches `folder` and its subfolders.
///
/// | Input | Expected output |
/// |---|---|
/// | `NAME.in` | `NAME.ans`, or else `NAME.out` |
/// | `NAME.in.txt` | the same, with `.txt` |
/// | `input1.txt`, `sample_input.txt` | the same name with `output` |
///
/// Any of them may be gzipped, with `.gz` added. An input without an output is a case only if it
/// is a `NAME.in` in `folder` itself.
pub fn find_cases(folder: &Path) -> Result<Found> {
    Ok(cases_among(folder, files::entries(folder)?))
}

/// Like [`find_cases`], in only some `entries` of `folder`, each with its name.
pub fn cases_among(folder: &Path, entries: Vec<(String, PathBuf)>) -> Found {
    let Tree { files, closed } = files::below(folder, entries);
    let mut found = pair(files.into_iter().map(|(name, path)| (name, Stored::OnDisk(path))));
    found.unused.extend(closed);
    found
}

/// Where a file's bytes are.
pub(crate) enum Stored {
    OnDisk(PathBuf),
    BuiltIn(&'static str, &'static [u8]),
}

impl Stored {
    fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::OnDisk(path) => files::read_file(path),
            Self::BuiltIn(name, bytes) => files::read_text(Path::new(name), *bytes),
        }
    }
}

/// Beside an `.ans`, the `.out` is someone's last output, so `Answer` comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    Answer,
    Output,
}

/// A file that is named like a part of a case.
struct Part {
    role: Role,
    /// The name of the case, if this is its input.
    case: String,
    is_txt: bool,
    file: String,
    stored: Stored,
}

impl Part {
    /// The part, with a key that it shares with the others of its case.
    fn new(file: String, stored: Stored) -> Option<(String, Self)> {
        let plain = stem(&file, "gz").unwrap_or(&file);
        let txt = stem(plain, "txt");
        let by_extension = [("in", Role::Input), ("ans", Role::Answer), ("out", Role::Output)]
            .into_iter()
            .find_map(|(extension, role)| Some((stem(txt.unwrap_or(plain), extension)?, role)));
        let (key, case, role) = match by_extension {
            Some((case, role)) => (case.to_owned(), case, role),
            None => {
                let lower = txt?.to_lowercase();
                let role = match (lower.rfind("input"), lower.rfind("output")) {
                    (None, None) => return None,
                    (input, output) if input > output => Role::Input,
                    _ => Role::Output,
                };
                (lower.replace("output", "input"), txt?, role)
            }
        };
        let (case, is_txt) = (case.to_owned(), txt.is_some());
        Some((key, Self { role, case, is_txt, file, stored }))
    }

    /// Other programs' files end in `.in` too, and an `input.txt` is mostly a scratch file.
    fn may_stand_alone(&self) -> bool {
        !self.is_txt && !self.file.contains('/')
    }
}

/// Makes cases of `files`, which are named by their paths within one folder.
pub(crate) fn pair(files: impl Iterator<Item = (String, Stored)>) -> Found {
    let mut groups: BTreeMap<String, Vec<Part>> = BTreeMap::new();
    for (key, part) in files.filter_map(|(file, stored)| Part::new(file, stored)) {
        groups.entry(key).or_default().push(part);
    }

    let mut found = Found::default();
    for mut parts in groups.into_values() {
        // Of `1.in`, `1.in.gz` and `1.in.txt`, the first is used.
        parts.sort_by_cached_key(|part| (part.role, part.file.len(), part.file.clone()));
        let output = parts.iter().position(|part| part.role != Role::Input);
        if parts[0].role == Role::Input && (output.is_some() || parts[0].may_stand_alone()) {
            let output = output.map(|at| parts.remove(at).stored);
            found.cases.push(case(parts.remove(0), output));
        }
        found.unused.extend(parts.into_iter().map(|part| part.file));
    }
    found.cases.sort_by_cached_key(|case| natural_key(case.name()));
    found.unused.sort_by_cached_key(|file| natural_key(file));
    found
}

fn case(input: Part, output: Option<Stored>) -> Case {
    let Part { case, stored: input, .. } = input;
    let path = match &input {
        Stored::OnDisk(path) => Some(path.clone()),
        Stored::BuiltIn(..) => None,
    };
    Case::new(case, path, move || {
        let input = input.read()?;
        Ok(CaseData { input, expected: output.as_ref().map(Stored::read).transpose()? })
    })
}

/// `file` without `extension`. Windows and macOS users do not expect its case to matter.
fn stem<'a>(file: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, found) = file.rsplit_once('.')?;
    found.eq_ignore_ascii_case(extension).then_some(stem)
}
