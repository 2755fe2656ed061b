//! CodeUp 6096: 바둑알 십자 뒤집기.

pub use crate::families::crosses::Flips;
