//! Tomato, Red-green colour blindness and Alphabet, with faults.

use std::collections::{HashMap, HashSet, VecDeque};

use super::super::numbers;
use super::{cells, flood, letters, rows_of, Board, Cell, Fault};

pub fn tomatoes(input: &str, fault: &Fault) -> Option<String> {
    let mut values = numbers(input);
    if fault.is("the 1 of -1 is read as ripe") {
        values.iter_mut().for_each(|value| *value = value.abs());
    }
    let (cols, rows) = (values[0] as usize, values[1] as usize);
    let size = fault.or((rows, cols), "width and height swapped", (cols, rows));
    let mut days = rows_of(&values[2..], size.1);
    let around = fault.neighbours(size, 1000);

    let mut queue = VecDeque::from_iter(cells(size).filter(|&(r, c)| days[r][c] == 1));
    queue.truncate(fault.or(usize::MAX, "only the first source", 1));
    queue.truncate(fault.or(usize::MAX, "room for 1000 sources", 1000));
    let sources = queue.len();
    let (stack, in_turn) = (fault.is("depth first"), fault.is("one source after another"));
    let (leaks, mut waves) = (fault.is("ripeness crosses empty cells"), 0);
    let mut waiting = if in_turn { queue.split_off(sources.min(1)) } else { VecDeque::new() };
    let mut next = |queue: &mut VecDeque<Cell>| {
        if stack { queue.pop_back() } else { queue.pop_front() }.or_else(|| waiting.pop_front())
    };
    while let Some((r, c)) = next(&mut queue) {
        waves = waves.max(days[r][c]);
        for (nr, nc) in around((r, c)) {
            if days[nr][nc] == 0 || (leaks && days[nr][nc] == -1) {
                days[nr][nc] = days[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }

    let checked = (
        size.0 - usize::from(fault.is("last row not checked")),
        size.1 - usize::from(fault.is("last column not checked")),
    );
    let left = fault.or(0..=0, "empty cells count as unripe", -1..=0);
    let stuck = cells(checked).filter(|&(r, c)| left.contains(&days[r][c])).count();
    let answer = match waves - 1 {
        _ if sources == 0 && fault.is("0 without a ripe tomato") => 0,
        0 if fault.is("0 whenever nothing ripens") => 0,
        0 if fault.is("-1 whenever nothing ripens") => -1,
        _ if stuck > fault.or(0, "one stuck tomato is missed", 1) => -1,
        0 if fault.is("1 when all are ripe") => 1,
        _ if fault.is("the first day is counted") => waves,
        day if fault.is("days in 8 bits") => i32::from(day as u8),
        day if fault.is("days in 16 bits") => i32::from(day as u16),
        day if fault.is("no more days than rows and columns") => day.min((rows + cols) as i32),
        _ if fault.is("the last cell ripens last") => days[size.0 - 1][size.1 - 1] - 1,
        day => day,
    };
    Some(answer.to_string())
}

pub fn regions(input: &str, fault: &Fault) -> Option<String> {
    const R: i32 = b'R' as i32;
    const G: i32 = b'G' as i32;
    const B: i32 = b'B' as i32;
    let picture = letters(input, 1);
    let n = picture.len();
    let around = fault.neighbours((n, n), 100);
    let mut seen = vec![vec![false; n]; n];
    let mut counts = [0, 0];
    for blind in [false, true] {
        let cleared = fault.or(n, "marks kept for the second count", 0);
        let cleared = fault.or(cleared, "marks of the last row kept", n - 1);
        seen[..cleared].iter_mut().for_each(|row| row.fill(false));
        let alike = |a, b| match (a, b) {
            (R, G) => blind,
            (G, R) => blind && !fault.is("red joins green but not the reverse"),
            (B, G) | (G, B) => blind && fault.is("blue joins green too"),
            (G, G) => !(blind && fault.is("green joins only red")),
            _ => a == b,
        };
        let last = n - usize::from(fault.is("no search starts in the last column"));
        for (r, c) in cells((n, last)) {
            if seen[r][c] || (blind && picture[r][c] == G && fault.is("no search starts on green"))
            {
                continue;
            }
            let joined = |a: Cell, b: Cell| alike(picture[a.0][a.1], picture[b.0][b.1]);
            let region = flood((r, c), &mut seen, &around, joined);
            if region.last()?.1 > fault.or(usize::MAX, "recursion stops at depth 1000", 1000)
                || region.len() > fault.or(usize::MAX, "a queue of 9999 cells", 9999)
            {
                return None;
            }
            counts[usize::from(blind)] +=
                usize::from(region.len() > 1 || !fault.is("lone cells missed"));
        }
    }
    let [three, two] = counts.map(|count| fault.or(count, "counts in 8 bits", count % 256));
    let (three, two) = fault.or((three, two), "counts in the wrong order", (two, three));
    let two = fault.or(two, "at least two regions", two.max(2.min(three)));
    Some(format!("{three}{}{two}", fault.or(" ", "counts on two lines", "\n")))
}

struct Walk<'a> {
    board: Board,
    around: &'a dyn Fn(Cell) -> Vec<Cell>,
    fault: &'a Fault,
    visited: HashSet<(Cell, u32)>,
    cache: HashMap<Cell, u32>,
    ever_used: u32,
}

impl Walk<'_> {
    fn letter(&self, (r, c): Cell) -> u32 {
        let index = self.board[r][c] - 65;
        let index = self.fault.or(index, "Z is taken for A", index % 25);
        1 << self.fault.or(index, "letters in 16 bits", index % 16)
    }

    /// The cells of the longest walk from `cell` on, or 0 if this state was met before.
    fn longest(&mut self, cell: Cell, used: u32, depth: u32) -> u32 {
        let fault = self.fault;
        let state = fault.or((cell, used), "a cell is visited for good", (cell, 0));
        let state = fault.or(state, "states told apart by letters alone", ((0, 0), used));
        let state = fault.or(state, "states told apart by cell and length", (cell, depth));
        if !self.visited.insert(state) {
            return 0;
        }
        if let Some(&length) = self.cache.get(&cell).filter(|_| fault.is("results cached by cell"))
        {
            return length;
        }
        let mut best = 0;
        for next in (self.around)(cell) {
            let letter = self.letter(next);
            if fault.or(used, "letters are never given back", used | self.ever_used) & letter == 0 {
                self.ever_used |= letter;
                let length = self.longest(next, used | letter, depth + 1);
                best = fault.or(best.max(length), "the last branch wins", length);
                if fault.is("only the first branch") {
                    break;
                }
            }
        }
        self.cache.insert(cell, best + 1);
        best + 1
    }
}

pub fn alphabet(input: &str, fault: &Fault) -> Option<String> {
    let board = letters(input, 1);
    let (rows, cols) = (board.len(), board[0].len());
    let distinct = HashSet::<&i32>::from_iter(board.iter().flatten()).len() as u32;
    let size = fault.or((rows, cols), "columns bounded by the height", (rows, cols.min(rows)));
    let size = fault.or(size, "rows bounded by the width", (rows.min(cols), cols));
    let around = &fault.neighbours(size, 20);
    let (visited, cache) = Default::default();
    let mut walk = Walk { board, around, fault, visited, cache, ever_used: 0 };
    let first = fault.or(walk.letter((0, 0)), "the first letter is not marked", 0);
    let answer = match walk.longest((0, 0), first, 1) {
        length if fault.is("the first cell is not counted") => length - 1,
        1 if fault.is("0 if the piece cannot move") => 0,
        length if fault.is("stops at 25") => length.min(25),
        length if fault.is("stops early near the number of letters") => {
            length.min(distinct.max(7) - 1)
        }
        _ if fault.is("the number of different letters") => distinct,
        length => length,
    };
    Some(answer.to_string())
}
