fn main() {
    #[cfg(windows)]
    gridkit::win!();
    #[cfg(target_os = "none")]
    gridkit::bare!();
    gridkit::both!();
}
