#[macro_use]
mod macros;

flatten!(one, two);

pub fn unneeded() {}
