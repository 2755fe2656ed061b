//! Sizes and patterns that shapes share. In a pattern, `true` is the figure.

use std::ops::RangeInclusive;

use crate::board::{Board, Pos, Size, SIDES};
use tool::Rng;

/// The largest `size` that a generator tells apart: the official limits.
pub const MAX_SIZE: usize = 100;

pub type Pattern = fn(&mut Rng, Size) -> Board<bool>;

/// The value in `range` that belongs to `size`. Most sizes go to what can be traced on paper.
pub fn scaled(size: usize, range: RangeInclusive<i32>) -> i32 {
    scaled_long(size, widened(range)) as i32
}

pub(crate) fn scaled_long(size: usize, range: RangeInclusive<i64>) -> i64 {
    let span = u128::from(range.end().abs_diff(*range.start()));
    let (size, most) = (size.min(MAX_SIZE) as u128, MAX_SIZE as u128);
    let steady = span.min(19) * size / most;
    let steep = span * size.pow(3) / most.pow(3);
    range.start().wrapping_add(steady.max(steep) as i64)
}

pub(crate) const fn widened(range: RangeInclusive<i32>) -> RangeInclusive<i64> {
    *range.start() as i64..=*range.end() as i64
}

/// A square whose side is [`scaled`].
pub fn square(size: usize, range: RangeInclusive<i32>) -> Size {
    let side = scaled(size, range);
    Size(side, side)
}

/// Rows and columns: one is [`scaled`], and the other is often less.
pub fn rectangle(rng: &mut Rng, size: usize, range: RangeInclusive<i32>) -> Size {
    let long = scaled(size, range.clone());
    let short = rng.int(*range.start()..=long).max(rng.int(*range.start()..=long));
    let (tall, wide) = (Size(long, short), Size(short, long));
    rng.pick(&[tall, wide, tall, wide, Size(long, long)])
}

/// Random values of the models' types.
pub trait Dice {
    fn int(&mut self, range: RangeInclusive<i32>) -> i32;

    /// A number in `range`, with its two ends favoured.
    fn edgy(&mut self, range: RangeInclusive<i32>) -> i32;

    /// Like `int`, in 64 bits.
    fn long(&mut self, range: RangeInclusive<i64>) -> i64;

    /// Like `edgy`, in 64 bits.
    fn edgy_long(&mut self, range: RangeInclusive<i64>) -> i64;

    fn spot(&mut self, size: Size) -> Pos;

    /// Up to `count` different cells.
    fn spots(&mut self, size: Size, count: i32) -> Vec<Pos>;
}

impl Dice for Rng {
    fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.long(widened(range)) as i32
    }

    fn edgy(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.edgy_long(widened(range)) as i32
    }

    fn long(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "nothing to draw from {range:?}");
        let (bits, choices) = (self.bits(), range.end().abs_diff(*range.start()).checked_add(1));
        range.start().wrapping_add(choices.map_or(bits, |choices| bits % choices) as i64)
    }

    fn edgy_long(&mut self, range: RangeInclusive<i64>) -> i64 {
        let any = self.long(range.clone());
        self.pick(&[*range.start(), *range.end(), any, any, any])
    }

    fn spot(&mut self, Size(rows, cols): Size) -> Pos {
        Pos(self.int(0..=rows - 1), self.int(0..=cols - 1))
    }

    fn spots(&mut self, size: Size, count: i32) -> Vec<Pos> {
        let mut cells: Vec<Pos> = size.positions().collect();
        self.shuffle(&mut cells);
        cells.truncate(count as usize);
        cells
    }
}

/// Mirrored at random, so that no pattern always follows the reading order.
pub fn any_way<T: Copy + PartialEq>(rng: &mut Rng, board: &Board<T>) -> Board<T> {
    board.mirrored(rng.below(4))
}

/// Cells set at random, with a density in percent drawn from `density`.
pub fn noise(rng: &mut Rng, size: Size, density: RangeInclusive<usize>) -> Board<bool> {
    let percent = rng.within(density);
    Board::build(size, |_| rng.chance(percent))
}

/// Patches of `values`: a cell tends to copy the one above it or to its left.
pub fn patches<T: Copy + PartialEq>(rng: &mut Rng, size: Size, values: &[T]) -> Board<T> {
    let cling = rng.within(40..=90);
    let mut board = Board::build(size, |_| rng.pick(values));
    for pos @ Pos(row, col) in size.positions() {
        if rng.chance(cling) {
            board[pos] = board[rng.pick(&[Pos(0.max(row - 1), col), Pos(row, 0.max(col - 1))])];
        }
    }
    any_way(rng, &board)
}

/// One corridor that winds inwards from the top left.
pub fn spiral(size: Size) -> Board<bool> {
    // Nested rings, each cut below its top left corner and joined there to the next.
    Board::build(size, |pos| {
        let depth = size.depth(pos);
        (depth % 2 == 0) != (pos == Pos(depth + 1, depth))
    })
}

/// One corridor that runs to and fro from the top left.
pub fn snake(size: Size) -> Board<bool> {
    let gap = |row| if row % 4 == 1 { size.1 - 1 } else { 0 };
    Board::build(size, |Pos(row, col)| row % 2 == 0 || col == gap(row))
}

/// A spiral, or a snake that runs either way.
pub fn winding(rng: &mut Rng, size: Size) -> Board<bool> {
    match rng.below(3) {
        0 => spiral(size),
        1 => snake(size),
        _ => snake(Size(size.1, size.0)).transposed(),
    }
}

pub fn chessboard(size: Size) -> Board<bool> {
    Board::build(size, |Pos(row, col)| (row + col) % 2 == 0)
}

/// Corridors without a loop that reach the top left, dug depth first so that they are long.
pub fn maze(rng: &mut Rng, size: Size) -> Board<bool> {
    let mut open = Board::new(size, false);
    open[Pos(0, 0)] = true;
    let mut trail = vec![Pos(0, 0)];
    while let Some(&room) = trail.last() {
        let mut ways = SIDES;
        rng.shuffle(&mut ways);
        if let Some(way) = ways.into_iter().find(|&way| open.get(room + way * 2) == Some(false)) {
            (open[room + way], open[room + way * 2]) = (true, true);
            trail.push(room + way * 2);
        } else {
            trail.pop();
        }
    }
    open
}

/// A maze with a few gaps, so that there are several ways, and a few blocks.
pub fn loops(rng: &mut Rng, size: Size) -> Board<bool> {
    let corridors = maze(rng, size);
    dented(rng, corridors, (size.0 + size.1) / 4)
}

/// Swaps figure and ground in `cells` random places.
pub fn dented(rng: &mut Rng, mut pattern: Board<bool>, cells: i32) -> Board<bool> {
    for _ in 0..cells {
        let pos = rng.spot(pattern.size());
        pattern[pos] ^= true;
    }
    pattern
}

/// Hill climbing, for stories that chance ends early: changes `best` so many `times`, and keeps
/// each change that does not lower its `score`.
pub fn climb<T: Clone>(
    rng: &mut Rng,
    mut best: T,
    times: usize,
    change: impl Fn(&mut Rng, &mut T),
    score: impl Fn(&T) -> i64,
) -> T {
    let mut record = score(&best);
    for _ in 0..times {
        let mut changed = best.clone();
        change(rng, &mut changed);
        let points = score(&changed);
        if points >= record {
            (best, record) = (changed, points);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_may_add_to_its_size_and_stay_in_range() {
        assert_eq!([0, MAX_SIZE, MAX_SIZE + 8].map(|size| scaled(size, 2..=50)), [2, 50, 50]);
    }
}
