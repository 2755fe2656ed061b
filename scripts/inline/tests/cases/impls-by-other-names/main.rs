use gridkit::types::{Meters, Sized3};
use gridkit::Greet;

struct Own;

impl Greet for Own {
    fn greet(&self) -> &'static str { "own" }
    fn only_implemented(&self) {}
}

fn main() {
    println!("{}", Meters::from(std::fmt::Error).doubled() + Meters::default().0);
    println!("{} {}", vec![1].greet(), (&Own as &dyn Greet).loudly());
    println!("{}", Sized3::three()(2));
}
