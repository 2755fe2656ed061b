//! `--lang c`: the C file behaves as the Rust program does.
