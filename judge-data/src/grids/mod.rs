//! Generators, validity checks and plain references of the grid problems.
