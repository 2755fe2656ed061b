//! Simpler versions of boards and lists, made lazily and boldest first.

use std::iter;
use std::ops::Range;

use super::board::{self, Board};

pub type Candidates<T> = Box<dyn Iterator<Item = T>>;

/// Half of `len`, a quarter, and so on down to 1.
fn widths(len: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(len.div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)))
}

/// `0..len` in pieces of `width`, the last first: dropping it moves nothing else.
fn pieces(len: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len).step_by(width).rev().map(move |start| start..len.min(start + width))
}

fn without<T: Clone>(items: &[T], gap: &Range<usize>) -> Vec<T> {
    [&items[..gap.start], &items[gap.end..]].concat()
}

/// The board with each pair of row and column ranges taken out.
fn cut<T: Clone + 'static>(
    board: &[Vec<T>],
    cuts: impl Iterator<Item = (Range<usize>, Range<usize>)> + 'static,
) -> Candidates<Board<T>> {
    let board = board.to_vec();
    Box::new(cuts.map(move |(rows, cols)| {
        without(&board, &rows).iter().map(|row| without(row, &cols)).collect()
    }))
}

pub fn fewer_items<T: Clone + 'static>(items: &[T]) -> Candidates<Vec<T>> {
    let (items, len) = (items.to_vec(), items.len());
    let gaps = widths(len).flat_map(move |width| pieces(len, width));
    Box::new(gaps.map(move |gap| without(&items, &gap)))
}

/// Drops rows, or columns.
pub fn fewer_lines<T: Clone + 'static>(board: &[Vec<T>]) -> Candidates<Board<T>> {
    let (rows, cols) = board::size(board);
    let cuts = widths(rows.max(cols)).flat_map(move |width| {
        let across = pieces(rows, width).map(|gap| (gap, 0..0));
        across.chain(pieces(cols, width).map(|gap| (0..0, gap)))
    });
    cut(board, cuts)
}

/// Drops as many rows as columns.
pub fn smaller_squares<T: Clone + 'static>(board: &[Vec<T>]) -> Candidates<Board<T>> {
    let side = board.len();
    let cuts = widths(side).flat_map(move |width| {
        let (first, last) = (0..width, side - width..side);
        let corners = [(last.clone(), first.clone()), (first, last)];
        pieces(side, width).map(|gap| (gap.clone(), gap)).chain(corners)
    });
    // Any row with any column is affordable only on a small board.
    let few = if side <= 6 { side } else { 0 };
    cut(board, cuts.chain(board::positions((few, few)).map(|(r, c)| (r..r + 1, c..c + 1))))
}

/// Replaces blocks of cells, from all of them down to one, by `plain(row, column, cell)`.
pub fn plainer_blocks<T: Copy + PartialEq + 'static>(
    board: &[Vec<T>],
    plain: impl Fn(usize, usize, T) -> T + 'static,
) -> Candidates<Board<T>> {
    let (board, (rows, cols)) = (board.to_vec(), board::size(board));
    let blocks = widths(2 * rows.max(cols)).flat_map(move |width| {
        pieces(rows, width).flat_map(move |rs| pieces(cols, width).map(move |cs| (rs.clone(), cs)))
    });
    Box::new(blocks.filter_map(move |(rs, cs)| {
        let cells = rs.flat_map(|r| cs.clone().map(move |c| (r, c)));
        let mut changed: Option<Board<T>> = None;
        for (r, c) in cells.filter(|&(r, c)| plain(r, c, board[r][c]) != board[r][c]) {
            changed.get_or_insert_with(|| board.clone())[r][c] = plain(r, c, board[r][c]);
        }
        changed
    }))
}

/// Numbers below `value`, down to `least`.
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> {
    [least, (least + value) / 2, value.saturating_sub(1)].into_iter().filter(move |&n| n < value)
}

/// Drops some of the positions, then moves one towards the top left.
pub fn simpler_positions(positions: &[(usize, usize)]) -> Candidates<Vec<(usize, usize)>> {
    let moved = one_simpler(positions, |(r, c)| {
        lower(r, 0).map(|r| (r, c)).chain(lower(c, 0).map(|c| (r, c))).collect()
    });
    Box::new(fewer_items(positions).chain(moved))
}

/// Replaces one item by each of its `simpler` forms.
pub fn one_simpler<T: Copy + 'static>(items: &[T], simpler: fn(T) -> Vec<T>) -> Candidates<Vec<T>> {
    let items = items.to_vec();
    Box::new((0..items.len()).flat_map(move |at| {
        let with = |item| [&items[..at], &[item], &items[at + 1..]].concat();
        simpler(items[at]).into_iter().map(with).collect::<Vec<_>>()
    }))
}
