//! BOJ 13460: 구슬 탈출 2
//! <https://www.acmicpc.net/problem/13460>
//!
//! Tilt a board so that the red marble falls into the hole and the blue one does not.
//! How few tilts will do, if 10 are allowed?
//!
//! BFS over states. A state is the cells of both marbles, since either can stop the other,
//! and a tilt leads from one state to the next. A tilt that loses blue leads nowhere.
//! O(cells² × side) at most. For a BFS over single cells, do 2178 first.
//!
//! The exam version: `judge-data/p13460/exam.py`.

use gridkit::{explore_dense, Dir, Grid, Input, Output, Pos, Result};

const WALL: u8 = b'#';
const HOLE: u8 = b'O';
const MOST_TILTS: usize = 10;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(3..=50)?;
    let board = input.letter_grid(rows, cols, "#.ORB")?;
    let hole = input.exactly_one(&board, HOLE, "hole")?;
    let red = input.exactly_one(&board, b'R', "red marble")?;
    let blue = input.exactly_one(&board, b'B', "blue marble")?;
    let closed = board.positions().all(|pos| board[pos] == WALL || !board.on_border(pos));
    input.require(closed, "walls all round the board", "a gap")?;

    let size = Pos::new(rows, cols);
    let tilts = |(red, blue)| Dir::FOUR.map(|dir| tilt(&board, red, blue, dir));
    let states = explore_dense((size, size), [(red, blue)], tilts, |_, (_, blue)| blue != hole);
    let mut allowed = states.take_while(|&(_, tilts)| tilts <= MOST_TILTS);
    match allowed.find(|&((red, _), _)| red == hole) {
        Some((_, tilts)) => out.line(tilts),
        None => out.line(-1),
    }
}

/// Where red and blue end up. Red rolls a second time, in case blue was in its way.
fn tilt(board: &Grid<u8>, red: Pos, blue: Pos, dir: Dir) -> (Pos, Pos) {
    let red = roll(board, red, blue, dir);
    let blue = roll(board, blue, red, dir);
    (roll(board, red, blue, dir), blue)
}

/// Rolls one marble while the other stands still. A marble in the hole does not plug it.
fn roll(board: &Grid<u8>, mut marble: Pos, other: Pos, dir: Dir) -> Pos {
    let is_free = |pos| board[pos] == HOLE || (board[pos] != WALL && pos != other);
    while board[marble] != HOLE && is_free(marble + dir) {
        marble = marble + dir;
    }
    marble
}
