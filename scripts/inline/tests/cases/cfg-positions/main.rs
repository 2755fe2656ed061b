use gridkit::{describe, Step, Tally};

fn main() {
    let tally = Tally { #[cfg(test)] unneeded_log: todo!(), seen: Default::default() };
    println!("{:?} {}", tally.clone(), describe(#[cfg(test)] 0, Step::Second));
    println!("{} {}", gridkit::family::name(), gridkit::mode());
}
