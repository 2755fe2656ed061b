//! What cannot be inlined, and what can only with a warning.

use std::fs;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{folder, inline, output_of, LIBRARY, PROGRAM};

const COMMAND: &str = "main.rs --lib lib.rs";

#[track_caller]
fn assert_refused(files: &[(&str, &str)], place: &str, reason: &str) {
    let dir = folder(&[&[("main.rs", PROGRAM), ("lib.rs", LIBRARY)], files].concat());
    let message = starts_with(format!("error: {place}: ")).and(contains(reason));
    inline(dir.path(), COMMAND).assert().code(1).stdout("").stderr(message);
}

#[test]
fn an_error_is_reported_at_the_users_own_line() {
    let main = "mod part;\nfn main() { part::run(); }";
    let part = "// One.\n\npub fn run() {\n    let _: bool = gridkit::answer();\n}";
    assert_refused(&[("main.rs", main), ("part.rs", part)], "part.rs:4", "expected `bool`");
    let lib = "/// Docs.\nfn unused() {}\n\npub fn answer() -> u8 { missing }";
    assert_refused(&[("lib.rs", lib)], "lib.rs:4", "`missing`");
}

#[test]
fn the_whole_message_is_shown_with_the_users_files_and_lines() {
    let main = "// One.\n// Two.\nmod part;\nfn main() { part::run(); }";
    let part = "pub fn run() {\n    let count = gridkit::answer();\n    count += 1;\n}";
    for detail in [
        "--> part.rs:3:5\n",
        "2 |     let count = gridkit::answer();\n",
        "3 |     count += 1;\n",
        "help: consider making this binding mutable",
    ] {
        assert_refused(&[("main.rs", main), ("part.rs", part)], "part.rs:3", detail);
    }
}

#[test]
fn what_is_private_to_the_library_stays_so() {
    assert_refused(&[("lib.rs", "pub(crate) fn answer() -> u8 { 1 }")], "main.rs:1", "private");
}

#[test]
fn a_lint_that_the_author_denies_is_an_error() {
    let main = format!("#![deny(dead_code)]\nfn idle() {{}}\n{PROGRAM}");
    assert_refused(&[("main.rs", &main)], "main.rs:2", "never used");
}

#[test]
fn another_dependency_is_refused() {
    let main = "\nuse rand::Rng;\nfn main() {}";
    assert_refused(&[("main.rs", main)], "main.rs:2", "only gridkit and std");
}

#[test]
fn a_missing_file_is_refused() {
    assert_refused(&[("lib.rs", "\nmod gone;")], "lib.rs:2", "neither gone.rs nor gone/mod.rs");
    let main = "fn main() {\n    print!(\"{}\", include_str!(\"gone.txt\"));\n}";
    assert_refused(&[("main.rs", main)], "main.rs:2", "no file gone.txt");
}

#[test]
fn a_variable_that_only_cargo_sets_is_refused() {
    let main = "fn main() { print!(env!(\"CARGO_MANIFEST_DIR\")); }";
    assert_refused(&[("main.rs", main)], "main.rs:1", "CARGO_MANIFEST_DIR");
}

#[test]
fn a_macro_whose_crate_is_both_crates_is_refused() {
    let lib = "#[macro_export] macro_rules! who {\n() => { crate::NAME } }
        pub const NAME: u8 = 1; pub fn mine() -> u8 { who!() }";
    let main = "pub const NAME: u8 = 2; fn main() { gridkit::who!(); gridkit::mine(); }";
    assert_refused(&[("main.rs", main), ("lib.rs", lib)], "lib.rs:2", "is `$crate` meant?");
}

#[test]
fn malformed_source_is_refused() {
    assert_refused(&[("lib.rs", "\nconst S: &str = \"open;\n")], "lib.rs:2", "string never ends");
    assert_refused(&[("lib.rs", "/* /* */")], "lib.rs:1", "comment never ends");
    assert_refused(&[("main.rs", "fn main() {\n(]}")], "main.rs:2", "found `]`");
    assert_refused(&[("main.rs", "\nfn main() {")], "main.rs:2", "never closed");
    assert_refused(&[("main.rs", "")], "main.rs:1", "`main` function not found");
}

#[test]
fn absurd_nesting_is_refused() {
    assert_refused(&[("main.rs", &"(".repeat(100_000))], "main.rs:1", "nested over 256 deep");
    assert_refused(&[("lib.rs", "#[path = \"lib.rs\"] mod again;")], "lib.rs:1", "contain itself");
    assert_refused(&[("lib.rs", "include!(\"lib.rs\");")], "lib.rs:1", "contain itself");
}

#[test]
fn a_legacy_encoding_is_refused_and_utf16_is_read() {
    let dir = folder(&[("lib.rs", LIBRARY)]);
    fs::write(dir.path().join("main.rs"), b"fn main() {}\n// \xc7\xd1\xb1\xdb").unwrap();
    inline(dir.path(), COMMAND).assert().code(1).stderr(contains("line 2 is not UTF-8"));

    let text = format!("\u{feff}// 한글\r\n{PROGRAM}");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(dir.path().join("main.rs"), bytes).unwrap();
    inline(dir.path(), COMMAND).assert().success().stdout(starts_with("// 한글\nfn main"));
}

#[test]
fn a_missing_compiler_is_named() {
    let dir = folder(&[("main.rs", PROGRAM), ("lib.rs", LIBRARY)]);
    let message = contains("no-such-rustc").and(contains("install Rust"));
    inline(dir.path(), COMMAND).env("RUSTC", "no-such-rustc").assert().code(1).stderr(message);
}

#[test]
fn if_pruning_breaks_the_build_everything_is_included() {
    // Only inference from the one `impl` leads to `Key`.
    let lib = "
        #[derive(Default)] pub struct Key;
        pub struct Door;
        impl std::ops::Add<Key> for Door { type Output = u8; fn add(self, _: Key) -> u8 { 42 } }
        fn spare() {}";
    let main = "fn main() { print!(\"{}\", gridkit::Door + Default::default()); }";
    let dir = folder(&[("main.rs", main), ("lib.rs", lib)]);
    let run = inline(dir.path(), COMMAND).assert().success().stdout(contains("fn spare"));
    let run = run.stderr(starts_with("warning: all of gridkit is included"));
    assert_eq!(output_of(std::str::from_utf8(&run.get_output().stdout).unwrap()), "42");
}

#[test]
fn what_depends_on_the_layout_gets_a_warning() {
    let dir = folder(&[("main.rs", "fn main() {\n    print!(file!());\n}")]);
    inline(dir.path(), "main.rs")
        .assert()
        .success()
        .stderr(starts_with("warning: main.rs:2: `file`"));
}

#[test]
fn a_rewritten_path_that_is_printed_gets_a_warning() {
    let lib = "#[macro_export] macro_rules! show { ($e:expr) => { print!(stringify!($e)) } }";
    let main = "fn main() {\ngridkit::show!(gridkit::A);\ngridkit::show!(crate::A); }";
    let dir = folder(&[("main.rs", main), ("lib.rs", lib)]);
    inline(dir.path(), COMMAND)
        .assert()
        .success()
        .stderr(starts_with("warning: main.rs:3: a path"));
}
