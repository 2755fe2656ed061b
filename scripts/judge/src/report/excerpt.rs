//! A screenful of a text that may be huge, binary or full of invisible characters.

use std::ops::Range;

use tool::Color;

use super::{counted, paint, translated};
use crate::verdict::compare::lines;

/// Enough for the largest board that is printed whole.
const MAX_LINES: usize = 28;
const MAX_LINE_BYTES: usize = 96;

/// What to point out in one line.
#[derive(Default)]
pub struct Marks {
    /// The bytes to underline. A range at the line's end marks what is missing there.
    pub ranges: Vec<Range<usize>>,
    /// Whether spaces are to be drawn.
    pub blanks: bool,
}

/// The part of a text that is shown.
pub struct Window {
    lines: Range<usize>,
    bytes: Range<usize>,
}

impl Window {
    /// The top left corner if that holds the place, and otherwise the place's surroundings.
    pub fn around(line: usize, byte: usize) -> Self {
        let span = |at: usize, size: usize| {
            let start = if at < size - 2 { 0 } else { at - size / 4 };
            start..start + size
        };
        Self { lines: span(line, MAX_LINES), bytes: span(byte, MAX_LINE_BYTES) }
    }

    /// Whether all of `text` fits.
    pub fn holds(&self, text: &[u8]) -> bool {
        let fits = |(index, line): (_, &[u8])| {
            self.lines.contains(&index) && self.bytes.start == 0 && line.len() <= self.bytes.end
        };
        lines(text).enumerate().all(fits)
    }

    /// The lines of `text` in this window, numbered, each with the marks that `marks` gives it.
    pub fn show(&self, text: &[u8], marks: impl Fn(usize, &[u8]) -> Marks) -> String {
        let total = lines(text).count();
        let width = self.lines.end.min(total).to_string().len() + 2;
        let aside = |text: String| paint(Color::Dim, format!("{:width$} ({text})", "")) + "\n";
        let mut shown = String::new();
        if total == 0 {
            shown += &aside(translated("nothing", "없음").to_owned());
        } else if self.lines.start > 0 {
            let before = self.lines.start.min(total);
            shown += &aside(translated(
                counted(before, "line") + " before",
                format!("앞의 {before}줄 생략"),
            ));
        }
        for (index, line) in lines(text).enumerate().take(self.lines.end).skip(self.lines.start) {
            let (glyphs, carets) = self.draw(line, &marks(index, line));
            shown +=
                &format!("{} {glyphs}\n", paint(Color::Dim, format!("{:width$} |", index + 1)));
            if !carets.is_empty() {
                let margin = paint(Color::Dim, format!("{:width$} |", ""));
                shown += &format!("{margin} {}\n", paint(Color::Red, carets));
            }
        }
        if total > self.lines.end {
            let after = total - self.lines.end;
            shown += &aside(translated(counted(after, "more line"), format!("{after}줄 더 있음")));
        }
        shown
    }

    /// The visible part of `line`, and the carets to put under it.
    fn draw(&self, line: &[u8], marks: &Marks) -> (String, String) {
        let start = char_start(line, self.bytes.start);
        let end = char_start(line, self.bytes.end);
        let cut = |is_cut| if is_cut { "..." } else { "" };
        let mut text = cut(start > 0).to_owned();
        let mut carets = " ".repeat(text.len());
        let marked = |at| marks.ranges.iter().any(|range| range.contains(&at));
        for (offset, glyph) in glyphs(&line[start..end], marks.blanks) {
            let width = glyph.chars().map(|c| if is_wide(c) { 2 } else { 1 }).sum();
            carets += &if marked(start + offset) { "^" } else { " " }.repeat(width);
            text += &glyph;
        }
        if end == line.len() && marked(end) {
            carets += "^";
        }
        (text + cut(end < line.len()), carets.trim_end().to_owned())
    }
}

/// `bytes` on one line, with every character visible.
pub fn visible(bytes: &[u8]) -> String {
    glyphs(bytes, true).into_iter().map(|(_, glyph)| glyph).collect()
}

/// The start of the character that holds byte `at`, or the end of `line`.
pub fn char_start(line: &[u8], at: usize) -> usize {
    let at = at.min(line.len());
    let continues = |&at: &usize| line.get(at).is_some_and(|byte| byte & 0xC0 == 0x80);
    (at.saturating_sub(3)..=at).rev().find(|at| !continues(at)).unwrap_or(at)
}

/// How to draw each character or stray byte, with its offset.
fn glyphs(bytes: &[u8], blanks: bool) -> Vec<(usize, String)> {
    let mut glyphs = Vec::new();
    let mut at = 0;
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            let glyph = match c {
                ' ' if blanks => "·".to_owned(),
                '\\' | '\'' | '"' => c.to_string(),
                _ => c.escape_debug().to_string(),
            };
            glyphs.push((at, glyph));
            at += c.len_utf8();
        }
        for byte in chunk.invalid() {
            glyphs.push((at, format!("\\x{byte:02X}")));
            at += 1;
        }
    }
    glyphs
}

/// Hangul, the other East Asian scripts and emoji take two columns.
fn is_wide(c: char) -> bool {
    matches!(u32::from(c), 0x2E80..=0xD7A3 | 0xFF01..=0xFF60 | 0x1F300..=0x1FAFF)
}
