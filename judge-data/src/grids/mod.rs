//! The problems that have a model, which gives their answers, inputs, mistakes and replays.
//!
//! Inputs and outputs are text, exactly as a program reads and prints them.

mod board;
mod p10026;
mod p11559;
mod p1515;
mod p16234;
mod p16236;
mod p1987;
mod p2580;
mod p2638;
mod p6095;
mod p6096;
mod p6097;
mod p6098;
mod p7576;
mod puzzle;
mod reader;
pub mod replay;
mod shapes;
mod shrink;

use std::sync::LazyLock;

pub use crate::fault::Error;
pub use crate::model::{Checker, Mistake};
pub use crate::patterns::MAX_SIZE;
pub use crate::problem::{Case, Problem, Study};
use crate::registry::MODELS;
pub(crate) use puzzle::Old;

static OLD: &[Problem] = &[
    Problem::old("p1097", &Old::of::<p6096::Flips>()),
    Problem::old("p1515", &Old::of::<p1515::Life>()),
    Problem::old("p1987", &Old::of::<p1987::Letters>()),
    Problem::old("p2580", &Old::of::<p2580::Sudoku>()),
    Problem::old("p2638", &Old::of::<p2638::Cheese>()),
    Problem::old("p6095", &Old::of::<p6095::Stones>()),
    Problem::old("p6096", &Old::of::<p6096::Flips>()),
    Problem::old("p6097", &Old::of::<p6097::Bars>()),
    Problem::old("p6098", &Old::of::<p6098::AntBox>()),
    Problem::old("p7576", &Old::of::<p7576::Tomatoes>()),
    Problem::old("p10026", &Old::of::<p10026::Picture>()),
    Problem::old("p11559", &Old::of::<p11559::Field>()),
    Problem::old("p16234", &Old::of::<p16234::Countries>()),
    Problem::old("p16236", &Old::of::<p16236::Sea>()),
];

/// Every problem that has a model, in the order of their numbers.
pub fn all() -> &'static [Problem] {
    static SORTED: LazyLock<Vec<Problem>> = LazyLock::new(|| {
        let mut problems = [OLD, MODELS].concat();
        problems.sort_by_key(|problem| (problem.name().len(), problem.name()));
        problems
    });
    &SORTED
}

/// The problem called `name`, such as `p7576`, if it has a model.
pub fn find(name: &str) -> Option<&'static Problem> {
    all().iter().find(|problem| problem.name() == name)
}
