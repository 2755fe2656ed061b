fn main() {
    let _a = gridkit::A;
    let _b = gridkit::B;
}
