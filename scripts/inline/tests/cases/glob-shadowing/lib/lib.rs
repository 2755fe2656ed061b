pub mod base {
    pub fn which() -> &'static str { "base" }
    pub const LIMIT: u8 = 1;
    pub fn unneeded_other() {}
}

pub mod layer {
    pub use super::base::*;
    pub fn which() -> &'static str { "layer" }
    pub const LIMIT: u8 = 2;
}

pub mod traits {
    pub use std::fmt::Write as _;
    pub use super::hidden::*;
}

mod hidden {
    pub trait Twice { fn twice(&self) -> u8; }
    impl Twice for u8 { fn twice(&self) -> u8 { self * 2 } }
    pub trait UnneededThrice { fn twice(&self, _: ()) -> u8 { unneeded_three() } }
    fn unneeded_three() -> u8 { 3 }
}

pub use layer::*;
pub const WALL: u8 = b'#';
pub fn drop<T>(_: T) { println!("the library's drop"); }
pub(crate) const FLOOR: u8 = b'.';
pub fn floor() -> u8 { FLOOR }
