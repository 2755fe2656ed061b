//! The JSON writer and parser.

use judge::json::{Json, MAX_DEPTH};
use tool::Rng;

const CHARS: [char; 12] = ['a', '"', '\\', '/', '\n', '\0', '<', '가', '😀', '\u{2028}', 'u', ' '];

fn random(rng: &mut Rng, depth: usize) -> Json {
    let text = |rng: &mut Rng| (0..rng.below(6)).map(|_| rng.pick(&CHARS)).collect();
    match rng.below(if depth == 0 { 4 } else { 6 }) {
        0 => Json::Null,
        1 => Json::Bool(rng.chance(50)),
        2 => Json::Number((rng.below(2001) as f64 - 1000.0) / 7.0),
        3 => Json::String(text(rng)),
        4 => Json::Array((0..rng.below(4)).map(|_| random(rng, depth - 1)).collect()),
        _ => Json::Object((0..rng.below(4)).map(|_| (text(rng), random(rng, depth - 1))).collect()),
    }
}

#[test]
fn what_is_written_reads_back_and_no_part_of_it_panics() {
    let mut rng = Rng::new(8259);
    for _ in 0..500 {
        let value = Json::Array(vec![random(&mut rng, 3)]);
        let text = value.to_string();
        assert!(!text.contains(['\n', '<']), "{text}");
        assert_eq!(Json::parse(&text), Ok(value));
        for (cut, _) in text.char_indices() {
            assert!(Json::parse(&text[..cut]).is_err(), "{}", &text[..cut]);
        }
    }
}

#[test]
fn every_spelling_is_read() {
    let value =
        Json::parse(r#" { "a" : [ -0.5E+1, 0, 1e-2 ] , "b":"\ud83d\ude00\ud83d\/\b\f\r\t" } "#);
    let value = value.unwrap();
    assert_eq!(value["a"], Json::Array(vec![(-5.0).into(), 0.0.into(), 0.01.into()]));
    assert_eq!(value["b"].as_str(), Some("😀\u{FFFD}/\x08\x0c\r\t"));
    assert_eq!(value["missing"]["deeper"], Json::Null);
}

#[test]
fn anything_else_is_refused() {
    let texts = r#"|01|1.|.5|+1|-|1e|1e999|NaN|tru|[1,]|[,1]|[1 2]|{"a"}|{a:1}|{"a":1,}|'a'|1 1"#;
    let strings = ["\"\n\"", r#""\x""#, r#""\u12""#, r#""\u+123""#, r#""\u가나""#];
    for text in texts.split('|').chain(strings) {
        assert!(Json::parse(text).is_err(), "{text}");
    }
    let error = Json::parse("[1;2]").unwrap_err();
    assert_eq!(error.to_string(), "byte 3: expected `,` or `]`, found ';'");
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(Json::parse(&nested(MAX_DEPTH)).is_ok());
    for depth in [MAX_DEPTH + 1, 1_000_000] {
        assert!(Json::parse(&nested(depth)).unwrap_err().to_string().contains("nesting"));
    }
}
