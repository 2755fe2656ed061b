//! Tables and arrays. Strings and plain keys are tested through the facts files.

use tool::toml::parse;
use tool::Rng;

const MANIFEST: &str = r#"
[package] # A comment
description = """one \
    line"""
edition.workspace = true

[target.'cfg(unix)' . dependencies]
"a" = { features = ["x]", 'y'], optional = false }

[[bin]]
list = [ # Another
    1,
    [],
]
"#;

#[test]
fn every_value_gets_its_line_and_its_full_key() {
    let expected = [
        "2 package Group",
        r#"3 package.description Text("one line")"#,
        r#"5 package.edition.workspace Bare("true")"#,
        "7 target.cfg(unix).dependencies Group",
        "8 target.cfg(unix).dependencies.a Group",
        "8 target.cfg(unix).dependencies.a.features Group",
        r#"8 target.cfg(unix).dependencies.a.features Text("x]")"#,
        r#"8 target.cfg(unix).dependencies.a.features Text("y")"#,
        r#"8 target.cfg(unix).dependencies.a.optional Bare("false")"#,
        "10 bin Group",
        "11 bin.list Group",
        r#"12 bin.list Bare("1")"#,
        "13 bin.list Group",
    ];
    for text in [MANIFEST.to_owned(), MANIFEST.replace('\n', "\r\n")] {
        let entries = parse(&text).unwrap().into_iter();
        let found = entries.map(|it| format!("{} {} {:?}", it.line, it.key, it.value));
        assert_eq!(Vec::from_iter(found), expected);
    }
}

#[test]
fn broken_brackets_are_refused_on_their_line() {
    for (text, line, message) in [
        ("\n[a", 2, "expected `key = value`, found `[a`"),
        ("a = ['b'\n'c']", 2, "expected `,` or `]`, found `'c']`"),
        ("a = { b = 1 ]", 1, "expected `,` or `}`, found `]`"),
        (&format!("a = {}", "[".repeat(100_000)), 1, "expected brackets at most 32 deep"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.line == line && error.message.starts_with(message), "{error:?}");
    }
}

#[test]
fn a_damaged_document_is_read_or_refused_on_one_of_its_lines() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let (mut text, start) = (MANIFEST.to_owned(), rng.below(MANIFEST.len() - 2));
        let damage = rng.pick(&["", "[", "]", "{", "}", ",", ".", "'", "\"", "\\", "\n", "한"]);
        text.replace_range(start..start + rng.below(3), damage);
        if let Err(error) = parse(&text) {
            assert!(error.line <= text.split('\n').count() && !error.message.contains('\n'));
        }
    }
}
