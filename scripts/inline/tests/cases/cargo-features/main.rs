fn main() {
    println!("{} {} {}", gridkit::speed(), gridkit::is_slow(), cfg!(feature = "fast"));
}
