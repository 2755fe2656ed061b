//! The list of problems in `crates/README.md`, made from the facts files.

use std::fs;

use judge_data::{Facts, Store};
use tool::Workspace;

use crate::error::{Context, Error, Result};
use crate::find::address::{link_target, site_name};
use crate::find::study_order;

/// The page that holds the index, from the top of the checkout.
pub const PAGE: &str = "crates/README.md";

const START: &str = "<!-- index: written by `cargo judge new --index` -->";
const END: &str = "<!-- end of index -->";
const HEAD: &str = "\
| Solution | Title | In English | Technique | Level | Limits | Links |
|---|---|---|---|---|---|---|
";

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

/// A table for each set of each site, in study order.
fn tables(workspace: &Workspace) -> Result<String> {
    let store = Store::Folder(workspace.root().join("judge-data"));
    let crates = workspace.problems();
    let mut problems = Vec::new();
    for name in store.problems()? {
        if let Some(solution) = crates.iter().find(|solution| solution.name == name) {
            problems.push((solution, store.facts(&name)?));
        }
    }
    problems.sort_by_cached_key(|(solution, facts)| (&solution.site, study_order(Some(facts))));

    let mut text = String::new();
    for group in problems.chunk_by(|a, b| (&a.0.site, &a.1.set) == (&b.0.site, &b.1.set)) {
        let (site, set) = (site_name(&group[0].0.site), &group[0].1.set);
        let heading = if set.is_empty() { site.to_owned() } else { format!("{site}: {set}") };
        text += &format!("\n### {}\n\n{HEAD}", plain_text(&heading));
        text.extend(group.iter().map(|(it, facts)| row(&it.site, &it.name, facts)));
    }
    Ok(text + "\n")
}

fn row(site: &str, name: &str, facts: &Facts) -> String {
    let main = link_target(&format!("{site}/{name}/src/main.rs"));
    let mut links = format!("[cases](../judge-data/{})", link_target(name));
    if facts.link.starts_with("https://") || facts.link.starts_with("http://") {
        links += &format!(", [page]({})", link_target(&facts.link));
    }
    format!(
        "| [{}]({main}) | {} | {} | {} | {} | {} s, {} MB | {links} |\n",
        plain_text(name),
        plain_text(&facts.title_ko),
        plain_text(&facts.title_en),
        plain_text(&facts.technique),
        plain_text(&facts.level),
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
