//! The data library, the stored cases and the models.

mod exercises;
mod facts;
mod grids;
mod pins;
mod store;
