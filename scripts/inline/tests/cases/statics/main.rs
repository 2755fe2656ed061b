fn main() {
    gridkit::bump();
    gridkit::COUNT.with(|c| println!("{}", c.get()));
    unsafe extern "C" {
        fn exported_sym() -> i32;
    }
    println!("{}", unsafe { exported_sym() });
    let b = Box::new(1);
    drop(b);
    println!("{} {}", gridkit::counted(), gridkit::c_abs(-3));
}
