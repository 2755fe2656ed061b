//! Forbids what the library does.
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs)]

mod part {
    pub(crate) fn value() -> i32 { super::BASE + crate::BASE }
}

const BASE: i32 = -2;

fn main() -> std::process::ExitCode {
    println!("{} {}", gridkit::first(&gridkit::lower([4, 5])), gridkit::magnitude(part::value()));
    std::process::ExitCode::SUCCESS
}
