//! The list of problems in `crates/README.md`, made from the facts files.

use std::collections::BTreeMap;
use std::fs;

use judge_data::{Facts, Store};
use tool::Workspace;

use crate::error::{Context, Error, Result};

/// The page that holds the index, from the top of the checkout.
pub const PAGE: &str = "crates/README.md";

const START: &str = "<!-- index: written by `cargo judge new --index` -->";
const END: &str = "<!-- end of index -->";

/// The sites that have a folder in `crates`, with their names as people write them.
const SITES: [(&str, &str); 6] = [
    ("atcoder", "AtCoder"),
    ("boj", "BOJ"),
    ("codeforces", "Codeforces"),
    ("codeup", "CodeUp"),
    ("jungol", "Jungol"),
    ("other", "Other sites"),
];

/// The name of the site whose crates are in `crates/{folder}`.
pub fn site_name(folder: &str) -> &str {
    SITES.iter().find(|(known, _)| *known == folder).map_or(folder, |(_, name)| name)
}

/// The text of [`PAGE`] with a current index between its markers.
pub fn current_page(workspace: &Workspace) -> Result<String> {
    let page = fs::read_to_string(workspace.root().join(PAGE)).context(PAGE)?;
    let lines: Vec<&str> = page.split_inclusive('\n').collect();
    let find = |marker| lines.iter().position(|line| line.trim() == marker);
    let Some((start, end)) = find(START).zip(find(END)).filter(|(start, end)| start < end) else {
        return Err(Error::Failed(format!("{PAGE}: expected a line {START} and later {END}")));
    };
    let line_end = if lines[start].ends_with("\r\n") { "\r\n" } else { "\n" };
    let index = tables(workspace)?.replace('\n', line_end);
    Ok(lines[..=start].concat() + &index + &lines[end..].concat())
}

/// A table for each site.
fn tables(workspace: &Workspace) -> Result<String> {
    let store = Store::Folder(workspace.root().join("judge-data"));
    let crates = workspace.problems();
    let mut sites: BTreeMap<&str, String> = BTreeMap::new();
    for name in store.problems()? {
        if let Some(solution) = crates.iter().find(|solution| solution.name == name) {
            let row = row(&solution.site, &name, &store.facts(&name)?);
            sites.entry(&solution.site).or_default().push_str(&row);
        }
    }
    let head = "| Solution | Title | In English | Limits | Links |\n|---|---|---|---|---|";
    let table = |(site, rows)| format!("\n### {}\n\n{head}\n{rows}", plain_text(site_name(site)));
    Ok(sites.into_iter().map(table).collect::<String>() + "\n")
}

fn row(site: &str, name: &str, facts: &Facts) -> String {
    let main = link_target(&format!("{site}/{name}/src/main.rs"));
    let mut links = format!("[cases](../judge-data/{})", link_target(name));
    if facts.link.starts_with("https://") || facts.link.starts_with("http://") {
        links += &format!(", [page]({})", link_target(&facts.link));
    }
    format!(
        "| [{}]({main}) | {} | {} | {} s, {} MB | {links} |\n",
        plain_text(name),
        plain_text(&facts.title_ko),
        plain_text(&facts.title_en),
        facts.time_limit_ms as f64 / 1000.0,
        facts.memory_limit_mb,
    )
}

/// `text` as one line of Markdown in which nothing is markup.
pub fn plain_text(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '$' => format!("\\{c}"),
        _ if c.is_control() => " ".to_owned(),
        _ => c.to_string(),
    });
    escaped.collect::<String>().replace("://", r":\/\/")
}

/// `address` with everything percent-encoded that could end a Markdown link.
pub fn link_target(address: &str) -> String {
    let encoded = address.bytes().map(|byte| match char::from(byte) {
        c if c.is_ascii_alphanumeric() || "-._~:/?#&=%+,@".contains(c) => c.to_string(),
        _ => format!("%{byte:02X}"),
    });
    encoded.collect()
}
