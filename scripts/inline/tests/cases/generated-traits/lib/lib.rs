macro_rules! unit {
    ($(#[$m:meta])* $v:vis $n:ident) => {
        $(#[$m])* $v struct $n(pub i32);
        impl $n { pub fn twice(&self) -> Self { $n(self.0 * 2) } }
    }
}
unit!(/** doc */ #[derive(Clone)] pub Meters);
unit!(#[derive(Clone)] pub UnneededFeet);
macro_rules! tr {
    ($t:ident, $f:ident) => {
        pub trait $t {
            fn $f(&self) -> u8 {
                0
            }
        }
        impl $t for u8 {}
    };
}
tr!(Zero, zero);
tr!(UnneededOne, unneeded_one);
macro_rules! op { ($n:ident $o:tt) => { pub fn $n(a: i32, b: i32) -> i32 { a $o b } } }
pub mod ops {
    op!(add+);
    op!(unneeded_sub -);
}
macro_rules! en {
    ($n:ident { $($v:ident),* }) => {
        #[derive(Debug)] pub enum $n { $($v),* }
        impl $n {
            pub fn parse(s: &str) -> Option<Self> {
                $(if s == stringify!($v) { return Some(Self::$v); })* None
            }
        }
    }
}
en!(Kind { A, B });
en!(UnneededKind { C, D });
macro_rules! usemod {
    ($m:ident) => {
        pub mod $m {
            use std::fmt::Write;
            pub fn w() {
                String::new().write_str("").unwrap()
            }
        }
    };
}
usemod!(unneeded_mod);
