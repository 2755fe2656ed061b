#[macro_export]
macro_rules! note { () => { include_str!("note.txt") }; }

#[macro_export]
macro_rules! loud_note { () => { $crate::note!().to_uppercase() }; }

pub fn own_note() -> &'static str { include_str!("note.txt") }
