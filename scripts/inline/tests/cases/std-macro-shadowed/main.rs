macro_rules! vec { ($($x:expr),*) => { Vec::<u8>::new() }; }

fn main() {
    println!("{:?} {:?}", vec![1], gridkit::three());
}
