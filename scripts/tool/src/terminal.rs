//! Colour and progress, which appear only on a terminal.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A way to make text stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Color {
    /// Something failed.
    Red = 31,
    /// All is well.
    Green = 32,
    /// A warning.
    Yellow = 33,
    /// A heading.
    Bold = 1,
    /// An aside.
    Dim = 2,
}

/// Colours text for one stream. The default leaves text plain.
#[derive(Debug, Clone, Copy, Default)]
pub struct Paint {
    enabled: bool,
}

impl Paint {
    /// Colours if `stream` is a terminal that can show it and `NO_COLOR` is not set.
    pub fn for_stream(stream: &impl IsTerminal) -> Self {
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        // The old Windows console prints escape codes as they are; newer hosts announce themselves.
        let capable = !cfg!(windows)
            || ["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(|v| env::var_os(v).is_some());
        Self { enabled: is_interactive(stream) && capable && !refused }
    }

    /// `text` in `color`, or as it is.
    pub fn color(self, color: Color, text: impl Display) -> String {
        if self.enabled {
            format!("\x1b[{}m{text}\x1b[0m", color as u8)
        } else {
            text.to_string()
        }
    }
}

fn is_interactive(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// A line on standard error that counts finished steps. It is erased when dropped.
#[derive(Debug)]
pub struct Progress {
    label: String,
    total: usize,
    visible: bool,
    line: Mutex<Line>,
}

#[derive(Debug, Default)]
struct Line {
    done: usize,
    width: usize,
}

impl Progress {
    /// Starts counting up to `total`. Nothing is shown unless standard error is a terminal.
    pub fn new(label: &str, total: usize) -> Self {
        let visible = is_interactive(&io::stderr());
        Self { label: label.to_owned(), total, visible, line: Mutex::default() }
    }

    /// Counts one step, and shows a short `detail` beside the count.
    pub fn step(&self, detail: &str) {
        let mut line = self.line();
        line.done += 1;
        let text = format!("{} {}/{} {detail}", self.label, line.done, self.total);
        self.redraw(&mut line, &text);
    }

    /// Shows `detail` without a count.
    pub fn show(&self, detail: &str) {
        self.redraw(&mut self.line(), format!("{} {detail}", self.label).trim_start());
    }

    fn redraw(&self, line: &mut Line, text: &str) {
        if self.visible {
            line.width = line.width.max(text.len());
            draw(&format!("\r{text:0$}", line.width));
        }
    }

    /// Erases the line until the next step, so that something else can be printed.
    pub fn clear(&self) {
        let width = std::mem::take(&mut self.line().width);
        if width > 0 {
            draw(&format!("\r{:width$}\r", ""));
        }
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn draw(text: &str) {
    // The work goes on even if the terminal has gone.
    let _ = io::stderr().write_all(text.as_bytes());
}
