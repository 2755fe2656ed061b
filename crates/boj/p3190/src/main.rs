//! BOJ 3190: 뱀
//! <https://www.acmicpc.net/problem/3190>
//!
//! A snake crawls, turns at given times and grows with each apple. In which second does it hit
//! a wall or itself?
//!
//! Simulation with a queue: only the two ends of the snake change, so a second adds a head and,
//! unless there was an apple, drops the tail. The board says in one look whether a cell is
//! snake. O(1) a second.
//!
//! The exam version: `judge-data/p3190/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

const EMPTY: u8 = 0;
const APPLE: u8 = 1;
const SNAKE: u8 = 2;
const START: Pos = Pos::new(0, 0);

/// The second at whose end the snake turns, and how.
type Turn = (u64, fn(Dir) -> Dir);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let mut board = Grid::filled(side, side, EMPTY);
    board[START] = SNAKE;
    for _ in 0..input.int_in(0..=side * side - 1)? {
        let apple = input.position_on(&board)?;
        input.require(board[apple] == EMPTY, "an apple on a free cell", "a cell that is taken")?;
        board[apple] = APPLE;
    }
    let turns = read_turns(input)?;

    out.line(second_of_crash(board, &turns))
}

fn read_turns(input: &mut Input) -> Result<Vec<Turn>> {
    let count = input.int_in(0..=100_000)?;
    let mut second = 0;
    input.list_with(count, |input| {
        second = input.int_in(second + 1..=1_000_000_000)?;
        let left: fn(Dir) -> Dir = Dir::turned_left;
        Ok((second, input.one_of(&[("L", left), ("D", Dir::turned_right)])?))
    })
}

fn second_of_crash(mut board: Grid<u8>, turns: &[Turn]) -> u64 {
    let (mut head, mut heading) = (START, Dir::RIGHT);
    let mut body = VecDeque::from([head]);
    let mut turns = turns.iter().peekable();
    let mut second = 0;
    loop {
        second += 1;
        head = head + heading;
        // The tail has not moved yet, so its cell is a crash too.
        if !board.contains(head) || board[head] == SNAKE {
            return second;
        }
        if board[head] != APPLE {
            let tail = body.pop_front().expect("a snake is never empty");
            board[tail] = EMPTY;
        }
        board[head] = SNAKE;
        body.push_back(head);
        if let Some((_, turn)) = turns.next_if(|&&(time, _)| time == second) {
            heading = turn(heading);
        }
    }
}
