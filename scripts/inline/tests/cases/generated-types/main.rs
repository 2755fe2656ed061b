use gridkit::{Feet, Plain};

fn main() {
    let feet = Feet(2);
    println!("{} {feet} {}", u32::from(feet), Plain(1));
}
