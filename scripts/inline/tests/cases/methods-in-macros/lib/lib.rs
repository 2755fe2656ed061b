#[macro_export]
macro_rules! wrapper {
    ($name:ident) => {
        pub struct $name(pub Vec<u8>);
        impl $name {
            pub fn len(&self) -> usize {
                9
            }
            pub fn first(&self) -> u8 {
                8
            }
            pub fn unneeded_clear(&self) {}
        }
        impl std::ops::Deref for $name {
            type Target = Vec<u8>;
            fn deref(&self) -> &Vec<u8> {
                &self.0
            }
        }
    };
}
wrapper!(Big);
wrapper!(Small);
pub trait Named {
    fn idle(&self) {}
    fn spare(&self) {}
    fn name(&self) -> &str {
        "default"
    }
}
macro_rules! named {
    ($t:ty, $body:block) => {
        impl Named for $t {
            fn spare(&self) $body fn name(&self) -> &str { stringify!($t) }
        }
    };
}
named!(u8, {});
named!(u16, {});
pub struct Count;
macro_rules! counts {
    ($($header:tt)*) => {
        impl $($header)* {
            type Item = u8;
            fn next(&mut self) -> Option<u8> { None }
            fn nth(&mut self, _: usize) -> Option<u8> { Some(7) }
        }
    };
}
counts!(Iterator for Count);
pub struct First;
pub struct Second;
macro_rules! loud {
    ($t:ident) => {};
    ($t:ident, $next:ident) => {
        impl Drop for $t {
            fn drop(&mut self) {
                println!("dropped");
            }
        }
    };
    ($skip:ident, $t:ident, $next:ident) => {
        loud!($t, $next);
    };
}
loud!(First, Second, First);
#[macro_use]
mod macros {
    macro_rules! far {
        ($t:ty) => {
            impl Named for $t {
                fn idle(&self) {}
            }
        };
    }
}
far!(u32);
