#![allow(non_snake_case)]

use gridkit::{traits::*, *};

fn main() {
    println!("{} {LIMIT} {}", which(), floor());
    for cell in *b"#x" {
        match cell {
            WALL => println!("wall"),
            FLOOR => println!("bound {FLOOR}"),
        }
    }
    drop(1);
    let mut text = String::new();
    write!(text, "{}", 4.twice()).unwrap();
    println!("{text}");
}
