//! What the problems are tested on.

pub mod grids;
mod random;

pub use random::Rng;
