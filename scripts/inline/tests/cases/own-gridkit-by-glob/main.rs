mod gridkit {
    pub fn f() -> i32 {
        1
    }
}
mod a {
    use super::*;
    pub fn g() -> i32 {
        gridkit::f()
    }
}
fn main() {
    println!("{} {}", a::g(), ::gridkit::f());
}
