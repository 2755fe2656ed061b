//! The data library, the stored cases and the grid references.

mod exercises;
mod facts;
mod grids;
mod pins;
mod store;
