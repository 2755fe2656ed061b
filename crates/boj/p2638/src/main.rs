//! BOJ 2638: 치즈
//! <https://www.acmicpc.net/problem/2638>
//!
//! Cheese melts in an hour if outside air touches two of its sides. How long does it last?
//!
//! Air never retreats, so there is no need for a new flood fill each hour. Each
//! cell that becomes air touches its neighbours once, and cheese remembers a touch.
//! O(rows × cols) for all the hours together.
//!
//! The exam version: `judge-data/p2638/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const EMPTY: i8 = 0;
const CHEESE: i8 = 1;
const TOUCHED_ONCE: i8 = 2;
const AIR: i8 = 3;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut sheet = read_sheet(input)?;

    let corner = Pos::new(0, 0);
    sheet[corner] = AIR;
    let (mut fresh_air, mut melting) = (vec![corner], Vec::new());
    let mut hours = 0;
    loop {
        while let Some(air) = fresh_air.pop() {
            for pos in sheet.neighbours(air) {
                match sheet[pos] {
                    CHEESE => sheet[pos] = TOUCHED_ONCE,
                    TOUCHED_ONCE => {
                        sheet[pos] = AIR;
                        melting.push(pos); // It touches nothing until the next hour.
                    }
                    EMPTY => {
                        sheet[pos] = AIR;
                        fresh_air.push(pos);
                    }
                    _ => {}
                }
            }
        }
        if melting.is_empty() {
            return out.line(hours);
        }
        fresh_air.append(&mut melting);
        hours += 1;
    }
}

/// The border must be free of cheese: that makes it all one body of outside air.
fn read_sheet(input: &mut Input) -> Result<Grid<i8>> {
    let (rows, cols) = input.size()?;
    let mut sheet = Grid::filled(rows, cols, EMPTY);
    for row in 0..rows {
        match sheet.row_cells_mut(row) {
            [_, inside @ .., _] if 0 < row && row < rows - 1 => {
                read_border(input, 1)?;
                input.small_ints(inside, EMPTY..=CHEESE)?;
                read_border(input, 1)?;
            }
            _ => read_border(input, cols)?,
        }
    }
    Ok(sheet)
}

fn read_border(input: &mut Input, cells: usize) -> Result {
    for _ in 0..cells {
        let cell = input.int()?;
        input.ensure(cell == EMPTY.into(), "0 on the border of the sheet")?;
    }
    Ok(())
}
