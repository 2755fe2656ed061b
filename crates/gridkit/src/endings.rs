use crate::{Output, Result};
use std::fmt::Display;

/// Line endings that are formatted once and printed many times, each time after
/// another beginning: the innermost loop of a large enumeration.
///
/// The lines printed last are kept, and only the bytes in which the next beginning
/// differs are written anew. When it counts up, that is about one byte a line.
///
/// ```
/// let answer = gridkit::run_on("", |_, out| {
///     let mut seats = gridkit::Endings::new(1..=2);
///     ["A", "B"].iter().try_for_each(|row| seats.print_after(row, out))
/// });
/// assert_eq!(answer?, "A1\nA2\nB1\nB2\n");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Endings {
    beginning: String,
    /// Each ending after `beginning`, with its newline.
    lines: Vec<u8>,
    /// Where each line starts.
    starts: Vec<usize>,
}

impl Endings {
    /// Formats each of `values`.
    pub fn new(values: impl IntoIterator<Item = impl Display>) -> Self {
        let (mut lines, mut starts) = (Vec::new(), Vec::new());
        for value in values {
            starts.push(lines.len());
            lines.extend_from_slice(format!("{value}\n").as_bytes());
        }
        Self { beginning: String::new(), lines, starts }
    }

    /// Prints one line for each ending: `beginning`, then that ending.
    pub fn print_after(&mut self, beginning: impl Display, out: &mut Output) -> Result {
        let beginning = beginning.to_string();
        if beginning.len() == self.beginning.len() {
            self.overwrite(&beginning);
        } else {
            self.rebuild(&beginning);
        }
        self.beginning = beginning;
        out.buffer.extend_from_slice(&self.lines);
        out.flush_if_full()
    }

    fn overwrite(&mut self, beginning: &str) {
        for (column, (old, new)) in self.beginning.bytes().zip(beginning.bytes()).enumerate() {
            if old != new {
                let lines = self.lines.get_mut(column..).unwrap_or_default();
                self.starts.iter().for_each(|&start| lines[start] = new);
            }
        }
    }

    fn rebuild(&mut self, beginning: &str) {
        let old_lines = std::mem::take(&mut self.lines);
        for index in 0..self.starts.len() {
            let end = self.starts.get(index + 1).map_or(old_lines.len(), |&next| next);
            let ending = &old_lines[self.starts[index] + self.beginning.len()..end];
            self.starts[index] = self.lines.len();
            self.lines.extend_from_slice(beginning.as_bytes());
            self.lines.extend_from_slice(ending);
        }
    }
}
