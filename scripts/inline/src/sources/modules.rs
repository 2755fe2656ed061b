//! `mod name;` and the rules by which rustc finds its file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Loader;
use crate::error::Result;
use crate::items::{item_at, skip_attributes, Item, ItemKind};
use crate::tokens::{string_value, Token, Tokens};

/// Where the modules that are declared in some module live.
pub struct Folder {
    /// What `#[path]` is relative to.
    base: PathBuf,
    /// Where `name.rs` is looked for.
    children: PathBuf,
}

impl Folder {
    fn new(dir: PathBuf) -> Self {
        Self { base: dir.clone(), children: dir }
    }

    /// For a file that owns its folder, as `mod.rs` does.
    pub fn beside(file: &Path) -> Self {
        Self::new(file.parent().unwrap_or(file).to_owned())
    }

    pub fn join(&self, relative: &str) -> PathBuf {
        self.base.join(relative)
    }

    /// For `mod name { .. }` in this module.
    pub fn of_inline(&self, tokens: &[Token], module: &Item) -> Self {
        Self::new(match path_attributes(tokens, module).next() {
            Some(attribute) => self.join(&attribute.path),
            None => self.children.join(module.name(tokens).unwrap_or_default()),
        })
    }
}

/// `#[path = ".."]`, perhaps within a `cfg_attr` that the judge decides.
struct PathAttribute {
    range: Range<usize>,
    condition: Option<String>,
    path: String,
}

fn path_attributes<'a>(
    tokens: &'a [Token],
    module: &Item,
) -> impl Iterator<Item = PathAttribute> + 'a {
    tokens.outermost(module.range.start..module.head).step_by(2).filter_map(|hash| {
        let (condition, meta) = match (tokens.text(hash + 2), &tokens.arguments(hash + 3)[..]) {
            ("cfg_attr", [condition, meta]) => {
                (Some(tokens[condition.clone()].source()), meta.start)
            }
            _ => (None, hash + 2),
        };
        let path =
            tokens.reads(meta, &["path", "="]).then(|| string_value(tokens.text(meta + 2)))??;
        Some(PathAttribute { range: hash..tokens.after(hash + 1), condition, path })
    })
}

/// The module that is declared at `at`, if one is.
pub fn module_at(tokens: &[Token], at: usize) -> Option<Item> {
    // Only the first of several attributes starts an item.
    if tokens.text(at) == "#" && at >= 2 && is_attribute_end(tokens, at - 1) {
        return None;
    }
    let head = skip_attributes(tokens, at);
    let keyword = match (tokens.text(head), tokens.text(head + 1)) {
        ("pub", "(") => tokens.after(head + 1),
        ("pub", _) => head + 1,
        _ => head,
    };
    let is_module = tokens.text(keyword) == "mod" && tokens.name(keyword + 1).is_some();
    is_module.then(|| item_at(tokens, at))?.filter(|item| item.kind == ItemKind::Module)
}

/// Whether the token at `close` ends an outer attribute.
fn is_attribute_end(tokens: &[Token], close: usize) -> bool {
    let opener = || (0..close).rev().find(|&open| tokens.after(open) == close + 1);
    tokens.text(close) == "]" && opener().is_some_and(|open| tokens.before(open) == "#")
}

impl Loader<'_> {
    /// Writes the module up to its name, without `#[path]`.
    pub(super) fn write_header(&mut self, tokens: &[Token], module: &Item) {
        let mut at = module.range.start;
        for PathAttribute { range, .. } in path_attributes(tokens, module) {
            self.out.extend(&tokens[at..range.start]);
            self.out.replace(&tokens[range.start]);
            at = range.end;
        }
        self.out.extend(&tokens[at..module.body.unwrap_or(module.range.end - 1)]);
    }

    /// Writes `mod name;` with its file as its body, once for each file that the judge might
    /// choose, and returns where to go on.
    pub(super) fn module_file(
        &mut self,
        tokens: &[Token],
        module: &Item,
        folder: &Folder,
        in_macro: bool,
    ) -> Result<usize> {
        let cause = &tokens[module.keyword];
        let name = module.name(tokens).unwrap_or_default();
        let mut choices: Vec<_> = path_attributes(tokens, module)
            .map(|found| (found.condition, Some(found.path)))
            .collect();
        choices.push((None, None));

        let mut passed_over = Vec::new();
        for (condition, path) in choices {
            let file = match path {
                Some(path) => self.named_file(folder.join(&path)),
                None => self.default_file(folder, name),
            };
            if file.is_err() && in_macro {
                // To the macro, these words may mean something else.
                self.out.extend(&tokens[module.range.clone()]);
                break;
            }
            let conditions: Vec<_> = passed_over.iter().chain(&condition).cloned().collect();
            if !conditions.is_empty() {
                self.out.write(
                    &format!("\n\n#[cfg(all({}))]\n", conditions.join(", ")),
                    &cause.place,
                )?;
            }
            self.write_header(tokens, module);
            self.out.write(" {\n", &cause.place)?;
            match file {
                Ok((path, folder)) => {
                    let end = self.splice(&path, folder, cause)?;
                    self.out.write(end.lead.trim_end(), &end.place)?;
                }
                Err(problem) => self.defer_error(&format!("module `{name}`: {problem}"), cause)?,
            }
            self.out.close_block(&cause.place)?;
            match condition {
                Some(condition) => passed_over.push(format!("not({condition})")),
                None => break,
            }
        }
        Ok(module.range.end)
    }

    fn named_file(&self, path: PathBuf) -> std::result::Result<(PathBuf, Folder), String> {
        if self.files.exists(&path) {
            let folder = Folder::beside(&path);
            Ok((path, folder))
        } else {
            Err(format!("there is no file {}", path.file_name().unwrap_or_default().display()))
        }
    }

    pub(super) fn default_file(
        &self,
        folder: &Folder,
        name: &str,
    ) -> std::result::Result<(PathBuf, Folder), String> {
        let children = folder.children.join(name);
        let (flat, nested) = (folder.children.join(format!("{name}.rs")), children.join("mod.rs"));
        match (self.files.exists(&flat), self.files.exists(&nested)) {
            (true, false) => Ok((flat, Folder { base: folder.children.clone(), children })),
            (false, true) => Ok((nested, Folder::new(children))),
            (true, true) => Err(format!("there are both {name}.rs and {name}/mod.rs")),
            (false, false) => Err(format!("there is neither {name}.rs nor {name}/mod.rs")),
        }
    }
}
