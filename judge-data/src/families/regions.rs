//! The groups of cells that are joined side to side.

use crate::model::*;

pub const UNCOUNTED: Tile = Paint::Yellow.sign('○').faint();
pub const SECOND: Tile = Paint::Green.number(2);
const BY_ROW: Words = Words("numbers (? has none yet)", "번호 (?는 방문 전)");
const BY_Y: Words = Words("numbers, from y = 0 (? has none yet)", "번호 (y = 0부터, ?는 방문 전)");

mistakes! { MEASURING:
    LONE_IS_ZERO "gives a lone cell the size 0" "한 칸짜리 영역의 크기를 0으로 센다",
    KEEPS_AREA "does not count each size from 0 again" "영역마다 크기를 0부터 다시 세지 않는다",
    START_TWICE "does not mark the cell where a fill starts, and counts it twice"
        "시작 칸에 방문 표시를 하지 않아 두 번 센다",
    MARKS_LATE "marks a cell only when it leaves the queue, and counts it again"
        "큐에서 꺼낼 때 방문 표시를 해서 같은 칸을 여러 번 센다",
}

mistakes! { LISTING:
    UNSORTED "does not sort the sizes" "크기를 정렬하지 않는다",
    DROPS_REPEATS "prints equal sizes only once" "같은 크기를 한 번만 출력한다",
}

mistakes! { JOINING:
    CORNERS_JOIN "joins cells that touch only at a corner into one piece"
        "꼭짓점만 닿은 칸도 한 덩어리로 본다",
}

/// How the input gives a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Axes {
    RowAndColumn,
    /// The row is y, and is drawn upwards.
    XAndY,
}

impl Axes {
    /// The board's row that a row of the picture shows.
    fn row(self, size: Size, drawn: i32) -> i32 {
        match self {
            Self::RowAndColumn => drawn,
            Self::XAndY => size.0 - 1 - drawn,
        }
    }
}

/// Flood fills the groups of `cells`, each a `noun`, and gives their sizes in the order found.
pub fn measure(cells: &Board<bool>, noun: Words, axes: Axes, run: &Run) -> Result<Vec<i64>> {
    let (mut seen, mut numbers) = (cells.map(|_| false), cells.map(|_| 0));
    let show = |numbers: &Board<usize>, sizes: &[i64], start: Pos| {
        let (size, look) = (cells.size(), |pos| tile(cells[pos], numbers[pos]));
        let drawn = |Pos(row, col)| look(Pos(axes.row(size, row), col));
        run.show(size, drawn, |step| {
            let (at, name) = match axes {
                Axes::RowAndColumn => (step.at(start), BY_ROW),
                Axes::XAndY => (format!("x = {}, y = {}", start.1, start.0), BY_Y),
            };
            caption(step, noun, &at, sizes);
            if axes == Axes::XAndY {
                step.number(|row| Some(axes.row(size, row)), Some);
            }
            step.list("sizes", "크기", sizes);
            step.marks(name.0, name.1, size, look);
        })
    };
    show(&numbers, &[], Pos(0, 0))?;
    let (mut sizes, mut ways) = (Vec::new(), cells.map(|_| 0));
    for start in cells.all(true) {
        if seen[start] {
            continue;
        }
        let group = run.flood(&mut seen, &[start], |_, to| cells[to]);
        let size = match group.len() as i64 {
            1 if run.makes(LONE_IS_ZERO) => 0,
            cells @ 2.. if run.makes(START_TWICE) => cells + 1,
            _ if run.makes(MARKS_LATE) => times_queued(&group, &mut ways, run),
            cells => cells,
        };
        let carried = sizes.last().filter(|_| run.makes(KEEPS_AREA));
        sizes.push(size.saturating_add(*carried.unwrap_or(&0)));
        group.iter().for_each(|&(pos, _)| numbers[pos] = sizes.len());
        show(&numbers, &sizes, start)?;
    }
    Ok(sizes)
}

fn caption(step: &mut Step, noun: Words, at: &str, sizes: &[i64]) {
    let Some(&area) = sizes.last() else {
        return say!(step, "no {noun} yet", "아직 찾은 {noun:#} 없음");
    };
    let (nth, cells) = (sizes.len(), counted(area, "cell", "cells"));
    say!(step, "{noun} {nth}, from {at}: {cells}", "{nth}번 {noun:#}: {at}에서 시작, {area}칸");
}

/// The `number` of a cell's group is 0 until that is found.
pub fn tile(is_in_a_group: bool, number: usize) -> Tile {
    match number {
        0 if is_in_a_group => UNCOUNTED,
        0 => Paint::Blank.plain(),
        _ => Paint::Green.number(number),
    }
}

/// The `sizes` as they are printed.
pub fn listed(sizes: &[i64], run: &Run) -> Vec<i64> {
    let mut sizes = run.or(run.sorted(sizes), UNSORTED, sizes.to_vec());
    if run.makes(DROPS_REPEATS) {
        sizes.dedup();
    }
    sizes
}

/// The size of a `group`, nearest cell first, if a cell is queued once for each shortest way to it.
fn times_queued(group: &[(Pos, i32)], ways: &mut Board<i64>, run: &Run) -> i64 {
    group.iter().fold(0, |size, &(pos, _)| {
        let before = run.neighbours(ways.size(), pos).map(|near| ways[near]);
        ways[pos] = before.fold(0, i64::saturating_add).max(1);
        size.saturating_add(ways[pos])
    })
}

/// The connected groups of `cells`, which are those above 0 on `map`.
pub fn pieces(map: &Board<i32>, cells: &[Pos], run: &Run) -> Vec<Vec<Pos>> {
    let cornering = Run::slipping(slips::DIAGONALS);
    let run = run.or(run, CORNERS_JOIN, &cornering);
    let (mut seen, mut pieces) = (Board::new(map.size(), false), Vec::new());
    for &start in cells {
        if !seen[start] {
            let piece = run.flood(&mut seen, &[start], |_, to| map[to] > 0);
            pieces.push(piece.into_iter().map(|(pos, _)| pos).collect());
        }
    }
    pieces
}
