//! BOJ 17070: 파이프 옮기기 1.

use crate::model::*;

const FULL: Size = Size(16, 16);
const START: Pos = Pos(0, 1);

mistakes! {
    DIAGONAL_HEAD_ONLY "checks only the new head's cell for a diagonal move" "대각선 이동에서 도착 칸만 검사한다",
    DIAGONAL_EITHER_SIDE "lets a diagonal move pass if only one of the cells right of and below the head is empty"
        "대각선 이동에서 머리의 오른쪽 칸과 아래 칸 중 하나만 비어도 지나간다",
    TURNS_SQUARE "turns straight from horizontal to vertical and back" "가로에서 세로로, 세로에서 가로로 바로 돌린다",
    FIRST_ROW_PAST_WALL "fills the first row with 1, even past a wall" "첫 행을 벽 너머까지 1로 채운다",
    GOAL_UNCHECKED "counts an arrival even if the last cell is a wall" "마지막 칸이 벽이어도 도착으로 센다",
    STARTS_DIAGONAL "lets the first move go straight down" "첫 이동에서 아래로도 민다",
    ENDS_DIAGONAL_ONLY "counts only the pipes that arrive diagonally" "대각선으로 도착한 경우만 센다",
}

pub struct House(Board<i32>);

impl Model for House {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("few-walls", |rng, size| house(&noise(rng, square(size, 3..=16), 5..=9))),
        ("some-walls", |rng, size| house(&noise(rng, square(size, 3..=16), 8..=16))),
        ("many-walls", |rng, size| house(&noise(rng, square(size, 3..=16), 15..=25))),
        ("one-wall", |rng, size| {
            let size = square(size, 3..=12);
            house(&dented(rng, Board::new(size, false), 1))
        }),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| house(&Board::new(Size(3, 3), false))),
        ("wall-in-first-row", |_| house(&Board::build(Size(6, 6), |pos| pos == Pos(0, 3)))),
        ("wall-at-the-goal", |_| house(&Board::build(Size(5, 5), |pos| pos == Pos(4, 4)))),
        ("along-the-edge", |_| house(&Board::build(FULL, |pos| pos.0 > 1 && pos.1 < 14))),
        ("hard-no-walls", |_| house(&Board::new(Size(14, 14), false))),
        ("heavy-most-ways", |_| house(&Board::build(Size(15, 15), |pos| pos == Pos(3, 9)))),
        ("heavy-dead-ends", |_| house(&Board::build(FULL, |pos| pos == FULL.last()))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "wall", "벽"),
        (
            Paint::Blue.number(3).faint(),
            "3 ways bring the head here",
            "머리가 이 칸에 오는 방법 3가지",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("house", 3..=16)?;
        form.board("house", size, &[0, 1], &[At(Pos(0, 0), 0), At(START, 0)]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        promise(self.ways(&Run::default())? <= 1_000_000, "the answer may be 1,000,000 at most")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        Ok(lines([self.ways(run)?]))
    }
}

impl House {
    /// Dynamic programming: the ways to each cell, lying flat, upright and diagonally.
    fn ways(&self, run: &Run) -> Result<usize> {
        let (house, size) = (&self.0, self.0.size());
        let is_empty =
            |pos| house.get(pos) == Some(0) || (pos == size.last() && run.makes(GOAL_UNCHECKED));
        let mut ways = house.map(|_| [0; 3]);
        for pos in house.positions().filter(|&pos| pos.1 > 0 && is_empty(pos)) {
            let [left, above, corner] =
                [LEFT, UP, Dir(-1, -1)].map(|dir| ways.get(pos + dir).unwrap_or_default());
            let sides = [LEFT, UP].iter().filter(|&&dir| is_empty(pos + dir)).count();
            let needed = run.or(2, DIAGONAL_EITHER_SIDE, 1);
            let needed = run.or(needed, DIAGONAL_HEAD_ONLY, 0);
            let flat = left[0] + left[2] + run.or(0, TURNS_SQUARE, left[1]);
            let upright = above[1] + above[2] + run.or(0, TURNS_SQUARE, above[0]);
            ways[pos] = match pos {
                START => run.or([1, 0, 0], STARTS_DIAGONAL, [0, 0, 1]),
                Pos(0, _) if run.makes(FIRST_ROW_PAST_WALL) => [1, 0, 0],
                _ => [flat, upright, if sides >= needed { corner.iter().sum() } else { 0 }],
            };
            let look = |pos| match ways[pos].iter().sum() {
                0 if house[pos] == 1 => Paint::Wall.plain(),
                0 => Paint::Blank.plain(),
                total => Paint::Blue.number(total).faint(),
            };
            run.show(size, look, |step| {
                let (at, [flat, upright, diagonal]) = (step.at(pos), ways[pos]);
                say!(
                    step,
                    "{at}: {flat} horizontal, {upright} vertical, {diagonal} diagonal",
                    "{at}: 가로 {flat}, 세로 {upright}, 대각선 {diagonal}"
                );
                step.board(
                    "ways to lie horizontally",
                    "가로로 놓이는 방법",
                    &ways.map(|ways| ways[0]),
                );
                step.board("vertically", "세로로 놓이는 방법", &ways.map(|ways| ways[1]));
                step.board("diagonally", "대각선으로 놓이는 방법", &ways.map(|ways| ways[2]));
            })?;
        }
        Ok(ways[size.last()][run.or(0, ENDS_DIAGONAL_ONLY, 2)..].iter().sum())
    }
}

fn house(walls: &Board<bool>) -> Draft {
    draft! { "house" => walls.map(i32::from) }
}
