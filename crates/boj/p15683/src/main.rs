//! BOJ 15683: 감시
//! <https://www.acmicpc.net/problem/15683>
//!
//! Turn each camera in an office so that as few empty cells as possible go unseen.
//!
//! Backtracking over bitmasks. The office has at most 64 cells, so what a camera sees in one
//! setting is one `u64`, worked out once. Choosing a setting is then a single AND NOT on the
//! blind spots, with nothing to copy or undo.
//!
//! A blind spot that none of the cameras still to be set could see is there to stay. When those
//! alone are as many as the record, the branch is pruned. At most 4^8 combinations.
//!
//! The exam version: `judge-data/p15683/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const EMPTY: usize = 0;
const WALL: usize = 6;
const MOST_CAMERAS: usize = 12;

/// The directions that types 1 to 5 watch, in quarter turns from the way that they face.
const TYPES: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

/// A set of cells, one bit each.
type Cells = u64;

struct Camera {
    /// What it sees in each of its different settings.
    views: Vec<Cells>,
    /// What it or a camera after it can see in any setting.
    reach: Cells,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(1..=8)?;
    let office = input.grid(rows, cols, EMPTY..=WALL)?;
    let count = rows * cols - office.count(EMPTY) - office.count(WALL);
    input.require(count <= MOST_CAMERAS, format_args!("at most {MOST_CAMERAS} cameras"), count)?;

    let (mut cameras, mut reach) = (Vec::new(), 0);
    for pos in office.positions().filter(|&pos| office[pos] != EMPTY && office[pos] != WALL) {
        let views = views(&office, pos);
        reach = views.iter().fold(reach, |all, view| all | view);
        cameras.insert(0, Camera { views, reach });
    }
    let blind = office.positions_of(EMPTY).into_iter().map(bit).sum();
    out.line(fewest_blind(&cameras, blind, u32::MAX))
}

fn bit(pos: Pos) -> Cells {
    1 << (8 * pos.row + pos.col)
}

fn views(office: &Grid<usize>, camera: Pos) -> Vec<Cells> {
    let sight: [Cells; 4] = Dir::FOUR.map(|dir| {
        office.ray(camera + dir, dir).take_while(|&pos| office[pos] != WALL).map(bit).sum()
    });
    let turns = TYPES[office[camera] - 1];
    let mut views = Vec::new();
    for facing in 0..4 {
        let view = turns.iter().map(|turn| sight[(facing + turn) % 4]).sum();
        if !views.contains(&view) {
            views.push(view);
        }
    }
    views
}

/// The fewest of the `blind` cells that these cameras can leave, or `record` if that is fewer.
fn fewest_blind(cameras: &[Camera], blind: Cells, record: u32) -> u32 {
    let Some((camera, rest)) = cameras.split_first() else {
        return record.min(blind.count_ones());
    };
    if (blind & !camera.reach).count_ones() >= record {
        return record;
    }
    camera.views.iter().fold(record, |record, view| fewest_blind(rest, blind & !view, record))
}
