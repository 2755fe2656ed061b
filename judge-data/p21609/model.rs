//! BOJ 21609: 상어 중학교.

use crate::model::*;

const EMPTY: i32 = -2;
const BLACK: i32 = -1;
const RAINBOW: i32 = 0;

mistakes! {
    RAINBOWS_STAY_SEEN "leaves rainbows marked as visited, so that the next group cannot use them"
        "무지개 블록의 방문 표시를 지우지 않아 다음 그룹이 쓰지 못한다",
    RAINBOW_ANCHOR "lets a rainbow be the anchor" "무지개 블록도 기준 블록으로 삼는다",
    LAST_IS_ANCHOR "takes a group's lowest, rightmost block for its anchor"
        "그룹에서 행과 열이 가장 큰 블록을 기준 블록으로 삼는다",
    SMALLEST_ANCHOR "prefers the smallest anchor row and column"
        "기준 블록의 행과 열이 작은 그룹을 고른다",
    SMALLEST_COLUMN "prefers the smallest anchor column within a row"
        "기준 블록의 행이 같으면 열이 작은 그룹을 고른다",
    COLUMN_FIRST "compares the anchors' columns before their rows"
        "기준 블록의 행보다 열을 먼저 비교한다",
    IGNORES_RAINBOWS "leaves out the tie-break by rainbows" "무지개 블록의 수를 비교하지 않는다",
    EMPTY_IS_RAINBOW "takes emptied cells for rainbows" "빈칸을 무지개 블록으로 본다",
    RAINBOWS_ALONE "lets rainbows alone be a group" "무지개 블록만으로도 그룹을 만든다",
    NEEDS_TWO_PLAIN "wants two plain blocks in a group" "일반 블록이 둘 이상이어야 그룹으로 본다",
    SINGLES_COUNT "lets one block be a group" "블록 하나도 그룹으로 본다",
    BLACK_FALLS "lets black blocks fall" "검은 블록도 떨어뜨린다",
    FALLS_THROUGH "lets blocks fall through black ones" "블록이 검은 블록을 통과해 떨어진다",
    CLOCKWISE "turns the board clockwise" "격자를 시계 방향으로 돌린다",
    FALLS_ONCE "forgets gravity after the turn" "회전한 뒤에 중력을 적용하지 않는다",
}

pub struct Blocks {
    board: Board<i32>,
}

impl Model for Blocks {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("five-colours", |rng, size| mixed(rng, square(size, 2..=20), 5, 5, 10)),
        ("rainbows", |rng, size| mixed(rng, square(size, 2..=20), 4, 20, 30)),
        ("ledges", |rng, size| mixed(rng, square(size, 3..=20), 2, 35, 20)),
        ("few-colours", |rng, size| mixed(rng, square(size, 2..=20), 3, 8, 4)),
    ];
    const SIZES: &'static [usize] = &[6, 12, 18, 25, 35, 50, 75, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("one-block", |_| draft! { "M" => 1, "board" => Board::new(Size(1, 1), 1) }),
        ("all-black", |_| draft! { "board" => Board::new(Size(3, 3), BLACK) }),
        ("all-rainbows", |_| draft! { "board" => Board::new(Size(3, 3), RAINBOW) }),
        ("one-group", |rng| mixed(rng, Size(20, 20), 1, 0, 50)),
        ("hard-small-groups", |rng| mixed(rng, Size(20, 20), 5, 0, 0)),
        ("hard-pairs", |_| {
            let pairs = Board::build(Size(20, 20), |Pos(row, col)| (2 * row + col / 2) % 5 + 1);
            draft! { "M" => 5, "board" => pairs }
        }),
        ("hard-sea-of-rainbows", |rng| mixed(rng, Size(20, 20), 5, 0, 60)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(1), "plain block", "일반 블록"),
        (tile(RAINBOW), "rainbow", "무지개 블록"),
        (tile(BLACK), "black", "검은색 블록"),
        (chosen(1), "in the chosen group", "선택된 그룹"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("board", 1..=20)?;
        let colours = form.number("M", 1..=5)?;
        Ok(Self { board: form.board("board", size, &Vec::from_iter(BLACK..=colours), &[])? })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let show = |board: &Board<i32>, group: &[Pos], deed, score| {
            let look =
                |pos| if group.contains(&pos) { chosen(board[pos]) } else { tile(board[pos]) };
            run.show(board.size(), look, |step| {
                say!(step, "{deed}; score {score}", "{deed:#}, 점수 {score}");
                step.value("score", "점수", score);
                step.cells("chosen group", "선택된 그룹", group.iter().copied());
                step.board("board (-2 is empty)", "격자 (-2는 빈칸)", board);
            })
        };
        let (mut board, mut score) = (self.board.clone(), 0);
        show(&board, &[], Words("the start", "시작"), score)?;
        while let Some(group) = best_group(&board, run) {
            score += group.len() * group.len();
            show(&board, &group, Words("a group is chosen", "블록 그룹 선택"), score)?;
            group.iter().for_each(|&pos| board[pos] = run.or(EMPTY, EMPTY_IS_RAINBOW, RAINBOW));
            fall(&mut board, run);
            show(&board, &[], Words("it goes, and blocks fall", "제거 후 중력 작용"), score)?;
            board = board.transposed().mirrored(run.or(1, CLOCKWISE, 2));
            show(&board, &[], Words("the board turns", "격자 회전"), score)?;
            if !run.makes(FALLS_ONCE) {
                fall(&mut board, run);
            }
            show(&board, &[], Words("blocks fall again", "다시 중력 작용"), score)?;
        }
        Ok(format!("{score}\n"))
    }
}

fn best_group(board: &Board<i32>, run: &Run) -> Option<Vec<Pos>> {
    let (mut seen, mut groups) = (board.map(|_| false), Vec::new());
    for start in board.positions() {
        let colour = board[start];
        if seen[start] || colour < run.or(1, RAINBOWS_ALONE, RAINBOW) {
            continue;
        }
        let joined = run.flood(&mut seen, &[start], |_, to| [colour, RAINBOW].contains(&board[to]));
        let mut group = Vec::from_iter(joined.into_iter().map(|(pos, _)| pos));
        group.sort();
        let (rainbows, plain): (Vec<Pos>, Vec<Pos>) =
            group.iter().partition(|&&pos| board[pos] == RAINBOW);
        rainbows.iter().for_each(|&pos| seen[pos] = run.makes(RAINBOWS_STAY_SEEN));

        let anchor = *run.or(plain.first(), LAST_IS_ANCHOR, plain.last()).unwrap_or(&start);
        let Pos(row, col) = run.or(anchor, RAINBOW_ANCHOR, group[0]);
        let place = run.or((row, col), SMALLEST_ANCHOR, (-row, -col));
        let place = run.or(run.or(place, SMALLEST_COLUMN, (row, -col)), COLUMN_FIRST, (col, row));
        if run.or(group.len(), NEEDS_TWO_PLAIN, plain.len()) >= run.or(2, SINGLES_COUNT, 1) {
            groups.push((group.len(), run.or(rainbows.len(), IGNORES_RAINBOWS, 0), place, group));
        }
    }
    groups.into_iter().max().map(|best| best.3)
}

fn fall(board: &mut Board<i32>, run: &Run) {
    for start in board.positions().rev() {
        let block = board[start];
        if block < run.or(RAINBOW, BLACK_FALLS, BLACK) {
            continue;
        }
        let (mut probe, mut rest) = (start + DOWN, start);
        while board.get(probe).is_some_and(|cell| cell <= run.or(EMPTY, FALLS_THROUGH, BLACK)) {
            if board[probe] == EMPTY {
                rest = probe;
            }
            probe = probe + DOWN;
        }
        board[start] = EMPTY;
        board[rest] = block;
    }
}

const fn tile(block: i32) -> Tile {
    let paints = [Paint::Red, Paint::Green, Paint::Blue, Paint::Purple, Paint::Yellow];
    match block {
        EMPTY => Paint::Blank.plain(),
        BLACK => Paint::Wall.plain(),
        RAINBOW => Paint::Level(40).sign('★'),
        _ => paints[block as usize - 1].number(block as usize),
    }
}

const fn chosen(block: i32) -> Tile {
    tile(block).paint.sign('×')
}

/// With so many percent of black blocks and of rainbows.
fn mixed(rng: &mut Rng, size: Size, colours: i32, black: usize, rainbows: usize) -> Draft {
    let block = |_| match rng.below(100) {
        roll if roll < black => BLACK,
        roll if roll < black + rainbows => RAINBOW,
        _ => rng.int(1..=colours),
    };
    draft! { "M" => colours, "board" => Board::build(size, block) }
}
