//! BOJ 2206: 벽 부수고 이동하기
//! <https://www.acmicpc.net/problem/2206>
//!
//! How many cells are on the shortest walk across a map, if it may break through one wall?
//!
//! BFS in which a state is more than a cell: it also says whether the break is used. So there
//! are two fronts, and a step into a wall leads from the first to the second. A walk with its
//! break unused can do all that the other can, so that front moves first, and the other never
//! enters a cell that it has been in. The reverse would be wrong: arriving later with the break
//! unused may be the only way. O(cells).
//!
//! As in 7569, a cell is an index into a flat array with a frame.
//!
//! The exam version: `judge-data/p2206/exam.py`.

use gridkit::{Input, Output, Result};

const FLOOR: u8 = 0;
const WALL: u8 = 1;
/// Floor that has been reached, but only with the break used.
const REACHED_BY_BREAK: u8 = 2;
/// No walk gains by entering this cell. The frame starts so.
const DONE: u8 = 3;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let mut map = input.digit_grid(rows, cols, FLOOR..=WALL)?.padded(1, DONE);
    let (width, map) = (map.cols(), map.cells_mut());
    let (start, goal) = (width + 1, rows * width + cols);
    input.require(map[start] == FLOOR && map[goal] == FLOOR, "0 at both ends of the walk", "1")?;

    match shortest_walk(map, width, start, goal) {
        Some(cells) => out.line(cells),
        None => out.line(-1),
    }
}

fn shortest_walk(map: &mut [u8], width: usize, start: usize, goal: usize) -> Option<usize> {
    let sides = |at: usize| [at - 1, at + 1, at - width, at + width];
    let (mut unused, mut used) = (vec![start], Vec::new());
    let (mut next_unused, mut next_used) = (Vec::new(), Vec::new());
    map[start] = DONE;
    let mut cells = 1;
    while map[goal] == FLOOR {
        if unused.is_empty() && used.is_empty() {
            return None;
        }
        for at in unused.drain(..) {
            for next in sides(at) {
                match std::mem::replace(&mut map[next], DONE) {
                    DONE => {}
                    WALL => next_used.push(next),
                    _ => next_unused.push(next),
                }
            }
        }
        for at in used.drain(..) {
            for next in sides(at) {
                if map[next] == FLOOR {
                    map[next] = REACHED_BY_BREAK;
                    next_used.push(next);
                }
            }
        }
        std::mem::swap(&mut unused, &mut next_unused);
        std::mem::swap(&mut used, &mut next_used);
        cells += 1;
    }
    Some(cells)
}
