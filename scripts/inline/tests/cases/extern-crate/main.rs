#[macro_use]
extern crate gridkit;
extern crate gridkit as gk;

const ONE: u8 = 111;

mod deep {
    pub mod er {
        pub fn run() {
            println!("{:?} {} {}", gk::list::pair(), count!(a b c), by_name!());
        }
    }

    pub fn run() {
        use gridkit::{self, prelude::plus_one};
        println!("{} {} {}", plus_one!(4), gridkit::ONE, ::gk::ONE);
    }
}

fn main() {
    deep::er::run();
    deep::run();
    println!("{} {} {}", outer!(2), ::gridkit::ONE, callers_one!());
}
