//! BOJ 23289: 온풍기 안녕!
//! <https://www.acmicpc.net/problem/23289>
//!
//! Heaters warm a room with walls, and the heat spreads. When are all watched cells warm enough?
//!
//! Simulation. The wind is the same in every round, so it is traced once, by BFS, into a grid of
//! gains. The walls are read once too, into the list of pairs of cells that exchange heat. A round
//! is then a few plain passes with no test for a wall or an edge: O(100 × cells).
//! Do 17144 first, which spreads dust in the same way.
//!
//! The exam version: `judge-data/p23289/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const LAST_ROUND: u32 = 100;
/// What the codes 1 to 4 stand for.
const FACINGS: [Dir; 4] = [Dir::RIGHT, Dir::LEFT, Dir::UP, Dir::DOWN];
const WATCHED: usize = 5;

/// Whether each cell has a wall above it, and to its right.
struct Walls(Grid<[bool; 2]>);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(1..=500)?;
    let goal = input.int_in(1..=i32::MAX)?;
    let room = input.grid(rows, cols, 0..=WATCHED)?;
    let walls = Walls::read(input, rows, cols)?;

    let mut gains = Grid::filled(rows, cols, 0);
    for (code, facing) in (1..).zip(FACINGS) {
        blow(&room.positions_of(code), facing, &walls, &mut gains);
    }
    let index = |pos: Pos| pos.row * cols + pos.col;
    let pair = |pos, dir| Some((index(pos), index(walls.step(pos, dir)?)));
    let sides = room.positions().flat_map(|pos| [pair(pos, Dir::UP), pair(pos, Dir::RIGHT)]);
    let pairs: Vec<_> = sides.flatten().collect();
    let edge: Vec<_> = room.positions().filter(|&pos| room.on_border(pos)).collect();
    let watched = room.positions_of(WATCHED);

    let mut heat = Grid::filled(rows, cols, 0);
    for round in 1..=LAST_ROUND {
        heat.cells_mut().iter_mut().zip(gains.cells()).for_each(|(heat, gain)| *heat += gain);
        exchange(heat.cells_mut(), &pairs);
        edge.iter().for_each(|&pos| heat[pos] -= i32::from(heat[pos] > 0));
        if watched.iter().all(|&pos| heat[pos] >= goal) {
            return out.line(round);
        }
    }
    out.line(LAST_ROUND + 1)
}

/// Adds the wind of the `heaters`, which all face one way, to `gains`.
fn blow(heaters: &[Pos], facing: Dir, walls: &Walls, gains: &mut Grid<i32>) {
    let ahead = |pos| walls.step(pos, facing);
    let diagonal = |pos, side| walls.step(pos, side).and_then(ahead); // Sideways comes first.
    let (left, right) = (facing.turned_left(), facing.turned_right());
    let (mut wind, mut next) = (Vec::new(), Vec::new());
    for &heater in heaters {
        wind.clear();
        wind.extend(ahead(heater));
        for strength in (1..=5).rev() {
            for pos in wind.drain(..) {
                gains[pos] += strength;
                for reached in [diagonal(pos, left), ahead(pos), diagonal(pos, right)] {
                    next.extend(reached.filter(|reached| !next.contains(reached)));
                }
            }
            std::mem::swap(&mut wind, &mut next);
        }
    }
}

fn exchange(heat: &mut [i32], pairs: &[(usize, usize)]) {
    let before = heat.to_vec();
    for &(a, b) in pairs {
        let flow = (before[a] - before[b]) / 4; // Towards 0, so right for either sign.
        heat[a] -= flow;
        heat[b] += flow;
    }
}

impl Walls {
    fn read(input: &mut Input, rows: usize, cols: usize) -> Result<Self> {
        let mut walls = Grid::filled(rows, cols, [false; 2]);
        for _ in 0..input.int_in(0..=2 * rows * cols)? {
            let pos = input.position_on(&walls)?;
            walls[pos][input.int_in(0..=1_usize)?] = true;
        }
        Ok(Self(walls))
    }

    /// The next cell, unless a wall or the edge of the room is in the way.
    fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let to = self.0.step(from, dir)?;
        let blocked = match dir {
            Dir::UP => self.0[from][0],
            Dir::DOWN => self.0[to][0],
            Dir::RIGHT => self.0[from][1],
            _ => self.0[to][1],
        };
        (!blocked).then_some(to)
    }
}
