//! Holds an output against the expected one.

use judge_data::grids::Checker;

/// What makes an output right.
#[derive(Debug, Clone, Copy)]
pub enum Rule {
    /// The same text, but for CRLF, spaces at line ends and blank lines at the end.
    Exact,
    /// The same, but a number may have this absolute or relative error.
    Within(f64),
    /// Several outputs are right, and this function knows them.
    Checker(Checker),
}

/// Why an output is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Difference {
    /// It first differs in this line, at this byte of its own line and that of the expected one.
    /// All count from 0.
    At { line: usize, actual: usize, expected: usize },
    /// The checker says so.
    Rejected(String),
}

impl Rule {
    /// The first thing that is wrong with `actual`.
    pub fn difference(self, input: &[u8], expected: &[u8], actual: &[u8]) -> Option<Difference> {
        if let Self::Checker(check) = self {
            let fault = check(&String::from_utf8_lossy(input), &String::from_utf8_lossy(actual));
            return fault.err().map(|fault| Difference::Rejected(fault.to_string()));
        }
        if expected == actual {
            return None;
        }
        // A missing line counts as blank, which forgives blank lines at the end and only there.
        let (mut expected, mut actual) = (lines(expected), lines(actual));
        let pairs = std::iter::from_fn(|| match (expected.next(), actual.next()) {
            (None, None) => None,
            (want, got) => Some((want.unwrap_or_default(), got.unwrap_or_default())),
        });
        pairs.enumerate().find_map(|(line, (want, got))| {
            let (expected, actual) = self.first_mismatch(want, got)?;
            Some(Difference::At { line, actual, expected })
        })
    }

    /// Where two lines part: the offsets of the first pieces that do not match.
    pub fn first_mismatch(self, expected: &[u8], actual: &[u8]) -> Option<(usize, usize)> {
        if expected == actual {
            return None;
        }
        let (mut want_at, mut got_at) = (0, 0);
        for (want, got) in pieces(expected).zip(pieces(actual)) {
            if !self.same_piece(want, got) {
                let common = want.iter().zip(got).take_while(|(a, b)| a == b).count();
                return Some((want_at + common, got_at + common));
            }
            want_at += want.len();
            got_at += got.len();
        }
        (want_at < expected.len() || got_at < actual.len()).then_some((want_at, got_at))
    }

    /// Whether two words, or two runs of blanks, match.
    pub fn same_piece(self, expected: &[u8], actual: &[u8]) -> bool {
        let close = || {
            let Self::Within(tolerance) = self else { return None };
            let (want, got) = (number(expected)?, number(actual)?);
            let scale = want.abs().max(1.0);
            // Decimals are rounded as they are read, which must not push the bound itself out.
            let rounding = 2.0 * f64::EPSILON * want.abs().max(got.abs());
            Some((want - got).abs() <= tolerance * scale + rounding)
        };
        expected == actual || close() == Some(true)
    }
}

/// The lines of `text`, without their ends and the spaces before those.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        &line[..line.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
    })
}

/// The words of `line` and the runs of blanks between them.
pub fn pieces(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace())
}

fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}
