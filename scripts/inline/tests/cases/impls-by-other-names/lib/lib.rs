pub mod types {
    pub struct Meters(pub u32);
    pub struct Error;
    pub struct T;
    pub struct Sized3<const N: usize>;
    pub struct UnneededInches;
    pub trait Unit { type Of; }
    pub struct Tag;
    impl Unit for Tag { type Of = Meters; }
}

mod impls {
    use crate::types::{Meters as Length, *};
    use std::fmt;

    type Alias = Length;

    impl Alias { pub fn doubled(&self) -> u32 { self.0 * 2 } }
    impl Drop for Length { fn drop(&mut self) { println!("dropped {}", self.0) } }
    impl From<fmt::Error> for Length { fn from(_: fmt::Error) -> Self { Length(7) } }
    impl From<UnneededInches> for Length { fn from(_: UnneededInches) -> Self { Length(0) } }
    impl Default for <Tag as Unit>::Of { fn default() -> Self { Length(5) } }
    impl<T> crate::Greet for Vec<T> where T: Copy, { fn greet(&self) -> &'static str { "vec" } }
    impl<T> crate::Greet for [T] { fn greet(&self) -> &'static str { "slice" } }
    impl Sized3<{ 1 + 2 }> { pub fn three() -> fn(u8) -> u8 { |x| x * 3 } }
    impl dyn crate::Greet { pub fn loudly(&self) -> String { self.greet().to_uppercase() } }
}

pub trait Greet {
    fn greet(&self) -> &'static str;
    fn only_implemented(&self) {}
}
