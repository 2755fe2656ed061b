//! BOJ 19235: 모노미노도미노
//! <https://www.acmicpc.net/problem/19235>
//!
//! Each block slides into a green and a blue board, where full rows score and vanish, and the
//! blocks that are left fall. Give the points, and the tiles left at the end.
//!
//! Do 20061 first: this is its 24-bit bitmask, a hexadecimal digit for each row with the floor
//! lowest, and the blue board transposed. Blocks need no labels to fall. An upright domino falls
//! just as two single tiles would, so a second mask of the flat ones says all that matters. Spread
//! "is held up" from the floor with shifts, and lower all the other tiles at once. O(blocks).
//!
//! The exam version: `judge-data/p19235/exam.py`.

use gridkit::{Input, Output, Result};

/// The height and width of each type of block.
const SIZES: [(usize, usize); 3] = [(1, 1), (1, 2), (2, 1)];
const COLS: usize = 4;
/// The rows below the two pale ones.
const DARK_ROWS: usize = 4;
const FIRST_COLUMN: u32 = 0x11_1111;
const FLOOR: u32 = 0xF;

#[derive(Default)]
struct Board {
    tiles: u32,
    /// The tiles that form a flat domino with the tile in the next column.
    joined: u32,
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
        while self.full_rows() != 0 {
            self.clear_full_rows();
            self.let_blocks_fall();
        }
        self.empty_pale_rows();
    }

    fn drop_block(&mut self, col: usize, height: usize, width: usize) {
        let columns = (FIRST_COLUMN * ((1 << width) - 1)) << col;
        let on_floor = columns & ((1 << (COLS * height)) - 1);
        let block = on_floor << (COLS * height_of(self.tiles & columns));
        self.tiles |= block;
        self.joined |= block & block >> 1;
    }

    fn clear_full_rows(&mut self) {
        let full = self.full_rows();
        self.points += full.count_ones();
        self.tiles &= !(full * FLOOR);
        self.joined &= self.tiles;
    }

    fn let_blocks_fall(&mut self) {
        loop {
            let mut held = self.tiles & FLOOR;
            for _ in 0..=DARK_ROWS {
                held |= held << COLS & self.tiles;
                held |= (held & self.joined) << 1 | held >> 1 & self.joined; // The other half.
            }
            if held == self.tiles {
                return;
            }
            let lower = |mask: u32| mask & held | (mask & !held) >> COLS;
            (self.tiles, self.joined) = (lower(self.tiles), lower(self.joined));
        }
    }

    fn empty_pale_rows(&mut self) {
        let pale_rows = height_of(self.tiles).saturating_sub(DARK_ROWS);
        self.tiles >>= COLS * pale_rows;
        self.joined >>= COLS * pale_rows;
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
