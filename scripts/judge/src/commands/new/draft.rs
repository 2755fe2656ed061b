//! What is known about a new problem, and the files that it becomes.

use judge_data::Facts;

use super::index::plain_text;
use crate::find::address::{site_name, Address};

const MAX_TITLE_CHARS: usize = 200;

const MANIFEST: &str = r#"[package]
name = "NAME"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
publish.workspace = true

[[bin]]
name = "NAME"
path = "src/main.rs"
test = false

[dependencies]
gridkit.workspace = true

[lints]
workspace = true
"#;

const MAIN: &str = "\
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    // Put your solution here. `cargo doc --open -p gridkit` shows what gridkit offers.
    let n = input.int()?;
    out.line(n)
}
";

/// A file's path within its folder, and its text.
pub type File = (String, String);

pub struct Draft {
    pub address: Address,
    pub facts: Facts,
    /// Inputs, each with its output.
    pub samples: Vec<(String, String)>,
    pub interactive: bool,
}

impl Draft {
    /// A problem of which only the address is known. It gets the most common limits.
    pub fn new(address: Address) -> Self {
        let mut facts = Facts::default();
        facts.link.clone_from(&address.link);
        facts.time_limit_ms = 2000;
        facts.memory_limit_mb = 256;
        Self { address, facts, samples: Vec::new(), interactive: false }
    }

    /// Keeps `title` as one visible line, under the language that it seems to be in.
    pub fn set_title(&mut self, title: &str) {
        // rustc refuses a comment that changes the direction of text.
        let turns_text = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let words = title.split(|c: char| c.is_whitespace() || c.is_control() || turns_text(c));
        let title = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        let korean = title.contains(|c| matches!(c, '가'..='힣'));
        let field = if korean { &mut self.facts.title_ko } else { &mut self.facts.title_en };
        *field = title.chars().take(MAX_TITLE_CHARS).collect();
    }

    pub fn crate_folder(&self, name: &str) -> String {
        format!("crates/{}/{name}", self.address.site)
    }

    pub fn crate_files(&self, name: &str) -> Vec<File> {
        let Address { link, site, id } = &self.address;
        let mut heading =
            id.as_ref().map_or(name.to_owned(), |id| format!("{} {id}", site_name(site)));
        if !self.facts.title().is_empty() {
            heading += &format!(": {}", plain_text(self.facts.title().trim_end()));
        }
        vec![
            ("Cargo.toml".to_owned(), MANIFEST.replace("NAME", name)),
            ("src/main.rs".to_owned(), format!("//! {heading}\n//! <{link}>\n\n{MAIN}")),
        ]
    }

    pub fn data_files(&self) -> Vec<File> {
        let mut files = vec![(Facts::FILE.to_owned(), self.facts.to_toml())];
        for ((input, output), number) in self.samples.iter().zip(1..) {
            files.push((format!("{number}.in"), input.clone()));
            files.push((format!("{number}.out"), output.clone()));
        }
        files
    }
}
