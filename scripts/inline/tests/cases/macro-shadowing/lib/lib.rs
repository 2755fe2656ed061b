#[macro_use]
mod private {
    macro_rules! side { () => { "library" }; }
}

pub fn three() -> Vec<u8> { vec![1, 2, 3] }
pub fn side() -> &'static str { side!() }

#[macro_export]
macro_rules! pick { () => { "library pick" }; }

#[macro_export]
macro_rules! unneeded_pick { () => {}; }

pub fn picked() -> &'static str { pick!() }
