//! The boards of a form.

use super::draft::{Cells, Value};
use super::limit::Limit;
use super::reader::{error, Reader};
use super::rules::{repair, Rule};
use super::{Form, Source};
use crate::board::{Board, Pos, Size};
use crate::error::{promise, Error, Result};

/// What the cells of a board may hold.
enum Content<'a> {
    Amounts(Limit),
    Kinds(&'a [i32]),
    Letters(&'a [u8]),
}

/// A type of cell.
trait Cell: Copy + PartialEq + Into<i32> {
    fn of(value: i32) -> Self;
    fn show(self) -> String;
    fn print(board: &Board<Self>) -> String;
}

impl Cell for i32 {
    fn of(value: i32) -> Self {
        value
    }

    fn show(self) -> String {
        self.to_string()
    }

    fn print(board: &Board<Self>) -> String {
        board.spaced()
    }
}

impl Cell for u8 {
    fn of(value: i32) -> Self {
        value as u8
    }

    fn show(self) -> String {
        format!("{:?}", char::from(self))
    }

    fn print(board: &Board<Self>) -> String {
        board.packed()
    }
}

impl Form<'_> {
    /// Rows of amounts, with spaces between.
    pub fn numbers(
        &mut self,
        name: &'static str,
        size: Size,
        limit: impl Into<Limit>,
        rules: &[Rule<i32>],
    ) -> Result<Board<i32>> {
        self.cells(name, size, &Content::Amounts(limit.into()), rules)
    }

    /// Rows of `values`, with spaces between. List the plainest first, and a wall second.
    pub fn board(
        &mut self,
        name: &'static str,
        size: Size,
        values: &[i32],
        rules: &[Rule<i32>],
    ) -> Result<Board<i32>> {
        self.cells(name, size, &Content::Kinds(values), rules)
    }

    /// The same for rows of characters without spaces.
    pub fn letters(
        &mut self,
        name: &'static str,
        size: Size,
        alphabet: &[u8],
        rules: &[Rule<u8>],
    ) -> Result<Board<u8>> {
        self.cells(name, size, &Content::Letters(alphabet), rules)
    }

    fn cells<T: Cell>(
        &mut self,
        name: &'static str,
        size: Size,
        content: &Content,
        rules: &[Rule<T>],
    ) -> Result<Board<T>> {
        let values = content.values();
        let kept: Vec<i32> = (rules.iter().flat_map(Rule::counted))
            .filter(|(_, range)| *range == (1..=1))
            .flat_map(|(values, _)| values.iter().map(|&value| value.into()))
            .collect();
        let plain: Vec<i32> = values.iter().copied().filter(|v| !kept.contains(v)).collect();

        let mut lines = Vec::new();
        let board = match &mut self.source {
            Source::Text(reader) => content.read(reader, size, &mut lines)?.map(T::of),
            Source::Draft(drawing) => {
                let given = drawing.take(name, |value| matches!(value, Value::Board(_)));
                let fresh = given.is_none();
                let board = match (given, content) {
                    (Some(Value::Board(cells)), _) => cells.board,
                    (_, Content::Amounts(limit)) => drawing.amounts(name, size, limit),
                    _ => drawing.kinds(size, &plain),
                };
                let mut board = content.fit(name, board, size, drawing.shrinking)?.map(T::of);
                repair(rules, &mut board, T::of(plain[0]), fresh, drawing.rng());
                board
            }
        };
        if let Some(broken) = rules.iter().find_map(|rule| rule.broken(&board, T::show)) {
            let line = lines.get(broken.row as usize).copied().unwrap_or_default();
            return Err(error(line, broken.expected, broken.found));
        }
        if let Content::Amounts(limit) = content {
            let amounts = board.cells().iter().map(|&cell| cell.into());
            if let Some(amount) = amounts.into_iter().find(|n| !limit.official.contains(n)) {
                self.note_breach(&"a cell", limit, amount);
            }
        }

        if let Some(sheet) = &mut self.sheet {
            sheet.end_line();
            sheet.text += &T::print(&board);
            let board = board.map(T::into);
            let amounts = matches!(content, Content::Amounts(_));
            for &cell in board.cells() {
                let rank = values.iter().position(|&value| value == cell).unwrap_or_default();
                sheet.weigh(if amounts { cell } else { rank as i32 });
            }
            self.record(name, Value::Board(Box::new(Cells { board, plain, amounts, kept })));
        }
        Ok(board)
    }
}

impl Content<'_> {
    /// The values, plainest first. Of amounts, only that one.
    fn values(&self) -> Vec<i32> {
        match self {
            Self::Amounts(limit) => vec![limit.fit(0)],
            Self::Kinds(values) => values.to_vec(),
            Self::Letters(alphabet) => alphabet.iter().copied().map(i32::from).collect(),
        }
    }

    fn allows(&self, cell: i32) -> bool {
        match self {
            Self::Amounts(limit) => limit.reads(cell),
            Self::Kinds(values) => values.contains(&cell),
            Self::Letters(alphabet) => alphabet.contains(&(cell as u8)),
        }
    }

    /// Also notes the line of each row in `lines`.
    fn read(&self, reader: &mut Reader, size: Size, lines: &mut Vec<usize>) -> Result<Board<i32>> {
        let what = match self {
            Self::Amounts(limit) => format!("a number {limit}"),
            _ => format!("one of {:?}", self.values()).replace(['[', ']'], ""),
        };
        let mut cells = Vec::new();
        for row in 0..size.0 {
            if let Self::Letters(alphabet) = self {
                reader.letters(size.1 as usize, alphabet, &mut cells)?;
            } else {
                for col in 0..size.1 {
                    let parse = |token: &str| token.parse().ok().filter(|&cell| self.allows(cell));
                    cells.push(reader.take(format_args!("{what} at {}", Pos(row, col)), parse)?);
                }
            }
            lines.push(reader.line);
        }
        Ok(Board::of(size, cells))
    }

    /// A draft's `board`, if it suits the form. While `shrinking` it may be cropped.
    fn fit(
        &self,
        name: &str,
        board: Board<i32>,
        size: Size,
        shrinking: bool,
    ) -> Result<Board<i32>> {
        if let Some(cell) = board.cells().iter().find(|&&cell| !self.allows(cell)) {
            return Err(Error(format!("a cell of {name:?} holds {cell}")));
        }
        if board.size() == size {
            return Ok(board);
        }
        let larger = board.size().contains(Pos(size.0 - 1, size.1 - 1));
        promise(shrinking && larger, format_args!("{name:?} is not of {size:?}"))?;
        Ok(Board::build(size, |pos| board[pos]))
    }
}
