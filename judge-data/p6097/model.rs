//! CodeUp 6097: 설탕과자 뽑기.

use crate::model::*;

mistakes! {
    OVERLAPS_TOGGLE "turns a cell back to 0 where two bars overlap" "막대가 겹친 칸을 다시 0으로 바꾼다",
    OVERLAPS_ADD_UP "counts the bars on a cell instead of writing 1"
        "겹친 칸에 1이 아니라 막대의 수를 적는다",
    SWAPS_SIZES "reads the width first and then the height" "가로를 먼저, 세로를 나중에 읽는다",
    SWAPS_DIRECTIONS "lays a bar vertically for d = 0 and horizontally for d = 1"
        "방향 0을 세로로, 1을 가로로 놓는다",
    ONE_CELL_SHORT "makes each bar one cell too short" "막대를 한 칸 짧게 놓는다",
    ONE_CELL_LONG "makes each bar one cell too long" "막대를 한 칸 길게 놓는다",
}

pub struct Bars {
    size: Size,
    /// The length, direction and first cell of each.
    bars: Vec<(i32, Dir, Pos)>,
}

impl Model for Bars {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::POINTS;
    const SHAPES: &'static [Shape] = &[
        ("scattered", |rng, size| any_size(rng, size, 100)),
        ("overlapping", |rng, size| any_size(rng, size, 3)),
    ];
    const SIZES: &'static [usize] = &[12, 20, 30, 40, 50, 60, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("widest", |rng| bars(rng, Size(1, 100), 4, 100)),
        ("tallest", |rng| bars(rng, Size(100, 1), 4, 100)),
        ("largest-framed", |_| {
            let sides = [(0, Pos(0, 0)), (1, Pos(0, 0)), (0, Pos(99, 0)), (1, Pos(0, 99))];
            let bars = sides.map(|(direction, start)| (100, direction, start));
            draft! { "board" => Size(100, 100), "bars" => bars.to_vec() }
        }),
        ("beyond-one-row", |rng| bars(rng, Size(1, 2000), 3, 2000)),
        ("beyond-ten-times-the-cells", |rng| bars(rng, Size(300, 334), 200, 334)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(2), "under bar 2 (1)", "2번 막대가 놓인 칸 (1)"),
        (tile(0), "free (0)", "빈칸 (0)"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let side = || beyond(1..=100, 1..=2000);
        let size = form.line().size("board", side(), side())?;
        let count = form.line().count("bars", beyond(1..=10, 0..=1000))?;
        let bars = form.list("bars", count, |form, _| {
            let length = form.line().number("l", beyond(1..=100, 0..=i32::MAX).saturating())?;
            let direction = form.one_of("d", &[("0", RIGHT), ("1", DOWN)])?;
            Ok((length, direction, form.cell("start", size, FROM_1)?))
        })?;
        Ok(Self { size, bars })
    }

    fn guarantees(&self) -> Result<()> {
        let mut ends = self.bars.iter().map(|&(length, dir, start)| start + dir * (length - 1));
        promise(ends.all(|end| self.size.contains(end)), "a bar must stay on the board")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let size = run.or(self.size, SWAPS_SIZES, Size(self.size.1, self.size.0));
        let (mut board, mut top_bar) = (Board::new(size, 0), Board::new(size, 0));
        run.show(
            size,
            |_| tile(0),
            |step| {
                let (count, bars) = (self.bars.len(), counted(self.bars.len(), "bar", "bars"));
                say!(step, "{bars} to lay", "놓을 막대 {count}개");
                step.board("board", "격자판", &board);
            },
        )?;
        for (number, &(length, dir, start)) in (1..).zip(&self.bars) {
            let start = run.point(start);
            let dir = run.or(dir, SWAPS_DIRECTIONS, Dir(dir.1, dir.0));
            let last = length - 1 - run.or(0, ONE_CELL_SHORT, 1);
            let last = last + run.or(0, ONE_CELL_LONG, 1);
            // The statement leaves a bar that is too long open; we cut it off at the edge.
            for pos in
                (0..=last).map(|step| start + dir * step).take_while(|&pos| size.contains(pos))
            {
                let covered = run.or(1, OVERLAPS_TOGGLE, 1 - board[pos]);
                board[pos] = run.or(covered, OVERLAPS_ADD_UP, board[pos] + 1);
                top_bar[pos] = if board[pos] == 0 { 0 } else { number };
            }
            let look = |pos| tile(top_bar[pos]);
            run.show(size, look, |step| {
                let (at, way) = (step.at(start), dir.arrow());
                say!(
                    step,
                    "bar {number}: {length} long, {way} from {at}",
                    "{number}번 막대: {at}에서 {way} 방향으로 {length}칸"
                );
                step.board("board", "격자판", &board);
            })?;
        }
        Ok(board.spaced())
    }
}

/// Bar 0 is none.
const fn tile(bar: usize) -> Tile {
    match bar {
        0 => Paint::Blank.plain(),
        _ => Paint::Yellow.number(bar),
    }
}

fn any_size(rng: &mut Rng, size: usize, reach: i32) -> Draft {
    let board = rectangle(rng, size, 1..=100);
    bars(rng, board, scaled(2 * size, 1..=10).min(10), reach)
}

/// Bars that start within `reach` cells of the top left and often end at the edge.
fn bars(rng: &mut Rng, size @ Size(rows, cols): Size, count: i32, reach: i32) -> Draft {
    let bar = |_| {
        let start = Pos(rng.edgy(0..=rows.min(reach) - 1), rng.edgy(0..=cols.min(reach) - 1));
        let down = rng.chance(50);
        let room = if down { rows - start.0 } else { cols - start.1 };
        (rng.edgy(1..=room), i32::from(down), start)
    };
    draft! { "board" => size, "bars" => Vec::from_iter((0..count).map(bar)) }
}
