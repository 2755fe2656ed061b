//! BOJ 19238: 스타트 택시
//! <https://www.acmicpc.net/problem/19238>
//!
//! A taxi always serves the nearest passenger, and earns fuel for each ride. How much is left?
//!
//! Two BFS runs for each passenger, with every row of the map as a bitmask. Shifting the rows
//! moves the whole wave one step at once, and the tie-break comes free: of the passengers that a
//! wave meets, the first is the lowest bit of the first row that has any.
//! Do 16236 first, which is the same search without the fuel.
//!
//! The exam version: `judge-data/p19238/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};
use std::array;

const MAX_SIDE: usize = 32;
const OPEN: u8 = 0;
const WALL: u8 = 1;

/// A set of cells: bit `col` of entry `row`.
type Cells = [u32; MAX_SIDE];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=MAX_SIDE)?;
    let passengers = input.int_in(0..=side * side)?;
    let mut fuel = input.int_in(0..=1_000_000_000_usize)?;
    let map = input.grid(side, side, OPEN..=WALL)?;
    let mut taxi = read_open_cell(input, &map)?;
    let mut destinations = Grid::filled(side, side, None);
    for _ in 0..passengers {
        let start = read_open_cell(input, &map)?;
        input.require(destinations[start].is_none(), "a new start", "one used before")?;
        destinations[start] = Some(read_open_cell(input, &map)?);
    }

    let open = cells(map.positions_of(OPEN));
    let mut waiting = cells(map.positions().filter(|&pos| destinations[pos].is_some()));
    let mut serve_nearest = || {
        let (start, approach) = nearest(taxi, &waiting, &open)?;
        let (destination, ride) = nearest(start, &cells(destinations[start]), &open)?;
        fuel = fuel.checked_sub(approach + ride)? + 2 * ride;
        waiting[start.row] &= !(1 << start.col);
        taxi = destination;
        Some(())
    };
    match (0..passengers).try_for_each(|_| serve_nearest()) {
        Some(()) => out.line(fuel),
        None => out.line(-1),
    }
}

/// The nearest of `goals`, then the topmost, then the leftmost, and the steps to it.
fn nearest(start: Pos, goals: &Cells, open: &Cells) -> Option<(Pos, usize)> {
    let mut reached = cells([start]);
    let mut steps = 0;
    loop {
        let met: Cells = array::from_fn(|row| reached[row] & goals[row]);
        if met != [0; MAX_SIDE] {
            let row = met.iter().position(|&bits| bits != 0)?;
            return Some((Pos::new(row, met[row].trailing_zeros() as usize), steps));
        }
        let further = spread(&reached, open);
        if further == reached {
            return None;
        }
        (reached, steps) = (further, steps + 1);
    }
}

/// `reached`, and the open cells one step from it.
fn spread(reached: &Cells, open: &Cells) -> Cells {
    array::from_fn(|row| {
        let above = if row > 0 { reached[row - 1] } else { 0 };
        let below = if row + 1 < MAX_SIDE { reached[row + 1] } else { 0 };
        (reached[row] | reached[row] << 1 | reached[row] >> 1 | above | below) & open[row]
    })
}

fn cells(positions: impl IntoIterator<Item = Pos>) -> Cells {
    let mut cells = [0; MAX_SIDE];
    positions.into_iter().for_each(|pos| cells[pos.row] |= 1 << pos.col);
    cells
}

fn read_open_cell(input: &mut Input, map: &Grid<u8>) -> Result<Pos> {
    let pos = input.position_on(map)?;
    input.require(map[pos] == OPEN, "an open cell", "a wall")?;
    Ok(pos)
}
