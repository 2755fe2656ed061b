//! One step of a model's run, in words: what it did, and the whole state after it.

use std::fmt::{self, Display, Write};

use crate::board::{Board, Pos, Size};
use crate::frames::Numbers;

/// What a model says of a step. It is the text of a trace, and the caption of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// What the step did.
    pub english: String,
    /// The same in Korean.
    pub korean: String,
    /// All that decides the next step.
    pub state: Vec<Part>,
    pub(crate) numbers: Option<Numbers>,
    origin: i32,
    picture: Size,
    skips_state: bool,
}

/// A named part of the state, such as a board, a queue or a counter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part {
    /// What it is.
    pub name: Words,
    /// What follows the name and a colon: each value after a space, or each row on a new line.
    pub text: String,
}

/// A phrase in English and in Korean. `{words}` writes the first, and `{words:#}` the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Words(pub &'static str, pub &'static str);

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if f.alternate() { self.1 } else { self.0 })
    }
}

/// Gives a step its caption, from an English and a Korean format string.
macro_rules! say {
    ($step:ident, $english:literal, $korean:literal $(,)?) => {
        ($step.english, $step.korean) = (format!($english), format!($korean))
    };
}
pub(crate) use say;

impl Step {
    pub(crate) fn new(origin: i32, picture: Size, with_state: bool) -> Self {
        Self { origin, picture, skips_state: !with_state, ..Self::default() }
    }

    /// `(row, column)`, counted as the input counts.
    pub fn at(&self, Pos(row, col): Pos) -> String {
        format!("({}, {})", row + self.origin, col + self.origin)
    }

    /// One value of the state.
    pub fn value(&mut self, english: &'static str, korean: &'static str, value: impl Display) {
        self.list(english, korean, [value]);
    }

    /// Values on one line.
    pub fn list(
        &mut self,
        english: &'static str,
        korean: &'static str,
        values: impl IntoIterator<Item: Display>,
    ) {
        if let Some(text) = self.part(Words(english, korean)) {
            values.into_iter().for_each(|value| push(text, ' ', &value));
        }
    }

    /// Cells on one line, each as [`at`](Self::at) writes it.
    pub fn cells(
        &mut self,
        english: &'static str,
        korean: &'static str,
        cells: impl IntoIterator<Item = Pos>,
    ) {
        let counting = Self::new(self.origin, self.picture, false);
        self.list(english, korean, cells.into_iter().map(|pos| counting.at(pos)));
    }

    /// Items with a line each.
    pub fn rows(
        &mut self,
        english: &'static str,
        korean: &'static str,
        rows: impl IntoIterator<Item: Display>,
    ) {
        if let Some(text) = self.part(Words(english, korean)) {
            rows.into_iter().for_each(|row| push(text, '\n', &row));
        }
    }

    /// A board, with a space between its cells.
    pub fn board(&mut self, english: &'static str, korean: &'static str, of: &Board<impl Display>) {
        if let Some(text) = self.part(Words(english, korean)) {
            for (col, cell) in of.rows().flat_map(|row| row.iter().enumerate()) {
                push(text, if col == 0 { '\n' } else { ' ' }, cell);
            }
        }
    }

    /// A board of letters, with nothing between them.
    pub fn letters(&mut self, english: &'static str, korean: &'static str, of: &Board<u8>) {
        self.rows(english, korean, of.rows().map(String::from_utf8_lossy));
    }

    /// Numbers the rows and columns of a picture that is not just the input's board. Each function
    /// takes a row or a column of the picture, from 0. Only the first step shown is asked.
    pub fn number(&mut self, row: impl Fn(i32) -> Option<i32>, col: impl Fn(i32) -> Option<i32>) {
        let Size(rows, cols) = self.picture;
        self.numbers = Some([(0..rows).map(row).collect(), (0..cols).map(col).collect()]);
    }

    /// About how many bytes it takes to write.
    pub(crate) fn weight(&self) -> usize {
        let parts = self.state.iter().map(|part| part.name.0.len() + part.text.len());
        self.english.len() + parts.sum::<usize>()
    }

    fn part(&mut self, name: Words) -> Option<&mut String> {
        if !self.skips_state {
            self.state.push(Part { name, text: String::new() });
        }
        self.state.last_mut().map(|part| &mut part.text)
    }
}

fn push(text: &mut String, separator: char, value: &dyn Display) {
    text.push(separator);
    write!(text, "{value}").expect("a string takes any text");
}

#[cfg(test)]
mod tests {
    use crate::model::{self, Board, Pos, Size, Step, Words};

    fn describe(step: &mut Step) {
        let (deed, at) = (Words("stops", "멈춤"), step.at(Pos(0, 2)));
        model::say!(step, "it {deed} at {at}", "{at}에서 {deed:#}");
        step.value("time", "시간", -3);
        step.list("stack", "스택", [0; 0]);
        step.cells("queue", "큐", [Pos(0, 0), Pos(1, 2)]);
        step.rows("pairs", "쌍", ["1 2", "3 4"]);
        step.board("room", "방", &Board::of(Size(2, 2), vec![0, -1, 10, 2]));
        step.letters("map", "지도", &Board::of(Size(2, 2), b".#S.".to_vec()));
    }

    #[test]
    fn each_kind_of_part_is_written_as_an_input_would_be() {
        let mut step = Step::new(1, Size(0, 0), true);
        describe(&mut step);
        assert_eq!([&step.english, &step.korean], ["it stops at (1, 3)", "(1, 3)에서 멈춤"]);
        assert_eq!(
            Vec::from_iter(step.state.iter().map(|part| &part.text)),
            [" -3", "", " (1, 1) (2, 3)", "\n1 2\n3 4", "\n0 -1\n10 2", "\n.#\nS."]
        );
    }

    #[test]
    fn a_caption_alone_costs_no_state() {
        let mut step = Step::new(0, Size(0, 0), false);
        describe(&mut step);
        assert_eq!((&*step.english, step.state.len()), ("it stops at (0, 2)", 0));
    }
}
