use std::ops::Deref;

pub struct Stack(pub Vec<u8>);

impl Stack {
    pub fn len(&self) -> usize { 100 }
    pub(crate) fn label(&self) -> &'static str { "private" }
    pub fn own_label(&self) -> &'static str { self.label() }
    pub fn unneeded_peek(&self) -> u8 { 0 }
}

impl Deref for Stack {
    type Target = Vec<u8>;
    fn deref(&self) -> &Vec<u8> { &self.0 }
}

pub struct Count(pub u32);

impl Iterator for Count {
    type Item = u32;
    fn next(&mut self) -> Option<u32> { self.0 = self.0.checked_sub(1)?; Some(self.0) }
    fn nth(&mut self, _: usize) -> Option<u32> { Some(77) }
    fn size_hint(&self) -> (usize, Option<usize>) { (1, None) }
}

pub trait Kind {
    const RANK: u8 = 0;
    fn kind(&self) -> &'static str { "default" }
    fn rank(&self) -> u8 { Self::RANK }
    fn unneeded_size(&self) -> usize;
}

impl Kind for str { fn unneeded_size(&self) -> usize { 0 } }
impl Kind for String {
    const RANK: u8 = 9;
    fn kind(&self) -> &'static str { "owned" }
    fn unneeded_size(&self) -> usize { 1 }
}

pub struct UnneededQueue;

impl UnneededQueue {
    pub fn len(&self) -> usize { unneeded_zero() }
}

fn unneeded_zero() -> usize { 0 }
