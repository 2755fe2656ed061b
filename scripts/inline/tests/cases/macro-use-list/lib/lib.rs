pub mod a {
    pub fn f() -> String {
        format!("{:?}", std::vec![2])
    }
}
pub mod b {
    #[macro_export]
    macro_rules! vec {
        ($e:expr) => {
            [$e, $e]
        };
    }
    #[macro_export]
    macro_rules! println {
        ($e:expr) => {
            ::std::println!("<{}>", $e)
        };
    }
}
