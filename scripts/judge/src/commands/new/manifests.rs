//! What a new crate needs of the workspace's `Cargo.toml` and `Cargo.lock`.

use tool::toml::{self, Entry};

use crate::error::{Error, Result};

pub const MANIFEST: &str = "Cargo.toml";
pub const LOCK: &str = "Cargo.lock";

const LIBRARY: &str = "crates/gridkit";

/// `manifest` with the glob of `site` among its members.
pub fn with_site(manifest: &str, site: &str) -> Result<String> {
    let entries = toml::parse(manifest.trim_start_matches('\u{FEFF}'))
        .map_err(|it| Error::Failed(format!("{MANIFEST}:{}: {}", it.line, it.message)))?;
    let member = |path: &str| {
        entries.iter().find(|it| it.key == "workspace.members" && it.value.text() == Some(path))
    };
    let glob = format!("crates/{site}/*");
    if member(&glob).is_some() {
        return Ok(manifest.to_owned());
    }
    let after_library = member(LIBRARY).and_then(|Entry { line, .. }| {
        let start: usize = manifest.split_inclusive('\n').take(line - 1).map(str::len).sum();
        Some(start + manifest[start..].find(LIBRARY)? + LIBRARY.len() + "\"".len())
    });
    let Some((before, after)) = after_library.and_then(|at| manifest.split_at_checked(at)) else {
        return Err(Error::Failed(format!(
            "{MANIFEST}: expected \"{LIBRARY}\" in `members`, to put \"{glob}\" after it"
        )));
    };
    let line_end = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(format!("{before},{line_end}    \"{glob}\"{after}"))
}

/// The packages in `lock` that come from outside the workspace. A broken file lists none.
pub fn registry_packages(lock: &str) -> Vec<String> {
    let entries = toml::parse(lock).unwrap_or_default();
    let packages = entries.split(|entry| entry.key == "package");
    let outside = packages.filter(|package| package.iter().any(|it| it.key == "package.source"));
    let names = outside.flatten().filter(|entry| entry.key == "package.name");
    names.filter_map(|entry| entry.value.text().map(str::to_owned)).collect()
}
