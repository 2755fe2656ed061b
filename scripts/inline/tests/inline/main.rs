//! Tests of `cargo inline`.

#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod archive;
mod c;
mod cases;
mod clipboard;
mod command;
mod refusals;
mod submissions;
mod support;
