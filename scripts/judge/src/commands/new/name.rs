//! Which names a new crate may have.

use std::fs;

use tool::{problem_name, Workspace};

use super::manifests;
use crate::error::{Error, Result};
use crate::find::address::{fits_a_name, Address};

const MAX_LENGTH: usize = 60;

/// Folders of Cargo's own next to the binaries, and the libraries that come with Rust.
const RESERVED: [&str; 9] =
    ["build", "deps", "examples", "incremental", "alloc", "core", "proc_macro", "std", "test"];

/// `word` as a crate's name, if it can be one on every system.
pub fn checked(word: &str) -> Result<String> {
    let name = problem_name(word);
    let well_formed = name.starts_with(char::is_alphabetic) && name.chars().all(fits_a_name);
    if !well_formed || name.len() > MAX_LENGTH {
        return Err(Error::Failed(format!(
            "expected a name of at most {MAX_LENGTH} lower-case English letters, digits, `_` and \
             `-` that starts with a letter, found `{word:.80}`"
        )));
    }
    let device = matches!(name.as_str(), "aux" | "con" | "nul" | "prn")
        || matches!(
            name.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
    if device || RESERVED.iter().any(|reserved| clash(reserved, &name)) {
        let owner = if device { "Windows" } else { "Cargo" };
        return Err(Error::Failed(format!(
            "{owner} reserves the name `{name}`; choose another with `--name {name}-problem`"
        )));
    }
    Ok(name)
}

/// The name that the user has `given`, or else the usual one, provided that it is free.
pub fn choose(workspace: &Workspace, address: &Address, given: Option<&str>) -> Result<String> {
    let Some(word) = given.map(str::to_owned).or_else(|| address.usual_name()) else {
        return Err(Error::Failed(format!(
            "{} is not a problem page of BOJ, CodeUp, Jungol, AtCoder or Codeforces; to add it \
             anyway, name it with `--name NAME`",
            address.link
        )));
    };
    let name = checked(&word)?;
    let Some(owner) = owner(workspace, &name) else { return Ok(name) };
    let base = address.id.as_ref().map_or(name.clone(), |id| format!("{}{id}", address.site));
    let base = base.to_ascii_lowercase();
    let others = std::iter::once(base.clone()).chain((2..).map(|n| format!("{base}-{n}")));
    let free = others.into_iter().find(|other| self::owner(workspace, other).is_none());
    Err(Error::Failed(format!(
        "the name `{name}` is taken by {owner}; to add another problem, use `--name {}`",
        free.unwrap_or_default()
    )))
}

/// The folder or package that already has `name`.
fn owner(workspace: &Workspace, name: &str) -> Option<String> {
    let names_in = |folder: &str| {
        let entries = fs::read_dir(workspace.root().join(folder)).into_iter().flatten().flatten();
        Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()))
    };
    let sites = names_in("crates").into_iter().filter(|site| site != "gridkit");
    let folders = sites.map(|site| format!("crates/{site}")).chain(["judge-data".to_owned()]);
    for folder in folders {
        if let Some(found) = names_in(&folder).iter().find(|found| clash(found, name)) {
            return Some(format!("{folder}/{found}"));
        }
    }
    let lock = fs::read_to_string(workspace.root().join(manifests::LOCK)).unwrap_or_default();
    // A lock file may be missing, or still list a problem whose folders were deleted.
    let mut packages = manifests::registry_packages(&lock);
    packages.extend(["gridkit", "inline", "judge", "judge-data", "tool"].map(String::from));
    packages.iter().find(|package| clash(package, name)).map(|found| format!("the package {found}"))
}

/// Cargo takes `-` for `_`, and Windows and macOS take `A` for `a`.
fn clash(a: &str, b: &str) -> bool {
    a.replace('-', "_").eq_ignore_ascii_case(&b.replace('-', "_"))
}
