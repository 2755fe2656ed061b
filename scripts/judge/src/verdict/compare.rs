//! Holds an output against the expected one.

use crate::find::Site;
use crate::problem::{words, Problem};

/// What makes an output right. The default is the same text, but for CRLF, blanks at line ends and
/// blank lines at the end.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rule {
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    /// Whether only the words count, and not the white space between them.
    pub any_layout: bool,
}

/// Why an output is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Difference {
    /// It first differs in this line, at this byte of its own line and that of the expected one.
    /// All count from 0.
    At { line: usize, actual: usize, expected: usize },
    /// The layouts part first. These are the first words that differ, from 0; a missing one is empty.
    Word { index: usize, expected: String, actual: String },
    /// For this reason, which a checker gives.
    Rejected(String),
}

impl Rule {
    pub fn of(problem: &dyn Problem) -> Self {
        let entry = problem.entry();
        let tolerance = entry.facts.as_ref().and_then(|facts| facts.tolerance);
        Self { tolerance, any_layout: entry.site == Site::Boj }
    }

    /// The first thing that is wrong with `actual`.
    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        let in_lines = self.difference_in_lines(expected, actual)?;
        if !self.any_layout {
            return Some(in_lines);
        }
        let (index, want, got) = self.difference_in_words(expected, actual)?;
        // Unless the layout parts first, the lines point to the same word, and show it better.
        let starts = |text| word_starts(text).take(index + 1);
        if starts(expected).zip(starts(actual)).all(|(want, got)| want == got) {
            return Some(in_lines);
        }
        let [expected, actual] =
            [want, got].map(|word| format!("{:.40}", String::from_utf8_lossy(word)));
        Some(Difference::Word { index, expected, actual })
    }

    /// Whether the two have the same words, with other white space between them.
    pub fn only_layout_differs(self, expected: &[u8], actual: &[u8]) -> bool {
        self.difference_in_lines(expected, actual).is_some()
            && self.difference_in_words(expected, actual).is_none()
    }

    /// The index of the first words that do not match, and those words. A missing one is empty.
    fn difference_in_words<'a>(
        self,
        expected: &'a [u8],
        actual: &'a [u8],
    ) -> Option<(usize, &'a [u8], &'a [u8])> {
        let mut pairs = side_by_side(words(expected), words(actual)).enumerate();
        pairs.find_map(|(index, (want, got))| {
            (!self.same_piece(want, got)).then_some((index, want, got))
        })
    }

    fn difference_in_lines(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        if expected == actual {
            return None;
        }
        // A missing line counts as blank, which forgives blank lines at the end and only there.
        side_by_side(lines(expected), lines(actual)).enumerate().find_map(|(line, (want, got))| {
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
            let tolerance = self.tolerance?;
            let (want, got) = (number(expected)?, number(actual)?);
            let scale = want.abs().max(1.0);
            // Decimals are rounded as they are read, which must not push the bound itself out.
            let rounding = 2.0 * f64::EPSILON * want.abs().max(got.abs());
            Some((want - got).abs() <= tolerance * scale + rounding)
        };
        expected == actual || close() == Some(true)
    }
}

/// The lines of `text`, without their ends and the spaces and tabs before those.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        let last = line.iter().rposition(|byte| !b" \t".contains(byte));
        &line[..last.map_or(0, |last| last + 1)]
    })
}

/// The words of `line` and the runs of blanks between them.
pub fn pieces(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace())
}

/// Where each word begins: its line, and the blanks before it in that line.
fn word_starts(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    lines(text).enumerate().flat_map(|(number, line)| {
        let mut blanks: &[u8] = &[];
        pieces(line).filter_map(move |piece| {
            let before = std::mem::replace(&mut blanks, piece);
            (!piece[0].is_ascii_whitespace()).then_some((number, before))
        })
    })
}

/// The pairs of `left` and `right`, of which the shorter goes on with empty text.
fn side_by_side<'a>(
    mut left: impl Iterator<Item = &'a [u8]>,
    mut right: impl Iterator<Item = &'a [u8]>,
) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
    std::iter::from_fn(move || match (left.next(), right.next()) {
        (None, None) => None,
        (left, right) => Some((left.unwrap_or_default(), right.unwrap_or_default())),
    })
}

fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}
