//! BOJ 5373: 큐빙
//! <https://www.acmicpc.net/problem/5373>
//!
//! Turn the faces of a solved Rubik's cube. What does the up face show?
//!
//! Geometry replaces the usual table of strips. With the cube's centre at the origin, a sticker is
//! a point: ±2 along its face's axis, and -1, 0 or 1 along the other two. A move turns the points
//! on its side of the cube a quarter of the way round that axis.
//!
//! Only nine stickers are asked for, so follow just those, backwards through the moves, to the
//! faces where they began. O(moves).
//!
//! The exam version: `judge-data/p5373/exam.py`.

use gridkit::{Input, Output, Result};
use std::str::FromStr;

/// To the right, up, and to the front.
type Point = [i32; 3];

/// Each face's letter, colour and outward axis.
const FACES: [(u8, char, Point); 6] = [
    (b'U', 'w', [0, 1, 0]),
    (b'D', 'y', [0, -1, 0]),
    (b'F', 'r', [0, 0, 1]),
    (b'B', 'o', [0, 0, -1]),
    (b'L', 'g', [-1, 0, 0]),
    (b'R', 'b', [1, 0, 0]),
];

struct Move {
    axis: Point,
    /// 1 for clockwise, -1 for anticlockwise.
    sign: i32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for _ in 0..input.int_in(1..=u32::MAX)? {
        let count = input.int_in(0..=10_000_000)?;
        let moves = input.list_with(count, |input| input.parsed("a move such as U+ or F-"))?;

        let mut up = [-1, 0, 1].map(|front| [-1, 0, 1].map(|right| [right, 2, front]));
        for turn in moves.iter().rev() {
            up.iter_mut().flatten().for_each(|point| *point = undo(turn, *point));
        }
        for row in up {
            out.line(String::from_iter(row.into_iter().filter_map(colour)))?;
        }
    }
    Ok(())
}

/// Where the sticker now at `point` was before the move.
fn undo(&Move { axis, sign }: &Move, point: Point) -> Point {
    let height = dot(axis, point);
    if height <= 0 {
        return point;
    }
    // The cross product turns anticlockwise, which undoes a clockwise move.
    let turned = cross(axis, point);
    [0, 1, 2].map(|i| height * axis[i] + sign * turned[i])
}

/// The colour at `point` on the solved cube.
fn colour(point: Point) -> Option<char> {
    FACES.iter().find(|&&(_, _, axis)| dot(axis, point) == 2).map(|&(_, colour, _)| colour)
}

fn dot(a: Point, b: Point) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> std::result::Result<Self, ()> {
        let &[letter, sign @ (b'+' | b'-')] = word.as_bytes() else { return Err(()) };
        let &(_, _, axis) = FACES.iter().find(|face| face.0 == letter).ok_or(())?;
        Ok(Self { axis, sign: if sign == b'+' { 1 } else { -1 } })
    }
}
