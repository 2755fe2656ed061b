//! A line of the user's file, as a stack trace names it.

use crate::program::Origin;
use crate::verdict::{Judgement, Verdict};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    /// The line of `source` whose number starts `text`, if there is one.
    pub fn at_start_of(text: &str, source: &[u8]) -> Option<Self> {
        let number: usize = text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let line = source.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
        Some(Self { number, text: String::from_utf8_lossy(line).into_owned() })
    }

    /// The innermost line of the user's own in the stack trace that `messages` hold.
    pub fn innermost(messages: &str, origin: &Origin) -> Option<Self> {
        let frames = origin.frames.as_ref()?;
        let places = Vec::from_iter(messages.split(&frames.marker).skip(1));
        let mut lines =
            places.into_iter().filter_map(|rest| Self::at_start_of(rest, &origin.source));
        if frames.innermost_last {
            lines.next_back()
        } else {
            lines.next()
        }
    }
}

/// Where a program in Python, Java, Kotlin or JavaScript has crashed.
pub fn crash_line(judged: &Judgement, origin: &Origin) -> Option<Line> {
    let has_crashed = matches!(judged.verdict, Verdict::RuntimeError(_));
    // What comes before the trace may name lines too, as a warning does.
    let stderr = &judged.outcome.stderr;
    let trace = stderr.rfind("Exception in thread").map_or(&stderr[..], |start| &stderr[start..]);
    let is_trace =
        ["Traceback", "Exception in thread", "\nNode.js v"].iter().any(|it| trace.contains(it));
    Line::innermost(trace, origin).filter(|_| has_crashed && is_trace)
}
