use gridkit::{Big, Named, Small};
gridkit::wrapper!(Mine);
fn main() {
    println!("{} {} {}", Big(vec![1]).len(), Small(vec![1]).first(), Mine(vec![]).len());
    println!("{} {} {:?}", 1u8.name(), 1u16.name(), gridkit::Count.nth(1));
    let _guard = gridkit::Second;
}
