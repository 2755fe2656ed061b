use crate::for_seeds;
use gridkit::{Input, Result};
use judge_data::Rng;
use std::io::{self, Read};

/// Hands its bytes over in pieces of random size, as a pipe may.
struct Pieces<'a>(&'a [u8], Rng, usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.within(1..=self.2).min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

/// A terminal at which nothing more is typed.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("waited for more input");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

fn refusal<T>(bytes: impl AsRef<[u8]>, read: fn(&mut Input) -> Result<T>) -> String {
    read(&mut Input::new(bytes.as_ref())).err().expect("an error").to_string()
}

#[test]
fn any_blanks_encoding_and_pieces_give_the_same_words() {
    for_seeds(300, |rng| {
        let words: Vec<_> = (0..20).map(|_| rng.pick(&["7", "-12", "가나", "🧩", "é"])).collect();
        let blanks = [" ", "\t", "\n", "\r\n", " \n\n", "\u{A0}", "\u{3000}", "\u{200B} "];
        let text: String = words.iter().flat_map(|word| [rng.pick(&blanks), word]).collect();
        let bytes = match rng.below(4) {
            0 => utf16(&text, u16::to_le_bytes),
            1 => utf16(&text, u16::to_be_bytes),
            2 => format!("\u{FEFF}{text}").into_bytes(),
            _ => text.into_bytes(),
        };
        let mut input = Input::new(Pieces(&bytes, rng.clone(), 5));
        words.iter().for_each(|word| assert_eq!(input.word().unwrap(), *word));
        assert!(input.word().is_err());
    });
}

#[test]
fn small_ints_give_the_values_and_errors_of_reading_one_by_one() {
    for_seeds(600, |rng| {
        let (count, oddness) = (rng.pick(&[1, 2, 9, 100, 2500]), rng.pick(&[30, 3000, 100_000]));
        let odd = [
            "-", "--1", "1-", "-1-1", "01", "+1", "-0", "2", "-9", "11", "x", "/", "\t", "\u{A0}",
            ",",
        ];
        let mut text = String::new();
        for _ in 0..count + rng.below(3) - 1 {
            text +=
                if rng.below(oddness) == 0 { rng.pick(&odd) } else { rng.pick(&["0", "1", "-1"]) };
            text += rng.pick(&[" ", " ", " ", " ", " ", "\n", " \r\n", "      "]);
        }
        let range = rng.pick(&[-1, -9, i8::MIN])..=rng.pick(&[1, 9, i8::MAX]);
        let mut slow = Input::new(text.as_bytes());
        let mut fast = Input::new(Pieces(text.as_bytes(), rng.clone(), rng.pick(&[7, 9000])));
        let expected = slow.grid_with(1, count, |input| input.int_in(range.clone()));
        let mut cells = vec![0; count];
        let read = fast.small_ints(&mut cells, range).map(|()| cells);
        assert_eq!(read, expected.map(|grid| grid.cells().to_vec()));
        assert_eq!(fast.unexpected("the same token"), slow.unexpected("the same token"));
        assert_eq!(fast.word(), slow.word());
    });
}

#[test]
fn nothing_is_read_past_the_line_of_the_last_value() {
    let typed = |text: &'static str| Input::new(text.as_bytes().chain(Silence));
    assert_eq!(typed("1 2\n").ints(), Ok([1, 2]));
    assert_eq!(typed(" \n").character_or_space(), Ok(' '));
    assert_eq!(typed("a b\n").sentence().unwrap(), "a b");
    assert_eq!(typed("1 0\n0 1\n").int_grid(2, 2, 0..=1).unwrap().cells(), [1, 0, 0, 1]);
    assert_eq!(typed("ab\n").letter_grid(1, 2, "ab").unwrap().cells(), b"ab");
}

#[test]
fn a_sentence_keeps_its_spaces_and_may_be_empty() {
    let after_count = |text: &str| {
        let mut input = Input::new(text.as_bytes());
        input.int().and_then(|_| input.sentence()).map_err(|error| error.to_string())
    };
    assert_eq!(after_count("3\n\n\t a \r\n").unwrap(), "\t a ");
    assert_eq!(after_count("3\r\n\r\n").unwrap(), "");
    let ends_early = "line 2: expected a line of text, found the end of the input";
    assert_eq!(after_count("3\n").unwrap_err(), ends_early);
    assert_eq!(
        after_count("3 a").unwrap_err(),
        r#"line 1: expected the end of the line, found " a""#
    );
}

#[test]
fn hex_takes_one_sign_and_one_prefix() {
    let hex = |text: &str| Input::new(text.as_bytes()).hex().ok();
    assert_eq!(
        ["fF", "-0Xff", "+0", "-8000000000000000"].map(hex),
        [255, -255, 0, i64::MIN].map(Some)
    );
    assert_eq!(
        ["", "-", "0x", "--1", "0x-1", "0x0x1", "g", "8000000000000000"].map(hex),
        [None; 8]
    );
}

#[test]
fn errors_name_the_line_what_was_expected_and_what_was_found() {
    let lone_surrogate = [utf16("1\n", u16::to_le_bytes), vec![0, 0xD8, b'1', 0]].concat();
    let refusals = [
        refusal("1\n\n", |input| input.ints::<2>()),
        refusal(b"\n\xB0\xA1", |input| input.word()),
        refusal(b"\xEA\xB0", |input| input.word()),
        refusal(lone_surrogate, |input| input.ints::<2>()),
        refusal("10000 10000", |input| input.size()),
        refusal("ab\na가", |input| input.letter_grid(2, 2, "ab")),
        refusal("ab\naba", |input| input.letter_grid(2, 2, "ab")),
        refusal("1:", |input| input.fields::<2>(':')),
        refusal("\x1B[2J", |input| input.int()),
    ];
    let expected = [
        "line 3: expected a 64-bit integer, found the end of the input",
        "line 2: expected UTF-8 text, found byte 0xB0",
        "line 1: expected UTF-8 text, found byte 0xEA",
        "line 2: expected readable input, found broken UTF-16",
        r#"line 1: expected an integer from 1 to 5000, found "10000""#,
        r#"line 2: expected one of "ab", found '가' in column 2"#,
        r#"line 2: expected a row of 2 characters, found "aba""#,
        r#"line 1: expected 2 parts joined by ':', found "1:""#,
        r#"line 1: expected a 64-bit integer, found "\u{1b}[2J""#,
    ];
    assert_eq!(refusals, expected);
}

#[test]
fn an_endless_stream_is_refused() {
    for byte in [b'1', b' '] {
        let error = Input::new(io::repeat(byte)).int_grid(9, 9, 0..=1).unwrap_err();
        assert!(error.to_string().contains("at most 1 MiB"), "{error}");
    }
}
