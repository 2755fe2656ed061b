//! The boards of a form.

use super::draft::{Cells, Value};
use super::limit::Limit;
use super::reader::{error, Reader};
use super::rules::{repair, Rule};
use super::{Form, Source};
use crate::board::{Board, Pos, Size};
use crate::error::{promise, Error, Result};
use crate::frames::counted;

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
                    (Some(Value::Board(cells)), _) if drawing.manner.twist == 0 => cells.board,
                    (Some(Value::Board(cells)), Content::Amounts(limit)) => {
                        drawing.twisted_amounts(name, &cells.board, limit)
                    }
                    (Some(Value::Board(cells)), _) => drawing.upset(&cells.board, &plain, &kept),
                    (_, Content::Amounts(limit)) => drawing.amounts(name, size, limit),
                    _ => drawing.kinds(size, &plain),
                };
                let mut board = content.fit(name, board, size, drawing.manner.mends)?.map(T::of);
                repair(rules, &mut board, T::of(plain[0]), fresh, drawing.rng());
                board
            }
        };
        if let Some(broken) = rules.iter().find_map(|rule| rule.broken(&board, T::show)) {
            let line = lines.get(broken.row as usize).copied().unwrap_or_default();
            return Err(error(line, broken.expected, broken.found));
        }
        if let Content::Amounts(limit) = content {
            let amounts = board.cells().iter().map(|&cell| i64::from(cell.into()));
            if let Some(amount) = amounts.into_iter().find(|&amount| limit.is_broken_by(amount)) {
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
                sheet.weigh(if amounts { cell.into() } else { rank as i64 });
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
            Self::Amounts(limit) => vec![limit.fit(0) as i32],
            Self::Kinds(values) => values.to_vec(),
            Self::Letters(alphabet) => alphabet.iter().copied().map(i32::from).collect(),
        }
    }

    fn allows(&self, cell: i32) -> bool {
        match self {
            Self::Amounts(limit) => limit.reads(cell.into()),
            Self::Kinds(values) => values.contains(&cell),
            Self::Letters(alphabet) => alphabet.contains(&(cell as u8)),
        }
    }

    /// Also notes the line of each row in `lines`.
    fn read(&self, reader: &mut Reader, size: Size, lines: &mut Vec<usize>) -> Result<Board<i32>> {
        let (cols, is_packed) = (size.1 as usize, matches!(self, Self::Letters(_)));
        let what = match self {
            Self::Amounts(limit) => format!("a number {limit}"),
            Self::Kinds(values) => format!("one of {values:?}").replace(['[', ']'], ""),
            Self::Letters(alphabet) => {
                format!("a row of {cols} characters from {:?}", String::from_utf8_lossy(alphabet))
            }
        };
        let typed = |reader: &Reader| -> (usize, usize) {
            let (line, tokens) = reader.ahead();
            (line, tokens.map(|token| if is_packed { token.chars().count() } else { 1 }).sum())
        };
        // Rows that do not fit the header would be read as another board. One line may hold all.
        let minds_rows = reader.minds_rows && typed(reader).1 < size.area();
        let mut cells = Vec::new();
        for row in 0..size.0 {
            if let Some((line, found @ 1..)) = minds_rows.then(|| typed(reader)) {
                if found != cols {
                    reader.met_misfit = true;
                    let numbers = format!("a row of {}", counted(cols, "number", "numbers"));
                    return Err(error(line, if is_packed { what } else { numbers }, found));
                }
            }
            let end = cells.len() + cols;
            while let left @ 1.. = end - cells.len() {
                if is_packed {
                    let allows = |byte: u8| self.allows(byte.into());
                    let fits = |part: &&str| part.len() <= left && part.bytes().all(allows);
                    let part = reader.take(&what, |part| Some(part).filter(fits))?;
                    cells.extend(part.bytes().map(i32::from));
                } else {
                    let parse = |token: &str| token.parse().ok().filter(|&cell| self.allows(cell));
                    let pos = Pos(row, (cols - left) as i32);
                    cells.push(reader.take(format_args!("{what} at {pos}"), parse)?);
                }
            }
            lines.push(reader.line);
        }
        Ok(Board::of(size, cells))
    }

    /// A draft's `board`, if it suits the form. If the form `mends`, it may be cropped.
    fn fit(&self, name: &str, board: Board<i32>, size: Size, mends: bool) -> Result<Board<i32>> {
        if let Some(cell) = board.cells().iter().find(|&&cell| !self.allows(cell)) {
            return Err(Error(format!("a cell of {name:?} holds {cell}")));
        }
        if board.size() == size {
            return Ok(board);
        }
        let larger = board.size().contains(Pos(size.0 - 1, size.1 - 1));
        promise(mends && larger, format_args!("{name:?} is not of {size:?}"))?;
        Ok(Board::build(size, |pos| board[pos]))
    }
}
