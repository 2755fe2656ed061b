//! `cargo inline`.

fn main() -> std::process::ExitCode {
    inline::main(std::env::args_os().skip(1))
}
