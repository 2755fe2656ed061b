//! BOJ 21611: 마법사 상어와 블리자드
//! <https://www.acmicpc.net/problem/21611>
//!
//! Spells break marbles on a spiral, runs of four explode, and the rest is rewritten. What score?
//!
//! Simulation on the spiral unrolled into a list. No spell begins with a run of four: the first
//! is promised that, and the change cannot make one, as neighbouring runs differ in kind. So a run
//! can explode only at a seam where a gap has just closed, and only the seams are looked at. A
//! chain of hundreds of explosions then needs no pass over the whole line for each.
//!
//! The exam version: `judge-data/p21611/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};
use std::ops::Range;

const EMPTY: u8 = 0;
const EXPLODES: usize = 4;
const SPELL_DIRS: [Dir; 4] = [Dir::UP, Dir::DOWN, Dir::LEFT, Dir::RIGHT];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(3..=199)?;
    input.ensure(side % 2 == 1, "an odd size")?;
    let spells = input.int_in(0..=10_000)?;
    let shark = Pos::new(side / 2, side / 2);
    let cells = spiral(shark, side);
    let mut marbles = read_marbles(input, side, &cells)?;
    let mut index_of = Grid::filled(side, side, 0);
    cells.iter().enumerate().for_each(|(index, &pos)| index_of[pos] = index);

    let mut score = 0;
    for _ in 0..spells {
        let dir = SPELL_DIRS[input.int_in(1..=4_usize)? - 1];
        let reach = input.int_in(1..=side / 2)?;
        let hit = index_of.ray(shark + dir, dir).take(reach).map(|pos| index_of[pos]);
        let broken: Vec<_> = hit.filter(|&at| at < marbles.len()).map(|at| at..at + 1).collect();
        let seams = close_up(&mut marbles, &broken);
        score += explode(&mut marbles, seams);
        marbles = change(&marbles, cells.len());
    }
    out.line(score)
}

/// Removes `gaps`, which are in order. Returns the seams: where the marble after each gap now is.
fn close_up(marbles: &mut Vec<u8>, gaps: &[Range<usize>]) -> Vec<usize> {
    let mut removed = 0;
    let remove = |gap: &Range<usize>| {
        let seam = gap.start - removed;
        marbles.drain(seam..seam + gap.len());
        removed += gap.len();
        seam
    };
    gaps.iter().map(remove).collect()
}

/// Sets off one wave of explosions after another, and returns their points.
fn explode(marbles: &mut Vec<u8>, mut seams: Vec<usize>) -> usize {
    let mut points = 0;
    while !seams.is_empty() {
        let runs = seams.iter().filter_map(|&seam| run_at(marbles, seam));
        let mut runs: Vec<_> = runs.filter(|run| run.len() >= EXPLODES).collect();
        runs.dedup();
        points += runs.iter().map(|run| run.len() * usize::from(marbles[run.start])).sum::<usize>();
        seams = close_up(marbles, &runs);
    }
    points
}

fn run_at(marbles: &[u8], index: usize) -> Option<Range<usize>> {
    let kind = marbles.get(index)?;
    let before = marbles[..index].iter().rev().take_while(|&other| other == kind).count();
    let from = marbles[index..].iter().take_while(|&other| other == kind).count();
    Some(index - before..index + from)
}

/// Each run becomes its length and its kind, as far as there is `room`.
fn change(marbles: &[u8], room: usize) -> Vec<u8> {
    let mut changed = vec![EMPTY; room];
    let (mut filled, mut length) = (0, 0);
    for (index, &kind) in marbles.iter().enumerate() {
        // Each marble rewrites its run's pair: the ends of runs are too irregular to branch on.
        let Some(pair) = changed.get_mut(filled..filled + 2) else { break };
        pair.copy_from_slice(&[length + 1, kind]);
        let goes_on = marbles.get(index + 1) == Some(&kind);
        length = (length + 1) * u8::from(goes_on);
        filled += 2 * usize::from(!goes_on);
    }
    changed.truncate(filled);
    changed
}

/// The cells from the one beside the shark to the top left corner.
fn spiral(mut pos: Pos, side: usize) -> Vec<Pos> {
    let (mut cells, mut heading) = (Vec::with_capacity(side * side), Dir::LEFT);
    for leg in 0..2 * side - 1 {
        for _ in 0..(leg / 2 + 1).min(side - 1) {
            pos = pos + heading;
            cells.push(pos);
        }
        heading = heading.turned_left();
    }
    cells
}

fn read_marbles(input: &mut Input, side: usize, cells: &[Pos]) -> Result<Vec<u8>> {
    let grid = input.grid(side, side, EMPTY..=3)?;
    let line: Vec<_> = cells.iter().map(|&pos| grid[pos]).take_while(|&at| at != EMPTY).collect();
    let has_all = line.len() + grid.count(EMPTY) == side * side;
    input.require(has_all, "one line of marbles from cell 1", "a marble apart from it")?;
    let explodes = line.windows(EXPLODES).any(|four| four == [four[0]; EXPLODES]);
    input.require(!explodes, "runs of at most three marbles", "a longer one")?;
    Ok(line)
}
