pub trait Make<T> {
    fn make(&self) -> T;
}
pub struct Hidden;
pub struct Pt;
#[derive(Debug)]
pub struct Other;
pub struct A;
pub struct Unneeded;
impl Hidden {
    pub fn show(&self) -> u8 {
        4
    }
}
impl Make<Hidden> for u8 {
    fn make(&self) -> Hidden {
        Hidden
    }
}
impl Make<Other> for Pt {
    fn make(&self) -> Other {
        Other
    }
}
impl Make<A> for u16 {
    fn make(&self) -> A {
        A
    }
}
impl Make<Unneeded> for u16 {
    fn make(&self) -> Unneeded {
        Unneeded
    }
}
