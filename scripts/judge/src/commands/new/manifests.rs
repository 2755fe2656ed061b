//! The small edits to the workspace's `Cargo.toml` and `Cargo.lock` that a new crate needs.

use crate::error::{Error, Result};

pub const MANIFEST: &str = "Cargo.toml";
pub const LOCK: &str = "Cargo.lock";

const PACKAGE: &str = "[[package]]";

/// `manifest` with the glob of `site` among its members.
pub fn with_site(manifest: &str, site: &str) -> Result<String> {
    let code = |line: &str| line.split('#').next().unwrap_or_default().replace('\'', "\"");
    let (glob, library) = (format!("\"crates/{site}/*\""), "\"crates/gridkit\",");
    if manifest.lines().any(|line| code(line).contains(&glob)) {
        return Ok(manifest.to_owned());
    }
    let mut lines: Vec<String> = manifest.split_inclusive('\n').map(str::to_owned).collect();
    let Some(anchor) = lines.iter().position(|line| code(line).trim() == library) else {
        return Err(Error::Failed(format!(
            "{MANIFEST}: expected a line {library} in `members`, to put {glob} after it"
        )));
    };
    lines.insert(anchor + 1, format!("    {glob},{}", line_end(manifest)));
    Ok(lines.concat())
}

/// `lock` with the entry that Cargo would write for the crate `name`, so that `--locked` works.
/// A file in any other shape is left for Cargo to mend.
pub fn with_package(lock: &str, name: &str) -> String {
    let end = line_end(lock);
    let find = |name| entries(lock).find(|(_, entry)| field(entry, "name") == Some(name));
    let version = find("gridkit").and_then(|(_, entry)| field(entry, "version"));
    let (Some(version), None) = (version, find(name)) else { return lock.to_owned() };
    let entry = format!(
        "{PACKAGE}\nname = \"{name}\"\nversion = \"{version}\"\n\
         dependencies = [\n \"gridkit\",\n]\n"
    );
    let entry = entry.replace('\n', end);
    match entries(lock).find(|(_, entry)| field(entry, "name") > Some(name)) {
        Some((next, _)) => [&lock[..next], &entry, end, &lock[next..]].concat(),
        None => [lock, end, &entry].concat(),
    }
}

/// The packages in `lock` that come from outside the workspace.
pub fn registry_packages(lock: &str) -> Vec<&str> {
    let outside = entries(lock).filter(|(_, entry)| field(entry, "source").is_some());
    outside.filter_map(|(_, entry)| field(entry, "name")).collect()
}

/// Where each package's entry starts, and its text.
fn entries(lock: &str) -> impl Iterator<Item = (usize, &str)> {
    lock.match_indices(PACKAGE).map(|(start, _)| start).zip(lock.split(PACKAGE).skip(1))
}

fn field<'a>(entry: &'a str, key: &str) -> Option<&'a str> {
    entry.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = \"")?.strip_suffix('"'))
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    }
}
