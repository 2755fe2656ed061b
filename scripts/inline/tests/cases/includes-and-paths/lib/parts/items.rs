pub fn included() -> u32 { line!() + crate::SUM as u32 }
pub fn unneeded_included() {}
