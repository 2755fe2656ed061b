struct Holder { gridkit: u8 }

fn gridkit() -> u8 { 50 }

mod own {
    mod gridkit {
        pub fn plain() -> u8 { 200 }
    }

    pub fn both() -> (u8, u8) { (gridkit::plain(), ::gridkit::plain()) }
}

mod whole {
    pub use gridkit;
    pub use ::gridkit as renamed;
}

fn main() {
    let first = gridkit();
    let gridkit = Holder { gridkit: gridkit::r#match(first) };
    println!("{} {}", gridkit.gridkit, r#gridkit::r#plain());
    println!("{:?} {}", own::both(), whole::gridkit::plain() + whole::renamed::plain());
}
