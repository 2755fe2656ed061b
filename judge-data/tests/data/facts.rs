//! Reading and writing `problem.toml`.

use judge_data::{Facts, Store};
use std::path::Path;
use tool::Rng;

const LIMITS: &str = "time_limit_ms = 2_000\nmemory_limit_mb = 256\n";

fn parse(bytes: impl AsRef<[u8]>) -> Result<Facts, String> {
    Facts::parse(bytes.as_ref(), Path::new("f.toml")).map_err(|error| error.to_string())
}

#[test]
fn reads_every_kind_of_value() {
    let facts = parse(format!(
        r#"# A comment
        {LIMITS}
        title_ko="토마\uD1A0 # \"1\"\t\\" # another
        title_en = 'C:\new'
        checker = "sudoku"
        tolerance = 1e-6#close
        rules_ko = """
하나 "둘""""
        rules_en = '''one\n
'two''''"#
    ))
    .unwrap();
    assert_eq!((facts.time_limit_ms, facts.memory_limit_mb), (2000, 256));
    assert_eq!((facts.title(), facts.title_en.as_str()), ("토마토 # \"1\"\t\\", r"C:\new"));
    assert_eq!((facts.checker.as_deref(), facts.tolerance), (Some("sudoku"), Some(1e-6)));
    assert_eq!(facts.rules_ko, "하나 \"둘\"");
    assert_eq!(facts.rules_en, "one\\n\n'two'");
    assert_eq!(facts.link, "");
}

#[test]
fn reads_what_windows_editors_save() {
    let plain = format!("{LIMITS}rules_ko = '''\n한 줄\n두 줄\n'''\n");
    let windows = format!("\u{FEFF}{}", plain.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(windows).unwrap(), parse(&plain).unwrap());
    assert_eq!(parse(utf16).unwrap(), parse(&plain).unwrap());
}

#[test]
fn an_error_names_the_line_and_the_fault() {
    let faults: [(&[u8], &str); 15] = [
        (b"ruby_time_limit_ms = 5", "one of python, pypy, java, kotlin, node, found `ruby`"),
        (b"extra_time = no", "expected true or false for extra_time, found `no`"),
        (b"[limits]", "rules_ko or rules_en, found `limits`"),
        (b"technique = ['BFS']", "for technique, found a table or an array"),
        (b"link: 'a'", "expected `key = value`, found `link: 'a'`"),
        (b"title = 'a'", "rules_ko or rules_en, found `title`"),
        (b"link = a.b", "expected text in quotes for link, found `a.b`"),
        (b"link =", "expected text in quotes for link, found nothing"),
        (b"link = 'a' b", "expected the end of the line, found `b`"),
        (b"link = \"a\nb\"", "the text that starts here has no closing \""),
        (b"link = '''a\n\n", "the text that starts here has no closing '''"),
        (br#"link = "C:\Users""#, r#"(a backslash), found `\Users"`"#),
        (b"tolerance = nan", "expected a number such as 1e-6 for tolerance, found `nan`"),
        (b"time_limit_ms = 5", "time_limit_ms is already set on line 1"),
        (b"link = '\xC5\xE4\xB8\xB6'", "found another encoding; save it as UTF-8"),
    ];
    for (line, message) in faults {
        let error = parse([LIMITS.as_bytes(), line].concat()).unwrap_err();
        assert!(error.starts_with("f.toml:3: ") && error.ends_with(message), "{error}");
    }
}

#[test]
fn both_limits_are_needed_and_bounded() {
    assert_eq!(parse("").unwrap_err(), "f.toml: expected a line like `time_limit_ms = 1000`");
    assert!(parse("time_limit_ms = 1").unwrap_err().contains("memory_limit_mb"));
    for value in ["0", "-1", "1.5", "1000001", "'1000'", "1 s"] {
        let error = parse(format!("time_limit_ms = {value}")).unwrap_err();
        assert!(error.starts_with("f.toml:1: expected a whole number from 1 to"), "{error}");
    }
}

fn awkward_text(rng: &mut Rng) -> String {
    let pieces = ["\"", "\"\"\"", "'''", "\\", "\\u", "\n", "\r", "\0", "#", "=", " ", "a", "한"];
    (0..rng.below(8)).map(|_| rng.pick(&pieces)).collect()
}

#[test]
fn any_text_survives_writing_and_reading() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let mut facts = parse(LIMITS).unwrap();
        facts.title_ko = awkward_text(&mut rng);
        facts.link = awkward_text(&mut rng);
        facts.rules_en = awkward_text(&mut rng);
        facts.checker = rng.chance(50).then(|| awkward_text(&mut rng));
        facts.tolerance = rng.pick(&[None, Some(0.0), Some(0.25), Some(1e-9)]);
        (facts.technique, facts.level) = (awkward_text(&mut rng), awkward_text(&mut rng));
        (facts.set, facts.order) = (awkward_text(&mut rng), rng.pick(&[None, Some(7)]));
        facts.extra_time = rng.pick(&[None, Some(false), Some(true)]);
        facts.language_time_limit_ms.extend(rng.pick(&[None, Some(("python", 1300))]));
        facts.language_memory_limit_mb.extend(rng.pick(&[None, Some(("java", 448))]));
        assert_eq!(parse(facts.to_toml()), Ok(facts));
    }
}

#[test]
fn a_damaged_file_is_read_or_refused_in_one_line() {
    let mut rng = Rng::new(2);
    let whole = Store::BuiltIn.file("p6007", Facts::FILE).unwrap().unwrap();
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        let start = rng.below(bytes.len());
        let end = rng.within(start..=bytes.len());
        bytes.splice(start..end, awkward_text(&mut rng).into_bytes());
        if let Err(error) = parse(bytes) {
            assert!(error.starts_with("f.toml:") && !error.contains('\n'), "{error}");
        }
    }
}

#[test]
fn the_exercises_have_titles_links_and_rules_in_both_languages() {
    for number in 6001..=6094 {
        let facts = Store::BuiltIn.facts(&format!("p{number}")).unwrap();
        assert_eq!(facts.link, format!("https://codeup.kr/problem.php?id={number}"));
        assert!(!facts.title_ko.is_ascii() && !facts.title_en.is_empty(), "p{number}");
        assert!(
            facts.rules_ko.contains("출력:") && facts.rules_en.contains("Output:"),
            "p{number}"
        );
    }
}
