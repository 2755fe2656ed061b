macro_rules! vec { ($($x:expr),*) => { Vec::<u8>::new() }; }
macro_rules! side { () => { "program" }; }
macro_rules! line { () => { "a line" }; }
macro_rules! show { ($e:expr) => { println!("{} = {:?}", stringify!($e), $e) }; }

#[macro_export]
macro_rules! pick { () => { "program pick" }; }

mod inner {
    pub fn run() {
        show!(gridkit::three());
        println!("{}", crate::pick!());
    }
}

fn main() -> Result<(), String> {
    let pick_none = line!();
    println!("{:?} {} {} {pick_none}", vec![1], side!(), gridkit::side());
    println!("{} {} {}", pick!(), gridkit::pick!(), gridkit::picked());
    inner::run();
    Ok(())
}
