//! The problems that have a model, which gives their answers, inputs, mistakes and replays.
//!
//! Inputs and outputs are text, exactly as a program reads and prints them.

use std::sync::LazyLock;

pub use crate::fault::Error;
pub use crate::model::{Checker, Mistake};
pub use crate::patterns::MAX_SIZE;
pub use crate::problem::{Case, Problem, Study};
use crate::registry::MODELS;

/// A model's run as a series of pictures.
pub mod replay {
    pub use crate::frames::{Frame, Mark, Paint, Replay, Tile};
}

/// Every problem that has a model, in the order of their numbers.
pub fn all() -> &'static [Problem] {
    static SORTED: LazyLock<Vec<Problem>> = LazyLock::new(|| {
        let mut problems = MODELS.to_vec();
        problems.sort_by_key(|problem| (problem.name().len(), problem.name()));
        problems
    });
    &SORTED
}

/// The problem called `name`, such as `p7576`, if it has a model.
pub fn find(name: &str) -> Option<&'static Problem> {
    all().iter().find(|problem| problem.name() == name)
}
