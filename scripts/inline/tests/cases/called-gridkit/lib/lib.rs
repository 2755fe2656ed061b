pub mod r#mod;
pub fn r#match(r#in: u8) -> u8 { r#in + 1 }
pub fn plain() -> u8 { r#mod::r#loop() }
pub fn r#unneeded_raw() {}
