const BASE: u32 = 12;

macro_rules! unit {
    ($(#[$meta:meta])* $name:ident = $size:expr) => {
        $(#[$meta])*
        pub struct $name(pub u32);

        impl From<$name> for u32 {
            fn from(value: $name) -> u32 { value.0 * $size }
        }
    };
}

macro_rules! show {
    ($($t:ty),*) => {$(
        impl std::fmt::Display for $t {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "<{}>", self.0) }
        }
    )*};
}

macro_rules! zero { ($($t:ty)*) => {$( impl UnneededZero for $t {} )*}; }

unit! {
    /// Not `unneeded`, but its docs are.
    #[derive(Clone, Copy)]
    Feet = BASE
}
unit!(UnneededYards = BASE * 3);

pub struct Plain(pub u8);
pub struct UnneededPlain(pub u8);
show!(Plain);
show!(UnneededPlain);
show!(Feet);

pub trait UnneededZero {}
zero!(u8 i32);
