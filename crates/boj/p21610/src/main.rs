//! BOJ 21610: 마법사 상어와 비바라기
//! <https://www.acmicpc.net/problem/21610>
//!
//! Clouds drift over a wrapping grid, rain, and form again elsewhere. How much water is left?
//!
//! Simulation, O(commands × N²). The clouds are a grid of 0 and 1, not a list. Moving them all is
//! then a rotation of the rows and columns, and each other rule is arithmetic along a row with no
//! branch, which the compiler does for several cells at once.
//!
//! The exam version: `judge-data/p21610/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(2..=500)?;
    let commands = input.int_in(0..=5000)?; // Each adds at most 5, so a cell fits in a `u16`.
    let mut water = input.grid(side, side, 0..=10_000)?;

    let mut clouds = water.mapped(|pos| u16::from(pos.row >= side - 2 && pos.col < 2));
    for _ in 0..commands {
        // `Dir::EIGHT` starts from up, which is direction 3 here.
        let direction = Dir::EIGHT[(input.int_in(1..=8_usize)? + 5) % 8];
        let distance = input.int_in(0..=1_000_000)?;
        move_clouds(&mut clouds, direction.times(distance));
        rain(&mut water, &clouds);
        copy_water(&mut water, &clouds);
        form_clouds(&mut water, &mut clouds);
    }
    out.line(water.cells().iter().map(|&amount| u64::from(amount)).sum::<u64>())
}

fn move_clouds(clouds: &mut Grid<u16>, drift: Dir) {
    let (side, shift) = (clouds.cols(), clouds.step_wrapping(Pos::new(0, 0), drift));
    clouds.cells_mut().rotate_right(shift.row * side);
    clouds.cells_mut().chunks_mut(side).for_each(|row| row.rotate_right(shift.col));
}

fn rain(water: &mut Grid<u16>, clouds: &Grid<u16>) {
    for (amount, cloud) in water.cells_mut().iter_mut().zip(clouds.cells()) {
        *amount += cloud;
    }
}

/// Only cells that are wet already gain anything, so this can be done in place.
fn copy_water(water: &mut Grid<u16>, rained: &Grid<u16>) {
    let side = water.cols();
    // For each column, the wet cells just above and below the row. The two ends stay 0.
    let mut wet = vec![0; side + 2];
    for row in 0..side {
        wet.fill(0);
        for other in [row.checked_sub(1), Some(row + 1).filter(|&below| below < side)] {
            let amounts = other.map_or(&[][..], |other| water.row_cells(other));
            wet[1..].iter_mut().zip(amounts).for_each(|(wet, &has)| *wet += u16::from(has > 0));
        }
        let cells = water.row_cells_mut(row).iter_mut().zip(rained.row_cells(row));
        for ((amount, rained), (left, right)) in cells.zip(wet.iter().zip(&wet[2..])) {
            *amount += rained * (left + right);
        }
    }
}

fn form_clouds(water: &mut Grid<u16>, clouds: &mut Grid<u16>) {
    for (amount, cloud) in water.cells_mut().iter_mut().zip(clouds.cells_mut()) {
        *cloud = u16::from(*amount >= 2 && *cloud == 0);
        *amount -= 2 * *cloud;
    }
}
