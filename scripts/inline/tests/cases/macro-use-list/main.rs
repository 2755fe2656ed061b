#[macro_use(vec)]
extern crate gridkit;
fn main() {
    println!("{:?} {}", vec![1], gridkit::a::f());
    assert!(true);
    gridkit::println!("x");
    println!("{}", format!("y"));
}
