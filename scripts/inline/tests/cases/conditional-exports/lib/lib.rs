#[cfg(windows)]
#[macro_export]
macro_rules! win {
    () => {};
}
#[cfg(target_os = "none")]
mod m {
    #[macro_export]
    macro_rules! bare {
        () => {};
    }
}
#[cfg_attr(any(unix, windows), macro_export)]
macro_rules! both {
    () => {
        println!("both")
    };
}
