//! CodeUp 1097: 바둑알 십자 뒤집기, the C edition of 6096.

pub use crate::families::crosses::Flips;
