//! A board as in an exam: a vector of rows.

use std::fmt::Write;

/// Indexed by row, then column, both from 0.
pub type Board<T> = Vec<Vec<T>>;

/// The cells above, below, left and right. A step off the top or the left wraps round to a huge
/// number, so `r < rows && c < cols` is the only bounds check needed.
pub fn neighbours(r: usize, c: usize) -> [(usize, usize); 4] {
    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
}

/// Rows, then columns.
pub fn size<T>(board: &[Vec<T>]) -> (usize, usize) {
    (board.len(), board.first().map_or(0, Vec::len))
}

/// Every position, in reading order.
pub fn positions((rows, cols): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |r| (0..cols).map(move |c| (r, c)))
}

pub fn on_border((rows, cols): (usize, usize), r: usize, c: usize) -> bool {
    r == 0 || c == 0 || r + 1 == rows || c + 1 == cols
}

pub fn build<T>((rows, cols): (usize, usize), mut cell: impl FnMut(usize, usize) -> T) -> Board<T> {
    (0..rows).map(|r| (0..cols).map(|c| cell(r, c)).collect()).collect()
}

pub fn map<T: Copy, U>(board: &[Vec<T>], mut cell: impl FnMut(T) -> U) -> Board<U> {
    build(size(board), |r, c| cell(board[r][c]))
}

pub fn count<T: PartialEq>(board: &[Vec<T>], value: T) -> usize {
    board.iter().flatten().filter(|&cell| *cell == value).count()
}

pub fn transposed<T: Copy>(board: &[Vec<T>]) -> Board<T> {
    let (rows, cols) = size(board);
    build((cols, rows), |r, c| board[c][r])
}

/// Upside down if bit 0 of `way` is set, and left to right if bit 1 is. Twice gives the original.
pub fn mirrored<T>(mut board: Board<T>, way: usize) -> Board<T> {
    if way & 1 != 0 {
        board.reverse();
    }
    if way & 2 != 0 {
        board.iter_mut().for_each(|row| row.reverse());
    }
    board
}

/// A line a row, with a space between cells.
pub fn spaced(board: &[Vec<i32>]) -> String {
    let mut text = String::new();
    for row in board {
        for &cell in row {
            match cell {
                // Formatting would take most of the time on ten million cells.
                0..=9 => text.push(char::from(b'0' + cell as u8)),
                _ => write!(text, "{cell}").expect("a string takes any text"),
            }
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// A line a row, with nothing between cells.
pub fn packed(board: &[Vec<u8>]) -> String {
    board.iter().flat_map(|row| row.iter().chain(b"\n")).map(|&cell| char::from(cell)).collect()
}
