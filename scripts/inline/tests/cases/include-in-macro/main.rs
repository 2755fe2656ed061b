fn main() {
    print!("{}{}", gridkit::loud_note!(), gridkit::own_note());
}
