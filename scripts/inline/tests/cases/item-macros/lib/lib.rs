use std::cell::Cell;

macro_rules! constants { ($($name:ident = $value:expr;)*) => { $(pub const $name: u8 = $value;)* }; }
macro_rules! getter { ($name:ident) => { pub fn $name(&self) -> u8 { self.0 } }; }
macro_rules! wrap { ($($item:item)*) => { $($item)* }; }
macro_rules! noisy { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { println!("dropped") } } }; }
macro_rules! documented { ($(#[doc = $doc:expr])* $name:ident) => { pub const $name: &[&str] = &[$($doc),*]; }; }
macro_rules! export { ($name:ident) => { #[macro_export] macro_rules! $name { () => { $crate::SMALL }; } }; }

constants! { SMALL = 1; LARGE = 200; }
constants! { UNNEEDED_MIDDLE = 100; }
documented! {
    /// Read by the macro.
    HELP
}
export!(small);

thread_local!(pub static CALLS: Cell<u8> = Cell::new(5));
thread_local!(pub static UNNEEDED_CALLS: Cell<u8> = Cell::new(0));

pub struct Guard(pub u8);
noisy!(Guard);

impl Guard {
    getter!(value);
    getter!(unneeded_value);
}

wrap! {
    pub mod wrapped;
}

pub struct Quiet;

fn holds_an_impl() {
    impl Drop for Quiet {
        fn drop(&mut self) { println!("not so quiet") }
    }
}

const _: () = {
    impl std::fmt::Display for Quiet {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("quiet") }
    }
};

pub mod scoped {
    macro_rules! double { ($x:expr) => { $x * 2 }; }
    pub(crate) use double;
}

pub fn doubled() -> u8 { crate::scoped::double!(4) }

#[macro_export]
macro_rules! define_main {
    ($body:block) => { fn main() { let _guard = $crate::Guard(0); $body } };
}
