use gridkit::{a, b::Queue};

fn main() {
    println!("{} {} {}", a::Board::new().get(), Queue(3).0, a::solve());
}
