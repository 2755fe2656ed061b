//! Tests of `cargo inline`.

mod c;
mod cases;
mod clipboard;
mod command;
mod refusals;
mod submissions;
mod support;
