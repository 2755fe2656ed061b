//! BOJ 19235: 모노미노도미노.

use crate::families::wells::*;
use crate::model::*;

mistakes! {
    SHIFTS_ROWS "moves whole lines into a cleared one, not block by block"
        "줄을 지운 뒤 블록별로 떨어뜨리지 않고 줄 단위로만 당긴다",
    SPLITS_DOMINOES "lets the halves of a domino fall separately"
        "두 칸짜리 블록을 한 칸씩 따로 떨어뜨린다",
    JOINS_NEIGHBOURS "takes tiles that lie side by side for one block"
        "옆으로 붙은 타일들을 한 블록으로 본다",
    CLEARS_ONCE "does not clear a line that the fall has filled"
        "블록이 떨어져서 새로 찬 줄을 지우지 않는다",
    CLEARS_ONE_BY_ONE "lets the blocks fall between clearing two full lines"
        "가득 찬 두 줄을 하나씩 지우고 그 사이에 블록을 떨어뜨린다",
    FALLS_ONE_ROW "lets a block fall only one line for each that was cleared"
        "블록을 지워진 줄의 수만큼만 떨어뜨린다",
    STOPS_AT_CLEARED_ROW "does not let a block fall past the cleared line"
        "블록을 지워진 줄 너머로는 떨어뜨리지 않는다",
    FALLS_FROM_THE_TOP "lets each block fall once, starting from the pale end"
        "연한 칸에 가까운 블록부터 한 번씩만 떨어뜨린다",
}

/// The game of 20061, with another way to clear.
pub struct Falling(Vec<Block>);

impl Model for Falling {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = DROPPING;
    const SHAPES: &'static [Shape] =
        &[BRIEF, ANY_BLOCKS, DOMINOES, ("scoring", |rng, size| scoring(rng, length(size), clear))];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("single-tiles", |_| only(1..=1, 200)),
        ("flat-on-green", |_| only(1..=2, 500)),
        ("hard-largest", LARGEST.1),
        ("hard-scoring", |rng| scoring(rng, 10_000, clear)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        blocks(form).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        play(&self.0, clear, run)
    }
}

fn clear(game: &mut Game, index: usize, run: &Run) -> Result<()> {
    loop {
        let well = &mut game.wells[index];
        let full = (0..WELL.0).rev().filter(|&row| tiles_in(well, row) == 4);
        let full = Vec::from_iter(full.take(run.or(6, CLEARS_ONE_BY_ONE, 1)));
        let Some(&lowest) = full.first() else { return Ok(()) };
        *well = Board::build(WELL, |pos| if full.contains(&pos.0) { FREE } else { well[pos] });
        game.points += full.len();
        game.show(Some(index), VANISH, run)?;

        let well = &mut game.wells[index];
        if run.makes(SHIFTS_ROWS) {
            full.iter().rev().for_each(|&row| remove_row(well, row));
        } else {
            let floor = run.or(WELL.0 - 1, STOPS_AT_CLEARED_ROW, lowest);
            fall(well, run.or(WELL.0, FALLS_ONE_ROW, full.len() as i32), floor, run);
        }
        game.show(Some(index), Words("the blocks fall", "블록이 떨어짐"), run)?;
        if run.makes(CLEARS_ONCE) {
            return Ok(());
        }
    }
}

/// Lets each block fall, lowest first, by at most `most` rows and no lower than row `floor`.
fn fall(well: &mut Board<usize>, most: i32, floor: i32, run: &Run) {
    let mut blocks = pieces(well, run);
    if !run.makes(FALLS_FROM_THE_TOP) {
        blocks.reverse();
    }
    for cells in blocks {
        let numbers = Vec::from_iter(cells.iter().map(|&pos| std::mem::take(&mut well[pos])));
        let is_free = |pos: Pos| pos.0 <= floor && well[pos] == FREE;
        let fits = |&rows: &i32| cells.iter().all(|&pos| is_free(pos + DOWN * rows));
        let rows = (1..=most).take_while(fits).last().unwrap_or(0);
        cells.iter().zip(numbers).for_each(|(&pos, number)| well[pos + DOWN * rows] = number);
    }
}

/// The cells of each block, in the reading order of their first cells.
fn pieces(well: &Board<usize>, run: &Run) -> Vec<Vec<Pos>> {
    let joined = |a: Pos, b: Pos| match run.makes(JOINS_NEIGHBOURS) {
        true => b == a + RIGHT,
        false => well[a] == well[b] && !run.makes(SPLITS_DOMINOES),
    };
    let mut blocks: Vec<Vec<Pos>> = Vec::new();
    for pos in WELL.positions().filter(|&pos| well[pos] != FREE) {
        match blocks.iter_mut().find(|cells| cells.iter().any(|&other| joined(other, pos))) {
            Some(cells) => cells.push(pos),
            None => blocks.push(vec![pos]),
        }
    }
    blocks
}
