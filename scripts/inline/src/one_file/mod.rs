//! The program and what is left of the library, as one file.
//!
//! The program comes first, as it was written, and the library follows as `mod gridkit`. Where the
//! two would see too much of each other that way, the program gets a module of its own too.

mod edits;
mod indent;
mod macros;
mod relocate;
mod seal;
mod survey;
mod tidy;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

pub use seal::{is_sealed, seal};
pub use tidy::library_module;

use crate::error::Result;
use crate::items::{items, ItemKind};
use crate::sources::LIBRARY;
use crate::tokens::{scopes, Macros, Token, Tokens, Writer};
use relocate::{crate_path, Relocation};
use survey::Survey;

/// The module of a program that cannot stay at the root.
const PROGRAM: &str = "solution";

/// The line above the library.
const HEADING: &str = "// Generated: the parts of the gridkit library that the code above uses.";

const ALLOW_GENERATED_EXPORTS: &str =
    "#![allow(macro_expanded_macro_exports_accessed_by_absolute_paths)]";

/// Joins a program and a library that [`library_module`] has wrapped.
pub fn join(program: &[Token], library: &[Token]) -> Result<Vec<Token>> {
    let theirs = Survey::of(library, library.inside(2));
    let is_apart = must_part(&Survey::of(program, 0..program.len()), &theirs);
    let wrapped;
    let (program, home, body) = if is_apart {
        wrapped = tidy::wrap(program, PROGRAM)?;
        (&wrapped[..], Some(PROGRAM), wrapped.inside(2))
    } else {
        (program, None, 0..program.len())
    };
    let ours = Survey::of(program, body.clone());

    let mut exported = theirs.exported.clone();
    // Their names are unknown, but the root has little else.
    exported.extend(theirs.exports_more.then_some("*"));
    let given = macro_use(program, &ours, &exported);
    let mut crates = crate_names(program, &ours, home);
    crates.insert(LIBRARY, format!("crate::{LIBRARY}"));
    let returns =
        if returns_nothing(program, body) { "" } else { " -> impl std::process::Termination" };
    let program_root = if is_apart { &format!("crate::{PROGRAM}") } else { "crate" };
    let macros = Macros::of(library);
    let called_by_program = &macros.reached(&ours.calls | &ours.expands);
    let called_by_library = &macros.reached(theirs.expands.clone());

    let first = Relocation {
        tokens: program,
        survey: &ours,
        home,
        macros_in_scope: &given - &ours.macros,
        shadowed: &given & &ours.macros,
        exported: &ours.exported - &exported,
        unexported: &ours.exported & &exported,
        called_by_program,
        called_by_library,
        program_root,
        macros_name_crates: [program, library].iter().any(|it| macros_name_crates(it, &crates)),
        crates,
        epilogue: &format!("\n\npub fn start_{PROGRAM}(){returns} {{\n    main()\n}}"),
    };
    let crates = crate_names(library, &theirs, Some(LIBRARY));
    let second = Relocation {
        tokens: library,
        survey: &theirs,
        home: Some(LIBRARY),
        macros_in_scope: BTreeSet::new(),
        shadowed: BTreeSet::new(),
        exported,
        unexported: BTreeSet::new(),
        called_by_program,
        called_by_library,
        program_root,
        macros_name_crates: macros_name_crates(library, &crates),
        crates,
        epilogue: "",
    };

    let place = &program[0].place;
    let mut out = Writer::default();
    if is_apart {
        out.write(&preamble([&first, &second]), place)?;
    }
    let mut tokens = first.apply()?;
    if let Some(end) = tokens.last_mut().filter(|_| !is_apart) {
        end.lead.truncate(end.lead.trim_end().len());
    }
    out.extend(&tokens);
    if is_apart {
        let main = format!("\n\nfn main(){returns} {{\n    {PROGRAM}::start_{PROGRAM}()\n}}");
        out.write(&main, place)?;
    }
    out.write(&format!("\n\n{HEADING}\n#[allow(unused)]\n"), place)?;
    let mut tokens = second.apply()?;
    indent::indent(&mut tokens);
    out.extend(&tokens);
    out.finish()
}

/// Whether the library cannot simply be a module of the program.
fn must_part(program: &Survey, library: &Survey) -> bool {
    let needs_root = !library.exported.is_empty()
        || library.exports_more
        || !library.crate_attributes.is_empty()
        || !library.extern_crates.is_empty();
    // A macro is in scope in all that follows it, and would replace the one that the library means.
    let shadows = !program.macros.is_disjoint(&library.calls);
    needs_root
        || shadows
        || program.sets_rules
        || program.takes_library_name
        || !program.extern_crates.is_empty()
}

/// Those of `exported` that `#[macro_use] extern crate` gives to the program.
fn macro_use<'a>(
    program: &'a [Token],
    survey: &Survey,
    exported: &BTreeSet<&'a str>,
) -> BTreeSet<&'a str> {
    let items = survey.extern_crates.iter().filter(|it| program.text(it.keyword + 2) == LIBRARY);
    let mut given = BTreeSet::new();
    for at in items.flat_map(|item| item.range.start..item.head) {
        if program.reads(at, &["macro_use", "("]) {
            let listed = program.inside(at + 1).filter_map(|at| program.name(at));
            given.extend(listed.filter(|name| exported.contains(name) || exported.contains("*")));
        } else if program.text(at) == "macro_use" {
            given.extend(exported);
        }
    }
    given
}

/// The names that `extern crate` gives to the program or the library, with their paths now.
fn crate_names<'a>(
    tokens: &'a [Token],
    survey: &Survey,
    home: Option<&str>,
) -> BTreeMap<&'a str, String> {
    let named = survey.extern_crates.iter().filter_map(|item| {
        Some((item.name(tokens)?, crate_path(tokens.text(item.keyword + 2), home)?))
    });
    named.collect()
}

fn macros_name_crates(tokens: &[Token], crates: &BTreeMap<&str, String>) -> bool {
    let is_crate = |token: &Token| token.name().is_some_and(|name| crates.contains_key(name));
    tokens.iter().zip(scopes(tokens)).any(|(token, scope)| scope.in_definition && is_crate(token))
}

fn returns_nothing(program: &[Token], body: Range<usize>) -> bool {
    let items = items(program, body);
    items.iter().any(|item| {
        item.kind == ItemKind::Value && program.reads(item.keyword, &["fn", "main", "(", ")", "{"])
    })
}

/// What the crates had that works only at the root of the file.
fn preamble(crates: [&Relocation; 2]) -> String {
    let (mut attributes, mut extern_crates) = (BTreeSet::new(), BTreeMap::new());
    for Relocation { tokens, survey, home, .. } in crates {
        attributes
            .extend(survey.crate_attributes.iter().map(|range| tokens[range.clone()].source()));
        attributes.extend(survey.exports_more.then(|| ALLOW_GENERATED_EXPORTS.to_owned()));
        for item in &survey.extern_crates {
            if crate_path(tokens.text(item.keyword + 2), *home).is_none() {
                extern_crates.insert(item.name(tokens), tokens[item.range.clone()].source());
            }
        }
    }
    attributes.into_iter().chain(extern_crates.into_values()).map(|line| line + "\n").collect()
}
