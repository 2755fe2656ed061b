pub struct Pointee(pub u8);
pub static SEED: u8 = 3;
pub struct Pair<A, #[cfg(test)] B>(pub A, #[cfg(test)] pub UnneededPart<B>);
pub struct UnneededPart<T>(T);

pub fn is_null(pointer: *const Pointee) -> bool { pointer.is_null() }
pub fn seed() -> u8 { unsafe { *&raw const SEED } }

pub struct Maker;
impl Maker { fn start() -> u8 { 2 } }

pub fn upto(limit: &u8) -> impl Iterator<Item = u8> + use<> { Maker::start()..*limit }

pub fn add() -> u8 {
    let add = |a: u8, #[cfg(test)] b: u8| a + 1;
    #[cfg(test)]
    if let Pointee { 0: 1 } = Pointee(1) { return 0; }
    #[cfg(test)]
    'outer: loop { break 'outer; }
    add(1)
}

pub const fn never() -> fn() -> ! { || panic!() }
pub union Bits { pub int: u32, pub float: f32 }
pub enum Turn { Left, Right }
pub use Turn::*;
pub mod up { pub use {super::Turn::{self as Way}, ::std::cmp::{self, *}}; }
