use gridkit::up::{cmp, max, Way};

fn main() {
    println!("{} {} {}", gridkit::is_null(std::ptr::null()), gridkit::seed(), gridkit::add());
    println!("{} {}", gridkit::upto(&5).count(), gridkit::Pair(1).0);
    let _ = gridkit::never();
    println!("{}", unsafe { gridkit::Bits { float: 1.0 }.int });
    println!("{}", max(gridkit::Right as u8, cmp::min(Way::Left as u8, 1)));
}
