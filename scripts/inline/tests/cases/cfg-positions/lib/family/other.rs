pub fn name() -> &'static str { "some family" }
