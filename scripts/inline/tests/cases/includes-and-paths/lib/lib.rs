#![doc = include_str!("unneeded.md")]

pub mod flat;
include!("parts/items.rs");

pub const SUM: u8 = 2 * include!("parts/sum.in");
pub const RAW: &[u8; 4] = std::include_bytes!(concat!("parts/", "raw.bin"));

#[path = "parts"]
pub mod moved {
    #[path = "leaf.rs"]
    pub mod renamed;
}

pub fn local() -> &'static str {
    #[path = "parts/leaf.rs"]
    mod again;
    again::name()
}
