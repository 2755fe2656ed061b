pub mod a {
    pub struct Board(pub u8);
    impl Board {
        pub fn new() -> Self { Board(helper()) }
        pub fn get(&self) -> u8 { self.0 }
    }
    fn helper() -> u8 { 1 }
    pub fn solve() -> u8 { 10 }
}

pub mod b {
    pub struct Queue(pub u8);
    impl Queue {
        pub fn new() -> Self { Queue(unneeded_by_new()) }
        pub fn get(&self) -> u8 { unneeded_by_get() }
    }
    fn unneeded_by_new() -> u8 { 2 }
    fn unneeded_by_get() -> u8 { 2 }
    fn helper() -> u8 { unneeded_by_helper() }
    fn unneeded_by_helper() -> u8 { 2 }
    pub fn solve() -> u8 { helper() }
}

pub use b::solve as unneeded_solve;
pub use b::solve;
