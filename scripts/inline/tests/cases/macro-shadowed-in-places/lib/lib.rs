#[macro_export]
macro_rules! n {
    () => {
        2
    };
}
