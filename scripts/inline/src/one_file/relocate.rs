//! A crate as a part of the file: every path in it must still lead where it led.

use std::collections::{BTreeMap, BTreeSet};

use super::edits::Edits;
use super::survey::{declared_names, Survey};
use crate::error::Result;
use crate::items::{imports, item_at, items, Item, ItemKind};
use crate::sources::LIBRARY;
use crate::tokens::{identifier, scopes, Scope, Token, Tokens};

/// A crate, and where it goes.
pub struct Relocation<'a> {
    pub tokens: &'a [Token],
    pub survey: &'a Survey<'a>,
    /// The module that `tokens` are wrapped in. `None` for a program that stays at the root.
    pub home: Option<&'a str>,
    /// The paths of the crates that every module could name, by those names.
    pub crates: BTreeMap<&'a str, String>,
    /// The library's macros that `#[macro_use] extern crate` gave to every module.
    pub macros_in_scope: BTreeSet<&'a str>,
    /// More of those, whose names the program also gives to macros of its own.
    pub shadowed: BTreeSet<&'a str>,
    /// The macros that `#[macro_export]` puts at the root of the file, not of this crate.
    pub exported: BTreeSet<&'a str>,
    /// Macros that must not be exported, because the other crate has taken their names.
    pub unexported: BTreeSet<&'a str>,
    /// The macros that are expanded in the program.
    pub called_by_program: &'a BTreeSet<&'a str>,
    /// The macros that are expanded in the library.
    pub called_by_library: &'a BTreeSet<&'a str>,
    /// The path of the program's top level.
    pub program_root: &'a str,
    /// A macro may name a crate in a module that does not name it.
    pub macros_name_crates: bool,
    /// Code for the end of the top level.
    pub epilogue: &'a str,
}

impl Relocation<'_> {
    pub fn apply(&self) -> Result<Vec<Token>> {
        let (tokens, scopes) = (self.tokens, scopes(self.tokens));
        let mut edits = Edits::default();
        for (at, scope) in scopes.iter().enumerate().filter(|(_, scope)| !scope.quoted) {
            match tokens.text(at) {
                "crate" if tokens.before(at) != "extern" => self.crate_path(at, scope, &mut edits),
                "::" if tokens.name(at.wrapping_sub(1)).is_none() => {
                    self.global_path(at, &mut edits)
                }
                "use" => self.import_of_crate(at, &mut edits),
                "mod" => self.module(at, &scopes, &mut edits),
                _ if tokens.is_macro_call(at) => self.shadowed_macro(at, &scopes, &mut edits),
                _ => {}
            }
        }
        for at in (0..tokens.len()).filter(|&at| !scopes[at].quoted) {
            if tokens.reads(at, &["extern", "crate"]) {
                self.extern_crate(at, &mut edits);
            } else if tokens.reads(at, &["#", "[", "macro_export"]) {
                self.exported_macro(at, &mut edits)?;
            } else if tokens.reads(at, &["#", "!", "[", "no_std"]) && self.home.is_some() {
                edits.replace(at..tokens.after(at + 2), "");
            }
        }
        if self.home.is_some() {
            for attribute in &self.survey.crate_attributes {
                edits.replace(attribute.clone(), "");
            }
            for name in &self.exported {
                edits.add(tokens.len() - 1, &format!("\npub use crate::{};", identifier(name)));
            }
            edits.add(tokens.len() - 1, self.epilogue);
        }
        edits.apply(tokens)
    }

    /// `crate::x`, `$crate::x` and `pub(crate)`.
    fn crate_path(&self, at: usize, scope: &Scope, edits: &mut Edits) {
        let Some(home) = self.home else { return };
        let tokens = self.tokens;
        let full = format!("crate::{home}");
        let short = match scope.modules.len() {
            _ if scope.in_macro() || tokens.before(at) == "in" => None,
            1 => Some("self"),
            2 => Some("super"),
            _ => None,
        };
        let code = if tokens.reads(at.wrapping_sub(2), &["pub", "(", "crate", ")"]) {
            // What is private to the library must stay so, or the program would find its methods.
            match short {
                _ if home != LIBRARY => return,
                Some(short) => short.to_owned(),
                None => format!("in {full}"),
            }
        } else {
            let names_itself = tokens.text(at + 1) != "::"
                || tokens.text(at + 2) == "{"
                    && tokens.inside(at + 2).any(|it| tokens.text(it) == "self");
            short.filter(|_| !names_itself).map_or(full, str::to_owned)
        };
        edits.replace(at..at + 1, code);
    }

    /// `::gridkit::x`.
    fn global_path(&self, at: usize, edits: &mut Edits) {
        if let Some(path) = self.tokens.name(at + 1).and_then(|name| self.crates.get(name)) {
            edits.replace(at..at + 2, path);
        }
    }

    /// `use gridkit;`, which would now import itself, or re-export a private module.
    fn import_of_crate(&self, at: usize, edits: &mut Edits) {
        let tokens = self.tokens;
        for import in item_at(tokens, at).iter().flat_map(|item| imports(tokens, item)) {
            let [only] = import.path[..] else { continue };
            let name = tokens.text(only);
            let Some(path) = self.crates.get(name).filter(|_| tokens.text(import.last) != "*")
            else {
                continue;
            };
            restrict(tokens, at, edits);
            if import.name == Some(only) && tokens.before(only) != "::" {
                let is_aliased = name != LIBRARY && import.last == only;
                edits.replace(
                    only..only + 1,
                    if is_aliased { format!("{path} as {name}") } else { path.clone() },
                );
            }
        }
    }

    /// Imports into the module at `at` what every module of the crate could name.
    fn module(&self, at: usize, scopes: &[Scope], edits: &mut Edits) {
        let tokens = self.tokens;
        let open = at + 2 + usize::from(tokens.text(at + 1) == "$");
        if tokens.text(open) != "{" {
            return;
        }
        let body = tokens.inside(open);
        let is_named = |name: &str| {
            self.macros_name_crates || body.clone().any(|word| tokens.name(word) == Some(name))
        };
        let is_namespace = |kind| !matches!(kind, ItemKind::Value | ItemKind::MacroRules);
        let taken = declared_names(tokens, body.clone(), is_namespace);
        let is_free = |name| !taken.contains(name) && !self.globs_own_module(open, name, scopes);
        let crates = self.crates.iter().filter(|(name, _)| is_named(name) && is_free(**name));
        let crates = crates.map(|(&name, path)| match (name, path.trim_start_matches("crate::")) {
            (LIBRARY, LIBRARY) => LIBRARY.to_owned(),
            (_, module) => format!("{module} as {}", identifier(name)),
        });
        let imported = declared_names(tokens, body.clone(), |_| false);
        let macros = self.macros_in_scope.difference(&imported).map(|name| identifier(name));
        let names = match &crates.chain(macros).collect::<Vec<_>>()[..] {
            [] => return,
            [name] => name.clone(),
            names => format!("{{{}}}", names.join(", ")),
        };
        edits.add(body.end, &format!("\n\n#[allow(unused_imports)]\nuse crate::{names};"));
    }

    /// Whether a glob in the module that opens at `open` brings in a `mod name` of this crate,
    /// which then hides the crate of that name.
    fn globs_own_module(&self, open: usize, name: &str, scopes: &[Scope]) -> bool {
        let tokens = self.tokens;
        let owners = (0..tokens.len()).filter(|&at| tokens.reads(at, &["mod", name]));
        let owners: Vec<_> = owners.filter_map(|at| scopes[at].modules.last()).collect();
        let uses = items(tokens, tokens.inside(open)).into_iter();
        let all = uses.filter(|it| it.kind == ItemKind::Use).flat_map(|it| imports(tokens, &it));
        let globs = all.filter(|import| tokens.text(import.last) == "*");
        let mut sources = globs.filter_map(|glob| match tokens.name(*glob.path.last()?)? {
            "crate" => self.home,
            "super" => scopes[open].modules.iter().rev().nth(glob.path.len() - 1).map(|it| &**it),
            module => Some(module),
        });
        sources.any(|source| owners.iter().any(|owner| *owner == source))
    }

    fn extern_crate(&self, at: usize, edits: &mut Edits) {
        let tokens = self.tokens;
        if let Some(path) = crate_path(tokens.text(at + 2), self.home) {
            let is_public = matches!(tokens.before(at), "pub" | ")");
            let lint = if is_public { "" } else { "#[allow(unused_imports)]\n" };
            edits.replace(at..at + 3, format!("{lint}use {path}"));
            restrict(tokens, at, edits);
        }
        // Only the root may have `#[macro_use] extern crate`.
        let is_this = |item: &&Item| item.keyword == at && self.home.is_some();
        for item in self.survey.extern_crates.iter().filter(is_this) {
            for hash in (item.range.start..item.head)
                .filter(|&it| tokens.reads(it, &["#", "[", "macro_use"]))
            {
                edits.replace(hash..tokens.after(hash + 1), "");
            }
        }
    }
}

/// Narrows a `pub` before `keyword` to as much as a crate that became a module allows.
fn restrict(tokens: &[Token], keyword: usize, edits: &mut Edits) {
    if tokens.before(keyword) == "pub" {
        edits.replace(keyword - 1..keyword, "pub(crate)");
    }
}

/// The path in the file of what `extern crate name` means in the module `home`, if it is ours.
pub fn crate_path(name: &str, home: Option<&str>) -> Option<String> {
    match (name, home) {
        (LIBRARY, _) => Some(format!("crate::{LIBRARY}")),
        ("self", Some(home)) => Some(format!("crate::{home}")),
        _ => None,
    }
}
