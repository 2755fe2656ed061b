use gridkit::*;
fn main() {
    println!("{} {} {}", Meters(1).twice().0, 3u8.zero(), ops::add(1, 2));
    let k = Kind::parse("B");
    println!("{k:?}");
}
