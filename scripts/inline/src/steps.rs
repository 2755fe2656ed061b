//! The steps in order, and the loop in which the compiler helps to prune.

use std::path::Path;

use crate::check::{check, Checked};
use crate::error::Result;
use crate::one_file::{join, library_module, seal};
use crate::sources::{moved_positions, Sources};
use crate::tokens::Token;
use crate::used::{Usage, Verdicts};
use crate::Bundle;

/// Each round costs a compile check. Most programs settle in two.
const MAX_ROUNDS: usize = 6;

pub fn bundle(program: &Path, library: Option<&Path>) -> Result<Bundle> {
    let Sources { mut program, library } = Sources::load(program, library)?;
    let Some(library) = library else { return whole(&program) };
    let mut library = library_module(&library)?;
    for (id, token) in program.iter_mut().chain(&mut library).enumerate() {
        token.id = Some(id);
    }

    pruned(&program, &library)?.or_else(|problem| {
        let mut bundle = whole(&join(&program, &library)?)?;
        let warning =
            "all of gridkit is included, because the file did not compile without the rest";
        bundle.warnings.push(format!("{warning}: {problem}"));
        Ok(bundle)
    })
}

fn whole(tokens: &[Token]) -> Result<Bundle> {
    finish(tokens, check(tokens)?)
}

fn finish(tokens: &[Token], checked: Checked) -> Result<Bundle> {
    match checked.error {
        Some(error) => Err(error),
        None => Ok(Bundle { text: seal(&checked.text), warnings: moved_positions(tokens) }),
    }
}

/// The smallest file that compiled, or why not even the first did.
fn pruned(program: &[Token], library: &[Token]) -> Result<Result<Bundle>> {
    let usage = Usage::new(program, library);
    let mut verdicts = Verdicts::default();
    let mut kept = usage.prune(&verdicts)?;
    let mut best = attempt(program, &kept, &mut verdicts)?;
    for _ in 1..MAX_ROUNDS {
        let next = usage.prune(&verdicts)?;
        if best.is_err() || next.iter().map(|it| it.id).eq(kept.iter().map(|it| it.id)) {
            break;
        }
        kept = next;
        best = attempt(program, &kept, &mut verdicts)?.or(best);
    }
    Ok(best)
}

/// Checks one way to prune, and adds what the compiler says to `verdicts`.
fn attempt(
    program: &[Token],
    library: &[Token],
    verdicts: &mut Verdicts,
) -> Result<Result<Bundle>> {
    let tokens = join(program, library)?;
    let checked = check(&tokens)?;
    match checked.error {
        Some(_) => verdicts.broken.extend(&checked.broken),
        None => verdicts.unused.extend(&checked.unused),
    }
    Ok(finish(&tokens, checked))
}
