//! Input, output, numbers, grids and searches.
