//! BOJ 20061: 모노미노도미노 2
//! <https://www.acmicpc.net/problem/20061>
//!
//! Each block slides into a green and a blue board, where full rows score and vanish. Give the
//! points, and the tiles left at the end.
//!
//! Transposed, the blue board works just like the green one, so one type serves both. A board is a
//! 24-bit bitmask, a hexadecimal digit for each row with the floor lowest. The highest bit in a
//! block's columns tells where it lands, and moving rows down is a shift. O(blocks).
//!
//! The exam version: `judge-data/p20061/exam.py`.

use gridkit::{Input, Output, Result};

/// The height and width of each type of block.
const SIZES: [(usize, usize); 3] = [(1, 1), (1, 2), (2, 1)];
const COLS: usize = 4;
/// The rows below the two pale ones.
const DARK_ROWS: usize = 4;
const FIRST_COLUMN: u32 = 0x11_1111;

#[derive(Default)]
struct Board {
    tiles: u32,
    points: u32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (mut green, mut blue) = (Board::default(), Board::default());
    for _ in 0..input.int_in(0..=100_000_000)? {
        let (height, width) = SIZES[input.int_in(1..=3_usize)? - 1];
        let corner = input.position(COLS + 1 - height, COLS + 1 - width, 0)?;
        green.play(corner.col, height, width);
        blue.play(corner.row, width, height);
    }
    out.line(green.points + blue.points)?;
    out.line(green.tiles.count_ones() + blue.tiles.count_ones())
}

impl Board {
    fn play(&mut self, col: usize, height: usize, width: usize) {
        self.drop_block(col, height, width);
        self.clear_full_rows();
        self.empty_pale_rows();
    }

    fn drop_block(&mut self, col: usize, height: usize, width: usize) {
        let columns = (FIRST_COLUMN * ((1 << width) - 1)) << col;
        let block = columns & ((1 << (COLS * height)) - 1);
        self.tiles |= block << (COLS * height_of(self.tiles & columns));
    }

    /// The rows above a full one come down as they are; nothing falls into a gap.
    fn clear_full_rows(&mut self) {
        while self.full_rows() != 0 {
            let below = (1 << self.full_rows().trailing_zeros()) - 1;
            self.tiles = self.tiles & below | self.tiles >> COLS & !below;
            self.points += 1;
        }
    }

    fn empty_pale_rows(&mut self) {
        self.tiles >>= COLS * height_of(self.tiles).saturating_sub(DARK_ROWS);
    }

    /// The first cell of each full row.
    fn full_rows(&self) -> u32 {
        let pairs = self.tiles & self.tiles >> 1;
        pairs & pairs >> 2 & FIRST_COLUMN
    }
}

/// The number of rows from the floor to the highest of `tiles`.
fn height_of(tiles: u32) -> usize {
    (u32::BITS + 3 - tiles.leading_zeros()) as usize / COLS
}
