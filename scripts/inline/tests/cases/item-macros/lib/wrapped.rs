pub fn name() -> u8 { crate::LARGE }
