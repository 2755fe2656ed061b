pub fn gridkit() -> u8 {
    1
}

pub fn unneeded() {}
