//! BOJ 12100: 2048 (Easy).

use crate::model::*;

const EMPTY: i32 = 0;
const CELLS: [i32; 11] = [EMPTY, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

mistakes! {
    MERGES_TWICE "merges a tile again in the move that made it" "한 번의 이동에서 블록을 두 번 합친다",
    PAIRS_FROM_WRONG_END "pairs tiles from the left or top even when it pushes right or down"
        "오른쪽이나 아래로 밀 때도 왼쪽이나 위에서부터 짝을 짓는다",
    STOPS_AT_GAPS "does not merge tiles that have a gap between them"
        "사이에 빈칸이 있는 블록을 합치지 않는다",
    LEAVES_GAPS "does not close the gap that a merge leaves" "합쳐서 생긴 빈칸을 메우지 않는다",
    MERGES_ONCE_A_LINE "merges only one pair in each line" "한 줄에서 한 쌍만 합친다",
    KEEPS_BOARD "does not restore the board before it tries the next direction"
        "다음 방향을 시도하기 전에 보드를 되돌리지 않는다",
    COUNTS_MERGES_ONLY "updates the largest tile only at a merge" "블록을 합칠 때만 최댓값을 갱신한다",
    MAKES_FOUR_MOVES "makes only 4 moves" "4번만 이동한다",
    MAKES_SIX_MOVES "makes 6 moves" "6번 이동한다",
    NEVER_REPEATS "never moves in the same direction twice running"
        "같은 방향으로 연달아 이동하지 않는다",
    STOPS_AT_2048 "makes no tile above 2048" "2048보다 큰 블록을 만들지 않는다",
}

pub struct Game(Board<i32>);

/// The best that the sequences of moves tried so far have done.
#[derive(Default)]
struct Record {
    tile: i32,
    moves: Vec<Dir>,
    /// How many sequences do as well.
    ways: i32,
    /// The largest tile that any merge has made.
    merged: i32,
}

impl Model for Game {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("full", |rng, size| draft! { "board" => scattered(rng, square(size, 2..=20), 100) }),
        ("gappy", |rng, size| draft! { "board" => scattered(rng, square(size, 2..=20), 60) }),
        ("few-ways", |rng, size| draft! { "board" => few_ways(rng, size, 100) }),
        ("few-ways-gappy", |rng, size| draft! { "board" => few_ways(rng, size, 70) }),
        ("far-corner", far_corner),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 22, 30, 45, 65, 90];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-tile", |_| {
            draft! { "board" => Board::build(Size(20, 20), |pos| 2 * i32::from(pos == Pos(19, 19))) }
        }),
        ("nothing-merges", |_| {
            draft! { "board" => Board::build(Size(4, 4), |pos| 512 << ((pos.0 + pos.1) % 2)) }
        }),
        ("largest-tile", |_| draft! { "board" => Board::new(Size(20, 20), 1024) }),
        ("largest-far-corner", |rng| far_corner(rng, 100)),
        (
            "hard-full",
            |rng| draft! { "board" => Board::build(Size(20, 20), |_| 2 << rng.below(6)) },
        ),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(tile(2, 64), "tile", "블록"), (tile(64, 64), "the largest tile", "가장 큰 블록")];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("board", 1..=20)?;
        form.board("board", size, &CELLS, &[Count(&CELLS[1..], 1..=400)]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (record, mut board) = (self.record(run), self.0.clone());
        show(&board, run, |step| say!(step, "the start", "시작"))?;
        for (number, &dir) in (1..).zip(&record.moves) {
            board = push(&board, dir, run).0;
            let arrow = dir.arrow();
            show(&board, run, |step| {
                say!(step, "move {number}: {arrow}", "{number}번째 이동: {arrow}")
            })?;
        }
        Ok(lines([run.or(record.tile, COUNTS_MERGES_ONLY, record.merged)]))
    }
}

impl Game {
    fn record(&self, run: &Run) -> Record {
        let mut record = Record::default();
        explore(&mut self.0.clone(), &mut Vec::new(), &mut record, run);
        record
    }
}

fn explore(board: &mut Board<i32>, moves: &mut Vec<Dir>, record: &mut Record, run: &Run) {
    let most = run.or(5, MAKES_FOUR_MOVES, 4);
    let most = run.or(most, MAKES_SIX_MOVES, 6);
    if moves.len() == most {
        let tile = largest(board);
        if tile > record.tile {
            (record.tile, record.moves, record.ways) = (tile, moves.clone(), 0);
        }
        record.ways += i32::from(tile == record.tile);
        return;
    }
    // Opposite moves merge the same values, so the last move needs only one of each.
    let is_last = moves.len() + 1 == most && run.is_right();
    for &dir in if is_last { &[UP, LEFT][..] } else { &SIDES } {
        if run.makes(NEVER_REPEATS) && moves.last() == Some(&dir) {
            continue;
        }
        let (mut pushed, merged) = push(board, dir, run);
        record.merged = record.merged.max(merged);
        moves.push(dir);
        explore(&mut pushed, moves, record, run);
        moves.pop();
        if run.makes(KEEPS_BOARD) {
            *board = pushed;
        }
    }
}

/// The board after a move, and the largest tile that it made by merging.
fn push(board: &Board<i32>, dir: Dir, run: &Run) -> (Board<i32>, i32) {
    let (side, old) = (board.size().0, board.cells());
    let (mut cells, mut merged) = (vec![EMPTY; old.len()], 0);
    // Indices into the cells, as the shapes make millions of moves.
    let (ahead, front) = (dir.0 * side + dir.1, if dir.0 + dir.1 < 0 { 0 } else { side - 1 });
    let (keeps_gaps, leaves_gaps) = (run.makes(STOPS_AT_GAPS), run.makes(LEAVES_GAPS));
    let backwards = run.makes(PAIRS_FROM_WRONG_END) && front > 0;
    for line in 0..side {
        let edge = if dir.0 == 0 { line * side + front } else { front * side + line };
        let (mut tiles, mut count) = ([EMPTY; 20], 0);
        for back in 0..side {
            tiles[count] = old[(edge - ahead * back) as usize];
            count += usize::from(tiles[count] != EMPTY || keeps_gaps);
        }
        merged = merged.max(merge_pairs(&mut tiles[..count], backwards, run));
        let mut to = edge;
        for &tile in &tiles[..count] {
            cells[to as usize] = tile;
            to -= ahead * i32::from(tile != EMPTY || leaves_gaps);
        }
    }
    (Board::of(board.size(), cells), merged)
}

/// Doubles the first of each pair and empties the second. Gives the largest tile made.
fn merge_pairs(tiles: &mut [i32], backwards: bool, run: &Run) -> i32 {
    let mut merged = 0;
    for step in 1..tiles.len() {
        let (a, b) =
            if backwards { (tiles.len() - step, tiles.len() - step - 1) } else { (step - 1, step) };
        let is_barred = (run.makes(MERGES_ONCE_A_LINE) && merged > 0)
            || (run.makes(STOPS_AT_2048) && tiles[a] == 2048);
        if tiles[a] == tiles[b] && !is_barred {
            let doubled = 2 * tiles[a];
            (tiles[a], tiles[b]) = run.or((doubled, EMPTY), MERGES_TWICE, (EMPTY, doubled));
            merged = merged.max(doubled);
        }
    }
    merged
}

fn largest(board: &Board<i32>) -> i32 {
    board.cells().iter().copied().fold(EMPTY, i32::max)
}

fn show(board: &Board<i32>, run: &Run, caption: impl Fn(&mut Step)) -> Result<()> {
    let top = largest(board);
    run.show(
        board.size(),
        |pos| tile(board[pos], top),
        |step| {
            caption(step);
            step.value("largest tile", "가장 큰 블록", top);
            step.board("board", "보드", board);
        },
    )
}

const fn tile(cell: i32, largest: i32) -> Tile {
    match cell {
        EMPTY => Paint::Blank.plain(),
        _ if cell == largest => Paint::Red.number(cell as usize),
        _ => Paint::Yellow.number(cell as usize).faint(),
    }
}

/// Tiles of a few neighbouring values, which can build on each other, in `percent` of the cells.
fn scattered(rng: &mut Rng, size: Size, percent: usize) -> Board<i32> {
    let kinds = rng.within(3..=5);
    let values = &CELLS[rng.within(1..=CELLS.len() - kinds)..][..kinds];
    Board::build(size, |_| if rng.chance(percent) { rng.pick(values) } else { EMPTY })
}

/// A board whose best tile few sequences reach, so that a fault in any one direction shows.
fn few_ways(rng: &mut Rng, size: usize, percent: usize) -> Board<i32> {
    let side = square(size.min(30), 3..=10);
    let boards = (0..8 + size.min(30)).map(|_| scattered(rng, side, percent));
    let ways = |board: &Board<i32>| Game(board.clone()).record(&Run::default()).ways;
    boards.min_by_key(ways).unwrap_or_else(|| Board::new(side, 2))
}

/// All the large tiles are in one corner.
fn far_corner(rng: &mut Rng, size: usize) -> Draft {
    let size = square(size, 2..=20);
    let board = Board::build(size, |Pos(row, col)| match row.max(col) {
        ..4 => rng.pick(&[EMPTY, 128, 256, 512, 1024]),
        _ => rng.pick(&CELLS[..5]),
    });
    draft! { "board" => any_way(rng, &board) }
}
