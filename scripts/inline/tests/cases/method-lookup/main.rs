use gridkit::{Count, Kind as _, Stack};

trait Label {
    fn label(&self) -> &'static str { "the program's" }
}

impl Label for Stack {}

macro_rules! call {
    ($value:expr, $method:ident) => { $value.$method() };
}

fn main() {
    let stack = Stack(vec![1, 2]);
    println!("{} {} {}", call!(stack, len), stack.label(), stack.own_label());
    println!("{:?}", Count(9).skip(2).next());
    println!("{:?}", Count(9).map(|n| n).size_hint());
    println!("{} {} {}", format!("a").kind(), "a".kind(), format!("a").rank());
}
