#!/usr/bin/env run-rust
mod helper;

fn main() {
    println!("{} {:?} {}", gridkit::SUM, gridkit::RAW, gridkit::included());
    println!("{:?} {:?}", gridkit::flat::beside::name(), gridkit::moved::renamed::name());
    println!("{} {:?}", gridkit::flat::inline::near::name(), gridkit::local());
    println!("{} {} {}", line!(), column!(), helper::place());
}
