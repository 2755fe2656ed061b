#[macro_use]
extern crate gridkit;
fn a() -> i32 {
    macro_rules! n {
        () => {
            1
        };
    }
    n!()
}
mod m {
    pub fn b() -> i32 {
        n!()
    }
}
fn c() -> i32 {
    n!()
}
#[macro_use]
mod late {
    macro_rules! n {
        () => {
            3
        };
    }
}
mod z {
    pub fn d() -> i32 {
        n!()
    }
}
fn main() {
    println!("{} {} {} {} {}", a(), m::b(), c(), n!(), z::d());
}
