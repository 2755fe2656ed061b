use gridkit::{outer, record as rec};
pub fn who() -> &'static str {
    "program"
}
rec!(P);
fn main() {
    println!("{} {}", outer!(), P(1).0 + gridkit::q());
}
