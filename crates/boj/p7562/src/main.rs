//! BOJ 7562: 나이트의 이동
//! <https://www.acmicpc.net/problem/7562>
//!
//! For each board, how many moves does a knight need from one square to another?
//!
//! BFS, as in 2178. It never asks what a move looks like, only that each counts as one, so the
//! knight's eight take the place of the four sides. `explore_dense` keeps the queue, gives the
//! squares nearest first, and stops when the target is found. O(squares) a test.
//!
//! The exam version: `judge-data/p7562/exam.py`.

use gridkit::{explore_dense, Dir, Input, Output, Pos, Result};

/// Five numbers can ask for a search of a whole board.
const MOST_SQUARES: usize = 20_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut squares = 0;
    for _ in 0..input.int_in(1..=1_000_000)? {
        let side = input.int_in(1..=1000)?;
        squares += side * side;
        input.require(squares <= MOST_SQUARES, "at most 20,000,000 squares in all", squares)?;
        let knight = input.position(side, side, 0)?;
        let target = input.position(side, side, 0)?;

        let moves = fewest_moves(side, knight, target);
        out.line(moves.ok_or_else(|| input.error("a target within reach", "one that is not"))?)?;
    }
    Ok(())
}

fn fewest_moves(side: usize, knight: Pos, target: Pos) -> Option<usize> {
    let jumps = |square: Pos| Dir::KNIGHT.iter().map(move |&jump| square + jump);
    let mut squares = explore_dense(Pos::new(side, side), [knight], jumps, |_, _| true);
    squares.find(|&(square, _)| square == target).map(|(_, moves)| moves)
}
