//! A module of the program.

pub fn place() -> &'static str { concat!(module_path!(), ":", line!()) }
