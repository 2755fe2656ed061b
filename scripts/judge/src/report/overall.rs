//! A verdict in a word.

use std::collections::BTreeMap;

use tool::Color;

use super::paint;
use crate::verdict::Verdict;

/// What the verdicts of one program come to.
pub struct Overall {
    /// That of the first failure, if there is one.
    pub code: &'static str,
    pub failing_case: Option<String>,
    /// How many cases were run.
    pub cases: usize,
    /// Whether anything at all was judged.
    pub has_a_verdict: bool,
    /// Whether this is the result on PyPy, after a time-out on CPython.
    pub on_pypy: bool,
}

impl Overall {
    pub const NOT_JUDGED: Self = Self::without_cases("NJ", false);
    pub const COMPILE_ERROR: Self = Self::without_cases("CE", true);

    const fn without_cases(code: &'static str, has_a_verdict: bool) -> Self {
        Self { code, failing_case: None, cases: 0, has_a_verdict, on_pypy: false }
    }

    pub fn is_accepted(&self) -> bool {
        self.code == Verdict::Accepted.code()
    }
}

/// A verdict's abbreviation in its colour, padded to `width`.
pub(super) fn painted(code: &str, width: usize) -> String {
    let color = match code {
        "AC" => Color::Green,
        "NJ" => Color::Yellow,
        _ => Color::Red,
    };
    paint(color, format!("{code:width$}"))
}

/// A verdict in BOJ's words.
pub(super) fn in_korean(code: &str) -> &'static str {
    match code {
        "AC" => "맞았습니다!!",
        "WA" => "틀렸습니다",
        "TLE" => "시간 초과",
        "MLE" => "메모리 초과",
        "OLE" => "출력 초과",
        "RE" => "런타임 에러",
        "CE" => "컴파일 에러",
        _ => "채점 불가",
    }
}

/// `55 AC, 3 WA`.
pub(super) fn counts<'a>(codes: impl Iterator<Item = &'a str>) -> String {
    let mut counts = BTreeMap::new();
    codes.for_each(|code| *counts.entry(code).or_insert(0) += 1);
    let counts = counts.iter().map(|(code, count)| format!("{count} {}", painted(code, 0)));
    Vec::from_iter(counts).join(", ")
}
