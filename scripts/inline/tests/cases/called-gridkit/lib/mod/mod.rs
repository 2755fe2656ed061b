pub fn r#loop() -> u8 { crate::r#match(6) }
