//! Why a case failed: the input, both outputs and where they differ.

use std::ops::Range;

use tool::Color;

use super::excerpt::{char_start, visible, Marks, Window};
use super::{milliseconds, paint, printable};
use crate::problem::Problem;
use crate::supervisor::{Limit, Limits, Outcome, MAX_FILES_MB};
use crate::verdict::compare::{lines, pieces};
use crate::verdict::{Difference, Judgement, Rule, Verdict};

/// How much of a word is quoted on each side of a difference.
const QUOTED_BYTES: usize = 20;
/// How many lines are shown of each end of standard error.
const STDERR_END_LINES: usize = 8;
const MAX_MESSAGE_CHARS: usize = 200;

/// The reason for a verdict, in one line. `AC` seldom needs one.
pub fn explain(judgement: &Judgement, limits: Limits) -> String {
    let Judgement { verdict, data, outcome, only_layout_differs, .. } = judgement;
    match verdict {
        Verdict::Accepted if *only_layout_differs => {
            "only white space differs, which the site allows".to_owned()
        }
        Verdict::Accepted => String::new(),
        Verdict::NotJudged if data.expected.is_some() => {
            "not judged: it differs from the expected output, and may be right too".to_owned()
        }
        Verdict::NotJudged => "not judged: there is no expected output".to_owned(),
        Verdict::RuntimeError(reason) | Verdict::WrongAnswer(Difference::Rejected(reason)) => {
            shortened(reason)
        }
        Verdict::Exceeded(limit) => exceeded(*limit, outcome, limits),
        &Verdict::WrongAnswer(Difference::At { line, actual, expected }) => {
            let want = line_of(data.expected.as_deref().unwrap_or_default(), line);
            let got = line_of(&outcome.output, line);
            let before = got.map_or(&[][..], |got| &got[..char_start(got, actual)]);
            let column = String::from_utf8_lossy(before).chars().count() + 1;
            // Where only one of two words goes on, both are quoted whole.
            let in_word = [(want, expected), (got, actual)].iter().any(|&(line, at)| {
                let around = line.and_then(|line| line.get(at.checked_sub(1)?..=at));
                around.is_some_and(|around| pieces(around).count() == 1)
            });
            let (want, got) = (quote(want, expected, in_word), quote(got, actual, in_word));
            let only = if *only_layout_differs { "only white space differs; " } else { "" };
            format!("{only}line {}, column {column}: expected {want}, found {got}", line + 1)
        }
    }
}

fn exceeded(limit: Limit, outcome: &Outcome, limits: Limits) -> String {
    match limit {
        Limit::CpuTime => format!(
            "over the time limit of {} ms",
            limits.time.mul_f64(outcome.stretch).as_millis()
        ),
        Limit::WallTime => {
            format!("still not done after {}; is it asleep or waiting?", milliseconds(outcome.wall))
        }
        Limit::Memory => format!("needs more than the memory limit of {} MB", limits.memory_mb),
        Limit::Files => format!("wrote more than {MAX_FILES_MB} MB to files"),
        Limit::Output => format!("wrote more than {} bytes", outcome.output.len()),
    }
}

/// Line `index` of `text`, unless only blank lines are left there.
fn line_of(text: &[u8], index: usize) -> Option<&[u8]> {
    let line = lines(text).nth(index)?;
    lines(text).skip(index).any(|line| !line.is_empty()).then_some(line)
}

/// What stands at byte `at` of `line`, or with `in_word` just before it.
fn quote(line: Option<&[u8]>, at: usize, in_word: bool) -> String {
    let Some(line) = line else { return "the end of the output".to_owned() };
    let Some(piece) = spans(line).find(|span| span.end > at - usize::from(in_word)) else {
        return if line.is_empty() { "a blank line" } else { "the end of the line" }.to_owned();
    };
    let start = char_start(line, at.saturating_sub(QUOTED_BYTES)).max(piece.start);
    let end = char_start(line, at + QUOTED_BYTES).min(piece.end);
    let cut = |is_cut| if is_cut { "..." } else { "" };
    format!("`{}{}{}`", cut(start > piece.start), visible(&line[start..end]), cut(end < piece.end))
}

fn spans(line: &[u8]) -> impl Iterator<Item = Range<usize>> + '_ {
    pieces(line).scan(0, |at, piece| {
        *at += piece.len();
        Some(*at - piece.len()..*at)
    })
}

/// The input, the outputs and standard error. `whole_input` tells how to get an input that is cut.
pub fn evidence(judgement: &Judgement, problem: &dyn Problem, whole_input: &str) -> String {
    let rule = Rule::of(problem);
    let Judgement { verdict, data, outcome, .. } = judgement;
    let heading = |text: &str| paint(Color::Bold, text) + "\n";
    let unmarked = |_, _: &[u8]| Marks::default();

    let top = Window::around(0, 0);
    let mut text = if top.holds(&data.input) {
        heading("input")
    } else {
        heading(&format!("input (shortened; {})", printable(whole_input)))
    };
    text += &top.show(&data.input, unmarked);

    let expected = data.expected.as_deref().unwrap_or_default();
    let (expected_shown, actual_shown) = match *verdict {
        Verdict::WrongAnswer(Difference::At { line, actual, .. }) => {
            let window = Window::around(line, actual);
            let want = |index| lines(expected).nth(index).unwrap_or_default();
            let got = |index| lines(&outcome.output).nth(index).unwrap_or_default();
            let blanks_only = |index, line: &[u8]| Marks {
                blanks: differences(rule, line, got(index)).blanks,
                ranges: Vec::new(),
            };
            let marks = |index, line: &[u8]| differences(rule, want(index), line);
            (window.show(expected, blanks_only), window.show(&outcome.output, marks))
        }
        _ => (top.show(expected, unmarked), top.show(&outcome.output, unmarked)),
    };
    if data.expected.is_some() {
        let several = problem.has_checker();
        text += &heading(if several { "expected (any right answer will do)" } else { "expected" });
        text += &expected_shown;
    }
    text += &(heading("actual") + &actual_shown);
    if !outcome.stderr.trim().is_empty() {
        text += &(heading("standard error") + &both_ends(&outcome.stderr, STDERR_END_LINES));
    }
    text
}

/// The cells of `actual` that differ, or where the lines part if they are not rows of one shape.
fn differences(rule: Rule, expected: &[u8], actual: &[u8]) -> Marks {
    let Some((want_at, got_at)) = rule.first_mismatch(expected, actual) else {
        return Marks::default();
    };
    let is_blank = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_whitespace);
    let blanks = is_blank(expected.get(want_at)) || is_blank(actual.get(got_at));
    let ranges = match (pieces(expected).count(), pieces(actual).count()) {
        (1, 1) if expected.len() == actual.len() => (0..actual.len())
            .filter(|&at| expected[at] != actual[at])
            .map(|at| char_start(actual, at)..at + 1)
            .collect(),
        (want, got) if want == got && want > 1 => (pieces(expected).zip(spans(actual)))
            .filter(|(want, got)| !rule.same_piece(want, &actual[got.clone()]))
            .map(|(_, got)| got)
            .collect(),
        _ => std::iter::once(char_start(actual, got_at)..got_at + 1).collect(),
    };
    Marks { ranges, blanks }
}

/// The first and the last `count` lines of a program's or a compiler's messages, indented.
pub(super) fn both_ends(messages: &str, count: usize) -> String {
    let mut lines: Vec<&str> = messages.trim_matches(['\n', '\r']).lines().collect();
    if lines.len() > 2 * count + 1 {
        lines.splice(count..lines.len() - count, ["..."]);
    }
    lines
        .into_iter()
        .map(|line| format!("    {}", shortened(line)).trim_end().to_owned() + "\n")
        .collect()
}

/// Someone else's line, fit to print.
pub(super) fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_MESSAGE_CHARS) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}
