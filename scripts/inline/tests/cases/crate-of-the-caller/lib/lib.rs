pub fn who() -> &'static str {
    "library"
}
#[macro_export]
macro_rules! outer {
    () => {
        $crate::inner!()
    };
}
#[macro_export]
macro_rules! inner {
    () => {
        crate::who()
    };
}
#[macro_export]
macro_rules! record {
    ($n:ident) => {
        pub(crate) struct $n(pub(crate) i32);
    };
}
record!(Q);
pub fn q() -> i32 {
    Q(2).0
}
