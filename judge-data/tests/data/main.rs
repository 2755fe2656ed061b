//! The data library, the stored cases and the grid references.

mod grids;
