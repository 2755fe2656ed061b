//! Generators, validity checks and plain references of the grid problems.
//!
//! Inputs and outputs are text, exactly as a program reads and prints them. Each problem's folder
//! holds `reference.rs`, the solution as one would write it in an exam.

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

use std::fmt;

use replay::Replay;

/// The largest `size` that [`Problem::generate`] tells apart: the official limits.
pub const MAX_SIZE: usize = 100;

static PROBLEMS: &[Problem] = &[
    Problem::of::<p6096::Flips>("p1097"),
    Problem::of::<p1515::Life>("p1515"),
    Problem::of::<p1987::Letters>("p1987"),
    Problem::of::<p2580::Sudoku>("p2580"),
    Problem::of::<p2638::Cheese>("p2638"),
    Problem::of::<p6095::Stones>("p6095"),
    Problem::of::<p6096::Flips>("p6096"),
    Problem::of::<p6097::Bars>("p6097"),
    Problem::of::<p6098::AntBox>("p6098"),
    Problem::of::<p7576::Tomatoes>("p7576"),
    Problem::of::<p10026::Picture>("p10026"),
    Problem::of::<p11559::Field>("p11559"),
    Problem::of::<p16234::Countries>("p16234"),
    Problem::of::<p16236::Sea>("p16236"),
];

/// Every grid problem, in the order of their numbers.
pub fn all() -> &'static [Problem] {
    PROBLEMS
}

/// The grid problem called `name`, such as `p7576`.
pub fn find(name: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}

/// A problem that can make, check, answer and shrink its own inputs.
pub struct Problem {
    name: &'static str,
    generate: fn(u64, usize) -> String,
    validate: fn(&str) -> Result<(), Error>,
    answer: fn(&str) -> Result<String, Error>,
    checker: Option<Checker>,
    smaller: fn(&str) -> Box<dyn Iterator<Item = String>>,
    cases: fn() -> Vec<Case>,
    replay: fn(&str) -> Result<Replay, Error>,
}

/// Takes an input and a program's output for it, and says what is wrong with the output.
pub type Checker = fn(input: &str, output: &str) -> Result<(), Error>;

impl Problem {
    /// The name of its crate and data folder.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A valid input, the same on every platform. `seed` picks the shape and the contents, and
    /// `size` runs from 0 (tiny) to [`MAX_SIZE`]; low sizes grow slowly.
    pub fn generate(&self, seed: u64, size: usize) -> String {
        (self.generate)(seed, size.min(MAX_SIZE))
    }

    /// Whether `input` keeps the official limits and guarantees; if not, which one it breaks.
    pub fn validate(&self, input: &str) -> Result<(), Error> {
        (self.validate)(input)
    }

    /// The reference's output, also beyond the official limits wherever the rules define one.
    pub fn answer(&self, input: &str) -> Result<String, Error> {
        (self.answer)(input)
    }

    /// What replaces the comparison with [`answer`](Self::answer), if several outputs are right.
    pub fn checker(&self) -> Option<Checker> {
        self.checker
    }

    /// Valid inputs that are strictly simpler than `input`, the boldest cuts first, made one by
    /// one. To shrink a failure, take the first that still fails and start over: that always ends.
    pub fn smaller(&self, input: &str) -> impl Iterator<Item = String> {
        (self.smaller)(input)
    }

    /// The fixed cases that follow the stored ones, from small to large.
    pub fn cases(&self) -> Vec<Case> {
        (self.cases)()
    }

    /// The reference's steps on `input`, as pictures.
    pub fn replay(&self, input: &str) -> Result<Replay, Error> {
        (self.replay)(input)
    }
}

/// A generated case. It costs nothing until it is [made](Self::make).
pub struct Case {
    name: String,
    make: Box<dyn Fn() -> (String, String) + Send + Sync>,
}

impl Case {
    /// Its name, where `beyond-` and `hard-` mean what they do for a stored case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input and the reference's output.
    pub fn make(&self) -> (String, String) {
        (self.make)()
    }
}

/// What is wrong with an input or an output, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
