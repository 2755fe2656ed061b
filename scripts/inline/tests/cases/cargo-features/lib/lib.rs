#[cfg(all(feature = "fast", feature = "wide"))]
pub fn speed() -> &'static str { "fast and wide" }
#[cfg(not(feature = "wide"))]
pub fn speed() -> &'static str { unneeded_narrow() }

#[cfg(feature = "slow")]
mod unneeded_slow;

pub fn is_slow() -> bool { cfg!(feature = "slow") }
