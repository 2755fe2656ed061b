pub fn used() -> u8 { 1 }
pub fn for_debugging() -> u8 { helper() }
pub fn only_imported() {}
fn helper() -> u8 { 2 }

pub mod other {
    pub fn used() -> u8 { unneeded_helper() }
    fn unneeded_helper() -> u8 { 3 }
}
