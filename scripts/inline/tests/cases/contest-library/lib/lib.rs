#[macro_use]
mod macros;
pub mod prelude {
    pub use crate::{
        ext::*,
        grid::Grid,
        io::read,
        num::{Int, Mint},
        shapes::*,
    };
    pub use std::collections::{HashMap, VecDeque};
}
pub mod ext {
    pub trait Ch: PartialOrd + Sized {
        fn chmax(&mut self, o: Self) {
            if o > *self {
                *self = o
            }
        }
        fn unneeded_chmin(&mut self, _: Self) {}
    }
    impl<T: PartialOrd> Ch for T {}
    pub trait Join {
        fn join(self, s: &str) -> String;
        fn unneeded_lines(self) -> String;
    }
    impl<I: Iterator> Join for I
    where
        I::Item: ToString,
    {
        fn join(self, s: &str) -> String {
            self.map(|x| x.to_string()).collect::<Vec<_>>().join(s)
        }
        fn unneeded_lines(self) -> String {
            self.join("\n")
        }
    }
}
pub mod grid {
    pub struct Grid<T>(Vec<T>);
    pub struct UnneededPos;
    pub struct UnneededIter<'a, T>(&'a Grid<T>);
    impl<T: Default + Clone> Grid<T> {
        pub fn new(n: usize) -> Self {
            Grid(vec![T::default(); n * n])
        }
        pub fn iter(&self) -> UnneededIter<'_, T> {
            UnneededIter(self)
        }
    }
    impl<'a, T> Iterator for UnneededIter<'a, T> {
        type Item = &'a T;
        fn next(&mut self) -> Option<&'a T> {
            None
        }
    }
    impl<T> std::ops::Index<(usize, usize)> for Grid<T> {
        type Output = T;
        fn index(&self, p: (usize, usize)) -> &T {
            &self.0[p.1]
        }
    }
    impl<T> std::ops::Index<UnneededPos> for Grid<T> {
        type Output = T;
        fn index(&self, _: UnneededPos) -> &T {
            &self.0[0]
        }
    }
}
pub mod num {
    pub trait Int: Copy {
        const UNNEEDED_ZERO: Self;
        fn gcd(self, o: Self) -> Self;
        fn unneeded_lcm(self, o: Self) -> Self;
    }
    macro_rules! int {
        ($($t:ty),*) => {
            $(impl Int for $t {
                const UNNEEDED_ZERO: Self = 0;
                fn gcd(self, o: Self) -> Self {
                    if o == 0 { self } else { o.gcd(self % o) }
                }
                fn unneeded_lcm(self, o: Self) -> Self { self * o }
            })*
        }
    }
    int!(u32, u64);
    #[derive(Clone, Copy)]
    pub struct Mint(u32);
    pub struct UnneededFrac(u32);
    impl Mint {
        pub const ONE: Mint = Mint(1);
    }
    impl From<u32> for Mint {
        fn from(x: u32) -> Self {
            Mint(x)
        }
    }
    binop!(Mint, Add, add, +);
    binop!(UnneededFrac, Add, add, +);
    show!(Mint);
    show!(UnneededFrac);
}
pub mod io {
    pub trait Read: Sized {
        fn read(t: &mut std::str::Split<char>) -> Self;
    }
    pub struct UnneededChars;
    impl Read for UnneededChars {
        fn read(_: &mut std::str::Split<char>) -> Self {
            Self
        }
    }
    macro_rules! prim {
        () => {};
        ($t:ty $(, $r:ty)*) => {
            impl Read for $t {
                fn read(t: &mut std::str::Split<char>) -> Self {
                    t.next().unwrap().parse().unwrap()
                }
            }
            prim!($($r),*);
        }
    }
    prim!(i32, u8);
    macro_rules! tup {
        ($($n:ident)+) => {
            impl<$($n: Read),+> Read for ($($n,)+) {
                fn read(t: &mut std::str::Split<char>) -> Self { ($($n::read(t),)+) }
            }
        }
    }
    tup!(A B);
    tup!(A B C);
    pub fn read<T: Read>(s: &str) -> T {
        T::read(&mut s.split(' '))
    }
}
pub mod shapes {
    pub trait Shape {
        fn area(&self) -> i32;
        fn unneeded_name(&self) -> String;
    }
    struct Sq;
    struct UnneededCircle;
    impl Shape for Sq {
        fn area(&self) -> i32 {
            4
        }
        fn unneeded_name(&self) -> String {
            String::new()
        }
    }
    impl Shape for UnneededCircle {
        fn area(&self) -> i32 {
            3
        }
        fn unneeded_name(&self) -> String {
            String::new()
        }
    }
    impl dyn Shape {
        pub fn unneeded_dyn(&self) {}
    }
    pub fn shape() -> Box<dyn Shape> {
        Box::new(Sq)
    }
}
