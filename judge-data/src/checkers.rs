//! What the `checker` key of a facts file may name.

use crate::grids::{self, Checker};

/// Checkers that are known by what they check, and the problems whose models have them.
const NAMED: [(&str, &str); 1] = [("sudoku", "p2580")];

/// Every checker, under each of its names. A model's checker has the name of its problem.
pub fn checkers() -> Vec<(&'static str, Checker)> {
    let models = grids::all().iter().map(|problem| (problem.name(), problem.name()));
    let names = NAMED.into_iter().chain(models);
    names.filter_map(|(name, problem)| Some((name, grids::find(problem)?.checker()?))).collect()
}
