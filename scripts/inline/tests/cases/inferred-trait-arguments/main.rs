use gridkit::Make;
fn main() {
    println!("{}", 1u8.make().show());
    println!("{:?}", gridkit::Pt.make());
    let a: gridkit::A = 1u16.make();
    let _ = a;
}
