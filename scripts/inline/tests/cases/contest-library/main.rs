use gridkit::prelude::*;
fn main() {
    let mut x = 1;
    x.chmax(3);
    let g: Grid<u8> = Grid::new(2);
    println!("{x} {} {} {}", g[(0, 1)], [1, 2].iter().join("-"), 5u32.gcd(10));
    let t: (i32, u8) = read("1 2");
    println!("{t:?} {}", Mint::from(3) + Mint::ONE);
    let d: Box<dyn Shape> = shape();
    println!("{}", d.area());
}
