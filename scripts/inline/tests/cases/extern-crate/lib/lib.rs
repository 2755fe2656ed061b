#![no_std]
#![recursion_limit = "256"]

#[macro_use]
extern crate alloc;
extern crate self as me;

pub mod list {
    pub fn pair() -> alloc::vec::Vec<u8> { vec![me::ONE, ::me::ONE + 1] }
}

pub const ONE: u8 = 1;

#[macro_export(local_inner_macros)]
macro_rules! outer { ($x:expr) => { helper!($x) + 1 }; }

#[doc(hidden)]
#[macro_export]
macro_rules! helper { ($x:expr) => { $x * 10 }; }

#[macro_export]
macro_rules! count {
    () => { 0 };
    ($head:tt $($tail:tt)*) => { 1 + count!($($tail)*) };
}

#[macro_export]
macro_rules! by_name { () => { gridkit::ONE }; }

#[macro_export]
macro_rules! callers_one { () => { crate::ONE }; }

pub mod prelude {
    pub use crate::outer as plus_one;
}
