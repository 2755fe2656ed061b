//! Whole lines, in which spaces are data.

use super::{is_blank, Input};
use crate::Result;

impl Input<'_> {
    /// The next line with all its spaces, and without its line break.
    ///
    /// Empty lines are passed over, unless only empty lines remain.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("3 \r\n to  be \r\n".as_bytes());
    /// assert_eq!(input.int()?, 3);
    /// assert_eq!(input.sentence()?, " to  be ");
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn sentence(&mut self) -> Result<String> {
        let line_is_begun = !self.token.is_empty();
        if line_is_begun {
            self.scan(|c| !is_line_break(c))?;
            self.ensure(self.token.chars().all(is_blank), "the end of the line")?;
        }
        self.scan(|c| is_line_break(c) || c == '\u{FEFF}')?;
        let passed_empty_line = self.token.matches('\n').count() > usize::from(line_is_begun);
        self.scan(|c| !is_line_break(c))?;
        self.ensure(passed_empty_line || !self.token.is_empty(), "a line of text")?;
        Ok(self.token.clone())
    }

    /// A line that holds one character, which may be a space. Blanks around any
    /// other character do not count.
    pub fn character_or_space(&mut self) -> Result<char> {
        let line = self.sentence()?;
        let character = match line.trim_matches(is_blank) {
            "" => line.chars().next(),
            visible => visible.parse().ok(),
        };
        character.ok_or_else(|| self.unexpected("one character"))
    }
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}
