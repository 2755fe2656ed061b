pub mod r#type;
pub fn r#other() -> i32 {
    4
}
#[macro_export]
macro_rules! r#try {
    ($e:expr) => {
        $e + $crate::r#other()
    };
}
