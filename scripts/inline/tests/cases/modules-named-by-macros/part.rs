pub fn sum() -> u8 {
    gridkit::one() + gridkit::two()
}
