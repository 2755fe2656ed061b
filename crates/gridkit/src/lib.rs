//! Input, output, numbers, grids and searches for online-judge problems.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bit_grid;
mod choices;
mod cover;
mod endings;
mod error;
mod grid;
mod input;
mod natural;
mod output;
mod pos;
pub mod python;
mod run;
mod search;
mod states;
mod walks;

pub use bit_grid::BitGrid;
pub use choices::{combinations, permutations, sequences};
pub use cover::exact_cover;
pub use endings::Endings;
pub use error::{Error, Result};
pub use grid::{Grid, Neighbours, Positions, Ray};
pub use input::{Input, MAX_CELLS, MAX_COUNT};
pub use natural::Natural;
pub use output::Output;
pub use pos::{Dir, Pos};
pub use run::{run, run_on};
pub use search::Search;
pub use states::explore;
pub use walks::Walks;
