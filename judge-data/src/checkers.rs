//! What the `checker` key of a facts file may name.

use crate::{find_model, models, Checker};

/// Checkers that are known by what they check, and the problems whose models have them.
const NAMED: [(&str, &str); 1] = [("sudoku", "p2580")];

/// Every checker, under each of its names. A model's checker has the name of its problem.
pub fn checkers() -> Vec<(&'static str, Checker)> {
    let own = models().iter().map(|problem| (problem.name(), problem.name()));
    let names = NAMED.into_iter().chain(own);
    names.filter_map(|(name, problem)| Some((name, find_model(problem)?.checker()?))).collect()
}
