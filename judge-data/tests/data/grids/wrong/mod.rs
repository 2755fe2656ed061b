//! Wrong programs. Each problem has one solver, written apart from its reference, in which any one
//! of many faults can be switched on. The cases must accept it as it is and reject every fault.

mod boards;
mod searches;
mod simulations;
pub mod sudoku;

use std::cell::RefCell;
use std::collections::BTreeSet;

use judge_data::grids::Problem;

use super::shrinking::shrink;
use super::{accepts, judged, problem};

type Cell = (usize, usize);
type Board = Vec<Vec<i32>>;

/// `None` stands for a crash or a run that would not end.
type Solver = fn(&str, &Fault) -> Option<String>;

pub enum Fault {
    /// No fault, but note the name of each that could be switched on.
    Listing(RefCell<BTreeSet<&'static str>>),
    Only(&'static str),
}

impl Fault {
    fn is(&self, name: &'static str) -> bool {
        match self {
            Self::Only(fault) => *fault == name,
            Self::Listing(names) => {
                names.borrow_mut().insert(name);
                false
            }
        }
    }

    /// `wrong` if the fault is on.
    fn or<T>(&self, right: T, name: &'static str, wrong: T) -> T {
        if self.is(name) {
            wrong
        } else {
            right
        }
    }

    /// The neighbours of a cell, and the usual ways to get them wrong.
    fn neighbours(&self, (rows, cols): Cell, largest: usize) -> impl Fn(Cell) -> Vec<Cell> {
        let mut steps = vec![(-1, 0), (0, -1), (0, 1), (1, 0)];
        let missing = ["never up", "never left", "never right", "never down"];
        if let Some(step) = missing.iter().position(|name| self.is(name)) {
            steps.remove(step);
        }
        if self.is("diagonals count") {
            steps.extend([(-1, -1), (-1, 1), (1, -1), (1, 1)]);
        }
        let lost = |name, applies: bool| i32::from(self.is(name) && applies);
        let (top, left) =
            (lost("first row out of bounds", true), lost("first column out of bounds", true));
        let (rows, cols) = (rows as i32, cols as i32);
        let short = |side| lost("array one too short", side == largest as i32);
        let bottom = rows - lost("last row out of bounds", true) - short(rows);
        let right = cols - lost("last column out of bounds", true) - short(cols);
        let (wraps, flat) =
            (self.is("index -1 wraps round"), self.is("a row runs on into the next"));
        move |(r, c)| {
            let mut cells = Vec::with_capacity(8);
            for (down, across) in &steps {
                let (mut r, mut c) = (r as i32 + down, c as i32 + across);
                if wraps {
                    (r, c) = (if r < 0 { rows - 1 } else { r }, if c < 0 { cols - 1 } else { c });
                } else if flat {
                    (r, c) = (r + c.div_euclid(cols), c.rem_euclid(cols));
                }
                if top <= r && r < bottom && left <= c && c < right {
                    cells.push((r as usize, c as usize));
                }
            }
            cells
        }
    }
}

fn rows_of(cells: &[i32], cols: usize) -> Board {
    cells.chunks(cols).map(<[i32]>::to_vec).collect()
}

fn letters(input: &str, header_lines: usize) -> Board {
    input.lines().skip(header_lines).map(|row| row.bytes().map(i32::from).collect()).collect()
}

fn cells((rows, cols): Cell) -> impl DoubleEndedIterator<Item = Cell> {
    (0..rows * cols).map(move |cell| (cell / cols, cell % cols))
}

fn printed(board: &[Vec<i32>]) -> Option<String> {
    let line = |row: &Vec<i32>| Vec::from_iter(row.iter().map(i32::to_string)).join(" ") + "\n";
    Some(board.iter().map(line).collect())
}

/// The unseen cells that `joined` links to `start`, nearest first, each with its distance.
fn flood(
    start: Cell,
    seen: &mut [Vec<bool>],
    around: &impl Fn(Cell) -> Vec<Cell>,
    mut joined: impl FnMut(Cell, Cell) -> bool,
) -> Vec<(Cell, usize)> {
    seen[start.0][start.1] = true;
    let (mut found, mut next) = (vec![(start, 0)], 0);
    while let Some(&(from, distance)) = found.get(next) {
        for (r, c) in around(from) {
            if !seen[r][c] && joined(from, (r, c)) {
                seen[r][c] = true;
                found.push(((r, c), distance + 1));
            }
        }
        next += 1;
    }
    found
}

fn fails(problem: &Problem, solver: Solver, fault: &Fault, input: &str, expected: &str) -> bool {
    !solver(input, fault).is_some_and(|output| accepts(problem, input, expected, &output))
}

/// `harmless` names the faults that cannot change this problem's answer.
fn assert_all_caught(name: &str, solver: Solver, faults: usize, harmless: &[&str]) {
    let problem = problem(name);
    let quick = || judged(name).filter(|shared| !shared.case.is_hard());
    let listing = Fault::Listing(RefCell::default());
    for shared in quick().filter(|shared| shared.input().len() < 2_000) {
        let failed = fails(problem, solver, &listing, shared.input(), shared.expected());
        assert!(!failed, "{name} {} rejects the right program", shared.case.name());
    }
    let Fault::Listing(names) = listing else { unreachable!() };
    let names = Vec::from_iter(names.take().into_iter().filter(|name| !harmless.contains(name)));

    let survives = |fault: &&&'static str| {
        let mut cases = quick().chain(judged(name).filter(|shared| shared.case.is_hard()));
        !cases
            .any(|case| fails(problem, solver, &Fault::Only(fault), case.input(), case.expected()))
    };
    assert_eq!(Vec::from_iter(names.iter().filter(survives)), [&""; 0], "{name} lets these pass");
    assert_eq!(names.len(), faults, "{name}: {names:?}");
}

#[test]
fn the_cases_reject_every_wrong_search() {
    assert_all_caught("p7576", searches::tomatoes, 32, &[]);
    assert_all_caught("p10026", searches::regions, 26, &[]);
    assert_all_caught("p1987", searches::alphabet, 29, &[]);
    assert_all_caught("p2580", sudoku::solve, 17, &[]);
}

#[test]
fn the_cases_reject_every_wrong_simulation() {
    // No cheese is on the border, so it does not matter how the air goes round it.
    let border = ["index -1 wraps round", "a row runs on into the next"];
    assert_all_caught("p2638", simulations::cheese, 22, &border);
    assert_all_caught("p11559", simulations::puyo, 29, &[]);
    assert_all_caught("p16234", simulations::population, 29, &[]);
    assert_all_caught("p16236", simulations::shark, 35, &[]);
}

#[test]
fn the_cases_reject_every_wrong_board() {
    assert_all_caught("p1097", boards::flips, 14, &[]);
    assert_all_caught("p1515", boards::life, 26, &[]);
    assert_all_caught("p6095", boards::stones, 8, &[]);
    assert_all_caught("p6096", boards::flips, 14, &[]);
    assert_all_caught("p6097", boards::bars, 13, &[]);
    assert_all_caught("p6098", boards::ant, 15, &[]);
}

#[test]
fn generating_and_shrinking_finds_a_counterexample_to_trace_on_paper() {
    let hunts: [(&str, Solver, &str, usize); 7] = [
        ("p7576", searches::tomatoes, "depth first", 12),
        ("p10026", searches::regions, "red joins green but not the reverse", 4),
        ("p1987", searches::alphabet, "a cell is visited for good", 8),
        ("p2638", simulations::cheese, "a hole counts as air", 25),
        ("p11559", simulations::puyo, "each group is a chain", 10),
        ("p16234", simulations::population, "averaged while the day goes on", 9),
        ("p16236", simulations::shark, "the first fish found wins a tie", 25),
    ];
    for (name, solver, fault, most_cells) in hunts {
        let (problem, fault) = (problem(name), Fault::Only(fault));
        let is_wrong =
            |input: &str| fails(problem, solver, &fault, input, &problem.answer(input).unwrap());
        let mut inputs = (0..300).map(|seed| problem.generate(seed, seed as usize / 3));
        let (input, runs) =
            shrink(problem, inputs.find(|input| is_wrong(input)).unwrap(), is_wrong);
        let body = input.lines().skip(1).flat_map(str::chars);
        let cells = match name {
            "p16234" => input.split_whitespace().count() - 3,
            _ => body.filter(char::is_ascii_alphanumeric).count(),
        };
        assert!(cells <= most_cells && runs <= 400, "{name} after {runs} runs:\n{input}");
    }
}
