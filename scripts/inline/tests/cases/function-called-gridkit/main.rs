use gridkit::gridkit;

fn main() {
    'gridkit: loop {
        println!("{} {}", gridkit(), gridkit::gridkit());
        break 'gridkit;
    }
}
