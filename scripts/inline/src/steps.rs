//! The steps in order, and the loop in which the compiler helps to prune.

use std::path::Path;

use crate::check::{check, Checked, FIND_UNUSED};
use crate::error::Result;
use crate::one_file::{join, library_module, seal};
use crate::sources::{moved_positions, Sources};
use crate::tokens::Token;
use crate::used::{Usage, Verdicts};
use crate::Bundle;

/// How often to try for a file without dead code. Nearly always, the first try compiles.
const MAX_TRIES: usize = 4;

pub fn bundle(program: &Path, library: Option<&Path>) -> Result<Bundle> {
    let Sources { mut program, library, edition } = Sources::load(program, library)?;
    let as_it_is = |tokens: &[Token]| finish(tokens, check(tokens, edition, &[])?);
    let Some(library) = library else {
        number(&mut program, &mut []);
        return as_it_is(&program);
    };
    let mut library = library_module(&library)?;
    number(&mut program, &mut library);

    let (tokens, checked) = smallest(&program, &library, edition)?;
    // Looking for unused code overrides the author's own lint levels.
    let denies = program.iter().any(|token| matches!(&*token.text, "deny" | "forbid"));
    let pruned = if denies { as_it_is(&tokens) } else { finish(&tokens, checked) };
    pruned.or_else(|problem| {
        let mut bundle = as_it_is(&join(&program, &library)?)?;
        let warning = "all of gridkit is included, because pruning it broke the build";
        bundle.warnings.push(format!("{warning}: {problem}"));
        Ok(bundle)
    })
}

fn number(program: &mut [Token], library: &mut [Token]) {
    for (id, token) in program.iter_mut().chain(library).enumerate() {
        token.id = Some(id);
    }
}

fn finish(tokens: &[Token], checked: Checked) -> Result<Bundle> {
    match checked.error {
        Some(error) => Err(error),
        None => Ok(Bundle { text: seal(&checked.text), warnings: moved_positions(tokens) }),
    }
}

/// The file without what the compiler finds dead, if that compiles, or else with all that the
/// program might mean.
fn smallest(program: &[Token], library: &[Token], edition: &str) -> Result<(Vec<Token>, Checked)> {
    let usage = Usage::new(program, library);
    let mut verdicts = Verdicts::default();
    let mut kept = usage.prune(&verdicts)?;
    let cautious = join(program, &kept)?;
    let first = check(&cautious, edition, FIND_UNUSED)?;
    if first.error.is_some() {
        return Ok((cautious, first));
    }

    verdicts.unused.extend(&first.unused);
    for _ in 0..MAX_TRIES {
        let next = usage.prune(&verdicts)?;
        if next.iter().map(|token| token.id).eq(kept.iter().map(|token| token.id)) {
            break;
        }
        kept = next;
        let tokens = join(program, &kept)?;
        let checked = check(&tokens, edition, &[])?;
        if checked.error.is_none() {
            return Ok((tokens, checked));
        }
        verdicts.broken.extend(&checked.broken);
    }
    Ok((cautious, first))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tool::Rng;

    use super::*;
    use tool::TempDir;

    /// Every step but the compile check, whose verdicts are made up.
    fn bundle_unchecked(dir: &Path, rng: &mut Rng) -> Result<()> {
        let Sources { mut program, library, .. } =
            Sources::load(&dir.join("main.rs"), Some(&dir.join("lib.rs")))?;
        let mut library = library_module(library.as_ref().unwrap_or(&program))?;
        number(&mut program, &mut library);
        let count = program.len() + library.len();
        let verdicts = Verdicts {
            unused: (0..count).filter(|_| rng.chance(20)).collect(),
            broken: (0..rng.below(2)).map(|_| rng.below(count)).collect(),
        };
        join(&program, &Usage::new(&program, &library).prune(&verdicts)?).map(drop)
    }

    fn mutate(source: &str, rng: &mut Rng) -> String {
        const EXTRA: [&str; 24] = [
            "#",
            "!",
            ";",
            ",",
            "::",
            "<",
            ">",
            "$",
            "*",
            "'",
            "{}",
            "()",
            "[]",
            "use",
            "mod",
            "impl",
            "as",
            "for",
            "crate",
            "extern",
            "pub",
            "#[cfg(test)]",
            "#[macro_export]",
            "macro_rules!",
        ];
        let mut pieces: Vec<_> = source.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for _ in 0..rng.within(1..=4) {
            let (at, other) = (rng.below(pieces.len()), rng.below(pieces.len()));
            match rng.below(4) {
                0 => pieces[at] = " ",
                1 => pieces.swap(at, other),
                _ => drop(pieces.splice(at..at, [" ", rng.pick(&EXTRA), " "])),
            }
        }
        pieces.concat()
    }

    #[test]
    fn mutated_sources_give_a_result_or_an_error_with_a_place() {
        let cases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
        let mut cases: Vec<_> = cases.map(|entry| entry.unwrap().path()).collect();
        cases.sort();
        let (dir, mut rng) = (TempDir::new("mutants").unwrap(), Rng::new(3));
        let (mut results, mut errors) = (0, 0);
        for case in cases.iter().cycle().take(1000) {
            let [mut main, mut lib] =
                ["main.rs", "lib/lib.rs"].map(|name| fs::read_to_string(case.join(name)).unwrap());
            let victim = if rng.chance(30) { &mut main } else { &mut lib };
            *victim = mutate(victim, &mut rng);
            fs::write(dir.path().join("main.rs"), main).unwrap();
            fs::write(dir.path().join("lib.rs"), lib).unwrap();
            match bundle_unchecked(dir.path(), &mut rng) {
                Ok(()) => results += 1,
                Err(error) => {
                    assert!(error.to_string().contains(".rs:"), "no place in: {error}");
                    errors += 1;
                }
            }
        }
        assert!(results > 300 && errors > 100, "{results} results, {errors} errors");
    }
}
