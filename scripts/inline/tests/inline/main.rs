//! Tests of `cargo inline`.

mod c;
