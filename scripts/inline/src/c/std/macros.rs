//! The print macros.

#[macro_export]
macro_rules! print {
    ($($arg:tt)*) => { $crate::io::print($crate::format_args!($($arg)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($arg:tt)*) => { $crate::io::print($crate::format_args!($($arg)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($arg:tt)*) => { $crate::io::eprint($crate::format_args!($($arg)*), "") };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($arg:tt)*) => { $crate::io::eprint($crate::format_args!($($arg)*), "\n") };
}

#[macro_export]
macro_rules! dbg {
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::eprintln!("{} = {:#?}", $crate::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),* $(,)?) => { ($($crate::dbg!($value)),*) };
}
