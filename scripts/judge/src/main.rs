//! `cargo judge`. The manual is scripts/README.md.

fn main() -> std::process::ExitCode {
    judge::main()
}
