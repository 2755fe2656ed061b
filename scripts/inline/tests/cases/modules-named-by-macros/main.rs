macro_rules! modules {
    ($(mod $name:ident;)*) => { $(mod $name;)* };
}

modules! { mod part; }

fn main() {
    println!("{}", part::sum());
}
