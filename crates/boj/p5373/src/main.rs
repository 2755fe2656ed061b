//! BOJ 5373: 큐빙
//! <https://www.acmicpc.net/problem/5373>
//!
//! Turn the faces of a solved Rubik's cube. What does the up face show?
//!
//! Geometry replaces the usual table of strips. With the cube's centre at the origin, a sticker is
//! a point: ±2 along its face's axis, and -1, 0 or 1 along the other two. A move rotates the points
//! on its side of the cube, and a quarter turn is a cross product.
//!
//! Only nine stickers are asked for, so follow just those, backwards through the moves, to the
//! faces where they began. O(moves), with one look-up for each sticker.
//!
//! The exam version: `judge-data/p5373/exam.py`.

use gridkit::{Input, Output, Result};
use std::array;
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

/// Twice the face's index, plus 1 if the turn is anticlockwise.
struct Move(u8);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let came_from: [[u8; 125]; 12] = array::from_fn(|turn| {
        array::from_fn(|place| place_of(undo(Move(turn as u8), point_at(place as u8))))
    });
    for _ in 0..input.int_in(1..=u32::MAX)? {
        let count = input.int_in(0..=100_000_000)?;
        let moves = input.list_with(count, |input| input.parsed("a move such as U+ or F-"))?;

        let mut up: [u8; 9] = array::from_fn(|i| place_of([i as i32 % 3 - 1, 2, i as i32 / 3 - 1]));
        for &Move(turn) in moves.iter().rev() {
            for place in &mut up {
                *place = came_from[usize::from(turn)][usize::from(*place)];
            }
        }
        for row in up.chunks(3) {
            out.line(row.iter().filter_map(|&place| colour(point_at(place))).collect::<String>())?;
        }
    }
    Ok(())
}

/// Where the sticker now at `point` was before the move.
fn undo(Move(turn): Move, point: Point) -> Point {
    let (_, _, axis) = FACES[usize::from(turn / 2)];
    let height = dot(axis, point);
    if height <= 0 {
        return point;
    }
    // The cross product turns anticlockwise, which undoes a clockwise move.
    let sign = if turn % 2 == 0 { 1 } else { -1 };
    let cross = |i: usize, j: usize| axis[i % 3] * point[j % 3] - axis[j % 3] * point[i % 3];
    array::from_fn(|i| height * axis[i] + sign * cross(i + 1, i + 2))
}

/// The colour at `point` on the solved cube.
fn colour(point: Point) -> Option<char> {
    FACES.iter().find(|&&(_, _, axis)| dot(axis, point) == 2).map(|&(_, colour, _)| colour)
}

fn dot(a: Point, b: Point) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A point as a three-digit number in base 5, to index the table with.
fn place_of(point: Point) -> u8 {
    dot(point.map(|along| along + 2), [25, 5, 1]) as u8
}

fn point_at(place: u8) -> Point {
    [25, 5, 1].map(|unit| i32::from(place) / unit % 5 - 2)
}

impl FromStr for Move {
    type Err = ();

    fn from_str(word: &str) -> std::result::Result<Self, ()> {
        let &[letter, sign @ (b'+' | b'-')] = word.as_bytes() else { return Err(()) };
        let face = FACES.iter().position(|face| face.0 == letter).ok_or(())?;
        Ok(Self(2 * face as u8 + u8::from(sign == b'-')))
    }
}
