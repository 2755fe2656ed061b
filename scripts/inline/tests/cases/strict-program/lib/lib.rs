#![allow(non_camel_case_types)]

pub struct lower(pub [u8; 2]);

pub fn first(pair: &lower) -> u8 {
    unsafe { *pair.0.get_unchecked(0) }
}

extern "C" {
    fn abs(x: i32) -> i32;
}

extern "C" {
    fn unneeded_symbol();
}

pub fn magnitude(x: i32) -> i32 { unsafe { abs(x) } }
