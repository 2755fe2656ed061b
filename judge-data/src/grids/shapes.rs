//! Sizes and patterns that the generators share. In a pattern, `true` is the figure.

use std::ops::RangeInclusive;

use super::board::{self, build, Board};
use super::MAX_SIZE;
use crate::Rng;

/// The value in `range` that belongs to `size`. Most sizes go to what can be traced on paper.
pub fn scaled(size: usize, range: RangeInclusive<usize>) -> usize {
    let span = range.end() - range.start();
    let steady = span.min(19) * size / MAX_SIZE;
    let steep = span * size.pow(3) / MAX_SIZE.pow(3);
    range.start() + steady.max(steep)
}

/// Rows and columns: one is [`scaled`], and the other is often less.
pub fn rectangle(rng: &mut Rng, size: usize, range: RangeInclusive<usize>) -> (usize, usize) {
    let long = scaled(size, range.clone());
    let short = rng.within(*range.start()..=long).max(rng.within(*range.start()..=long));
    rng.pick(&[(long, short), (short, long), (long, short), (short, long), (long, long)])
}

/// A number in `range`, with its two ends favoured.
pub fn edgy(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    let any = rng.within(range.clone());
    rng.pick(&[*range.start(), *range.end(), any, any, any])
}

pub fn spot(rng: &mut Rng, (rows, cols): (usize, usize)) -> (usize, usize) {
    (rng.below(rows), rng.below(cols))
}

/// Mirrored at random, so that no pattern always follows the reading order.
pub fn any_way<T>(rng: &mut Rng, board: Board<T>) -> Board<T> {
    board::mirrored(board, rng.below(4))
}

/// Cells set at random, with a density in percent drawn from `density`.
pub fn noise(rng: &mut Rng, size: (usize, usize), density: RangeInclusive<usize>) -> Board<bool> {
    let percent = rng.within(density);
    build(size, |_, _| rng.chance(percent))
}

/// Patches of `values`: a cell tends to copy the one above it or to its left.
pub fn patches<T: Copy>(rng: &mut Rng, size: (usize, usize), values: &[T]) -> Board<T> {
    let cling = rng.within(40..=90);
    let mut board = build(size, |_, _| rng.pick(values));
    for (r, c) in board::positions(size) {
        if rng.chance(cling) {
            let (from_r, from_c) = rng.pick(&[(r.saturating_sub(1), c), (r, c.saturating_sub(1))]);
            board[r][c] = board[from_r][from_c];
        }
    }
    any_way(rng, board)
}

/// How many cells lie between (`r`, `c`) and the nearest edge.
pub fn depth((rows, cols): (usize, usize), r: usize, c: usize) -> usize {
    r.min(c).min(rows - 1 - r).min(cols - 1 - c)
}

/// One corridor that winds inwards from the top left.
pub fn spiral(size: (usize, usize)) -> Board<bool> {
    // Nested rings, each cut below its top left corner and joined there to the next.
    build(size, |r, c| {
        let depth = depth(size, r, c);
        depth.is_multiple_of(2) != (r == depth + 1 && c == depth)
    })
}

/// One corridor that runs to and fro from the top left.
pub fn snake(size: (usize, usize)) -> Board<bool> {
    build(size, |r, c| r % 2 == 0 || c == if r % 4 == 1 { size.1 - 1 } else { 0 })
}

/// Corridors without a loop that reach the top left, dug depth first so that they are long.
pub fn maze(rng: &mut Rng, (rows, cols): (usize, usize)) -> Board<bool> {
    let mut open = vec![vec![false; cols]; rows];
    open[0][0] = true;
    let mut trail = vec![(0, 0)];
    while let Some(&(r, c)) = trail.last() {
        let mut rooms = board::neighbours(r / 2, c / 2);
        rng.shuffle(&mut rooms);
        let is_new = |&&(r, c): &&(usize, usize)| {
            r < rows.div_ceil(2) && c < cols.div_ceil(2) && !open[2 * r][2 * c]
        };
        if let Some(&(room_r, room_c)) = rooms.iter().find(is_new) {
            open[r / 2 + room_r][c / 2 + room_c] = true;
            open[2 * room_r][2 * room_c] = true;
            trail.push((2 * room_r, 2 * room_c));
        } else {
            trail.pop();
        }
    }
    open
}

/// Swaps figure and ground in `cells` random places.
pub fn dented(rng: &mut Rng, mut pattern: Board<bool>, cells: usize) -> Board<bool> {
    for _ in 0..cells {
        let (r, c) = spot(rng, board::size(&pattern));
        pattern[r][c] ^= true;
    }
    pattern
}
