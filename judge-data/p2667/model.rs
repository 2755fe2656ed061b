//! BOJ 2667: 단지번호붙이기.

use crate::model::*;

const HOUSE: u8 = b'1';
const FULL: Size = Size(25, 25);
pub const UNCOUNTED: Tile = Paint::Yellow.sign('○').faint();
pub const SECOND: Tile = Paint::Green.number(2);

mistakes! {
    UNSORTED "does not sort the sizes" "크기를 정렬하지 않는다",
    SORTS_AS_TEXT "sorts the sizes as text, so 10 comes before 2" "크기를 문자열로 정렬해 10이 2보다 앞에 온다",
    DROPS_REPEATS "prints equal sizes only once" "같은 크기를 한 번만 출력한다",
    LONE_IS_ZERO "gives a lone cell the size 0" "한 칸짜리 영역의 크기를 0으로 센다",
    START_TWICE "does not mark the cell where a fill starts, and counts it twice"
        "시작 칸에 방문 표시를 하지 않아 두 번 센다",
    MARKS_LATE "marks a cell only when it leaves the queue, and counts it again"
        "큐에서 꺼낼 때 방문 표시를 해서 같은 칸을 여러 번 센다",
}

pub struct Town(Board<u8>);

impl Model for Town {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        MAZE,
        ("crowded", |rng, size| built(&noise(rng, square(size, 5..=25), 50..=70))),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("no-house", |_| built(&Board::new(Size(5, 5), false))),
        ("last-house", |_| built(&Board::build(FULL, |pos| pos == FULL.last()))),
        ("one-estate", |_| built(&Board::new(FULL, true))),
        ("chessboard", |_| built(&chessboard(FULL))),
        ("spiral", |_| built(&spiral(FULL))),
    ];
    const LEGEND: &'static [(Tile, &'static str)] =
        &[(UNCOUNTED, "house"), (SECOND, "house of estate 2")];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("map", 5..=25)?;
        form.letters("map", size, &[b'0', HOUSE], &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let sizes = measure(&self.0.map(|cell| cell == HOUSE), "estate", run)?;
        let lines: String = sorted(&sizes, run).iter().map(|size| format!("{size}\n")).collect();
        Ok(format!("{}\n{lines}", sizes.len()))
    }
}

/// Flood fills the groups of `cells`, each a `noun`, and gives their sizes in the order found.
pub fn measure(cells: &Board<bool>, noun: &str, run: &Run) -> Result<Vec<usize>> {
    let (mut seen, mut numbers) = (cells.map(|_| false), cells.map(|_| 0));
    let look = |numbers: &Board<usize>, pos| match numbers[pos] {
        0 if cells[pos] => UNCOUNTED,
        0 => Paint::Blank.plain(),
        number => Paint::Green.number(number),
    };
    run.frame(cells.size(), |pos| look(&numbers, pos), format_args!("no {noun} yet"))?;
    let mut sizes = Vec::new();
    for start in cells.all(true) {
        if seen[start] {
            continue;
        }
        let group = run.flood(&mut seen, &[start], |_, to| cells[to]);
        // A cell that is marked late is queued once for each shortest way to it.
        let mut size = 0_usize;
        for &(pos, _) in group.iter().filter(|_| run.makes(MARKS_LATE)) {
            let ways = run.neighbours(cells.size(), pos).map(|near| numbers[near]);
            numbers[pos] = ways.fold(0, usize::saturating_add).max(1);
            size = size.saturating_add(numbers[pos]);
        }
        size = match group.len() {
            1 => run.or(1, LONE_IS_ZERO, 0),
            cells => run.or(cells, MARKS_LATE, size) + run.or(0, START_TWICE, 1),
        };
        sizes.push(size);
        group.iter().for_each(|&(pos, _)| numbers[pos] = sizes.len());
        let (number, cells) = (sizes.len(), counted(size, "cell", "cells"));
        let caption = format_args!("{noun} {number}, from {start}: {cells}");
        run.frame(seen.size(), |pos| look(&numbers, pos), caption)?;
    }
    Ok(sizes)
}

pub fn sorted(sizes: &[usize], run: &Run) -> Vec<String> {
    let mut texts = Vec::from_iter(sizes.iter().map(usize::to_string));
    if !run.makes(UNSORTED) {
        texts.sort_by_key(|text| (run.or(text.len(), SORTS_AS_TEXT, 0), text.clone()));
    }
    texts.dedup_by(|one, other| one == other && run.makes(DROPS_REPEATS));
    texts
}

fn built(houses: &Board<bool>) -> Draft {
    draft! { "map" => houses.map(|house| if house { HOUSE } else { b'0' }) }
}
