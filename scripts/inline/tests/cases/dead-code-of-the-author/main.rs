#![allow(unused)]

use gridkit::only_imported;

fn never_called() -> u8 { gridkit::for_debugging() }

fn main() {
    println!("{}", gridkit::used());
}
