#![allow(clippy::all)]

pub fn one() -> u8 {
    crate::two() - 1
}
