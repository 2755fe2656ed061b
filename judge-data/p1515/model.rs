//! CodeUp 1515: 생명 게임 1.

use std::ops::RangeInclusive;

use crate::model::*;

const SIZE: Size = Size(25, 25);
const DEAD: i32 = 0;
const ALIVE: i32 = 1;
const DYING: Tile = Paint::Red.sign('×').faint();
const BORN: Tile = Paint::Yellow.sign('+');

mistakes! {
    UPDATES_IN_PLACE "writes the next generation into the board that it is still counting on"
        "이웃을 세는 도중에 판을 바로 바꾼다",
    COUNTS_ITSELF "counts a cell as its own neighbour" "자기 자신도 이웃으로 센다",
    FOUR_NEIGHBOURS "leaves out the diagonal neighbours" "대각선 이웃을 세지 않는다",
    INDEX_WRAPS "lets index -1 wrap round to the far edge"
        "인덱스 -1을 걸러 내지 않아 반대쪽 끝 칸을 이웃으로 본다",
    EDGES_JOIN "joins opposite edges of the board" "판의 양쪽 끝을 이어진 것으로 본다",
    BORDER_STAYS "never changes the border" "가장자리 칸을 바꾸지 않는다",
    BORN_WITH_TWO "brings a dead cell with two neighbours to life" "이웃이 둘인 죽은 칸도 살린다",
    SURVIVES_WITH_FOUR "lets a cell with four neighbours survive" "이웃이 넷인 칸도 살려 둔다",
}

pub struct Life(Board<i32>);

impl Model for Life {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("sparse", |rng, size| colony(rng, size, 20..=35)),
        ("half-alive", |rng, size| colony(rng, size, 40..=55)),
        ("dense", |rng, size| colony(rng, size, 65..=85)),
        ("rim", |rng, size| {
            let is_alive = |pos| SIZE.depth(pos) < 2 && rng.chance(20 + size * 2 / 5);
            draft! { "board" => Board::build(SIZE, is_alive) }
        }),
    ];
    const SIZES: &'static [usize] = &[20, 60, 90, 100];
    const EXTREMES: &'static [Extreme] = &[];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(ALIVE), "alive", "살아 있는 칸"),
        (tile(DEAD), "dead", "죽은 칸"),
        (DYING, "dies", "죽는 칸"),
        (BORN, "is born", "태어나는 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        form.board("board", SIZE, &[DEAD, ALIVE], &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (now, mut next, mut around) = (&self.0, self.0.clone(), Board::new(SIZE, 0));
        for pos in SIZE.positions().filter(|&pos| SIZE.depth(pos) >= run.or(0, BORDER_STAYS, 1)) {
            around[pos] = neighbours(run.or(now, UPDATES_IN_PLACE, &next), pos, run);
            next[pos] = i32::from(lives(now[pos], around[pos], run));
        }

        show(now, Words("now", "현재 세대"), run)?;
        let fate = |pos| match (now[pos], next[pos]) {
            (ALIVE, DEAD) => DYING,
            (DEAD, ALIVE) => BORN,
            (cell, _) => tile(cell),
        };
        run.show(SIZE, fate, |step| {
            let count = |tile| SIZE.positions().filter(|&pos| fate(pos) == tile).count();
            let (dying, born) = (count(DYING), count(BORN));
            say!(step, "{dying} dying, {born} born", "{dying}칸이 죽고 {born}칸이 태어남");
            step.board("board", "판", now);
            step.board("living neighbours", "살아 있는 이웃의 수", &around);
        })?;
        show(&next, Words("the next generation", "다음 세대"), run)?;
        // This problem wants a space after the last cell of a row too.
        Ok(next.spaced().replace('\n', " \n"))
    }
}

fn neighbours(board: &Board<i32>, pos: Pos, run: &Run) -> i32 {
    let alive = |&dir: &Dir| {
        let near @ Pos(row, col) = pos + dir;
        let wraps = run.makes(EDGES_JOIN) || (run.makes(INDEX_WRAPS) && row.max(col) < SIZE.0);
        board.get(if wraps { SIZE.wrap(near) } else { near }).unwrap_or(DEAD)
    };
    let around: i32 = run.or(&COMPASS[..], FOUR_NEIGHBOURS, &SIDES).iter().map(alive).sum();
    around + run.or(0, COUNTS_ITSELF, board[pos])
}

fn lives(cell: i32, neighbours: i32, run: &Run) -> bool {
    match neighbours {
        2 => cell == ALIVE || run.makes(BORN_WITH_TWO),
        3 => true,
        4 => cell == ALIVE && run.makes(SURVIVES_WITH_FOUR),
        _ => false,
    }
}

fn show(board: &Board<i32>, when: Words, run: &Run) -> Result<()> {
    run.show(
        SIZE,
        |pos| tile(board[pos]),
        |step| {
            let alive = board.count(ALIVE);
            say!(step, "{when}: {alive} alive", "{when:#}: 살아 있는 칸 {alive}개");
            step.board("board", "판", board);
        },
    )
}

const fn tile(cell: i32) -> Tile {
    match cell {
        ALIVE => Paint::Blue.sign('●'),
        _ => Paint::Blank.plain(),
    }
}

/// Life in one square patch, which often touches an edge or a corner.
fn colony(rng: &mut Rng, size: usize, density: RangeInclusive<usize>) -> Draft {
    let size = square(size, 3..=SIZE.0);
    let corner = Dir(rng.edgy(0..=SIZE.0 - size.0), rng.edgy(0..=SIZE.1 - size.1));
    let patch = noise(rng, size, density);
    draft! { "board" => Board::build(SIZE, |pos| patch.get(pos - corner) == Some(true)) }
}
