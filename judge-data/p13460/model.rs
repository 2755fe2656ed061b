//! BOJ 13460: 구슬 탈출 2.

use crate::model::*;

const FLOOR: u8 = b'.';
const WALL: u8 = b'#';
const HOLE: u8 = b'O';
/// Where a marble is once it has dropped.
const GONE: Pos = Pos(-9, -9);

mistakes! {
    IGNORES_FOLLOWING_BLUE "counts a win although blue follows red into the hole"
        "파란 구슬이 뒤따라 빠져도 성공으로 본다",
    ALLOWS_ELEVEN "allows 11 tilts" "11번까지 기울인다",
    ALLOWS_NINE "allows only 9 tilts" "9번까지만 기울인다",
    HAS_NO_LIMIT "forgets the limit of 10 tilts" "10번 제한을 두지 않는다",
    GIVES_UP "gives up the whole search when one tilt loses blue"
        "파란 구슬이 한 번 빠지면 탐색 전체를 끝낸다",
    MARKS_RED_ONLY "marks only red's cell as visited" "빨간 구슬의 위치만으로 방문 처리한다",
    MARKS_EACH_ALONE "marks each marble's cell as visited, not the pair"
        "두 구슬의 위치를 쌍이 아니라 따로 방문 처리한다",
    WRONG_ONE_IN_FRONT "puts the wrong marble in front when both reach one wall"
        "두 구슬이 같은 벽에 닿을 때 앞뒤를 바꿔 놓는다",
    MOVES_RED_FIRST "always rolls red first, so that blue stops it too early"
        "항상 빨간 구슬부터 굴려 파란 구슬에 일찍 막힌다",
    SHARES_A_CELL "lets both marbles stop in one cell" "두 구슬이 한 칸에 겹쳐 멈춘다",
    NEEDS_RED_TO_MOVE "skips a tilt in which red does not move"
        "빨간 구슬이 움직이지 않는 기울이기를 건너뛴다",
    ROLLS_OVER_HOLE "tests for the hole only where a marble stops"
        "구슬이 멈춘 칸에서만 구멍을 검사한다",
}

#[derive(Clone)]
pub struct Marbles {
    /// Without the marbles.
    board: Board<u8>,
    /// Red, then blue.
    start: [Pos; 2],
}

impl Model for Marbles {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| draft! { "board" => rectangle(rng, size, 4..=10) }),
        ("winding", |rng, size| {
            let tilts = rng.int(2..=9);
            winding(rng, size, tilts, None)
        }),
        ("ten-tilts", |rng, size| winding(rng, size, 10, None)),
        ("eleven-tilts", |rng, size| winding(rng, size, 11, None)),
        ("teamwork", |rng, size| winding(rng, size, 8, Some(SHARES_A_CELL))),
        ("red-returns", |rng, size| winding(rng, size, 8, Some(MARKS_RED_ONLY))),
        ("tricky", |rng, size| {
            let mistake = rng.pick(MISTAKES);
            winding(rng, size, 6, Some(mistake))
        }),
    ];
    const SIZES: &'static [usize] = &[15, 30, 45, 60, 75, 90, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("narrowest", |_| draft! { "board" => Size(3, 5) }),
        ("widest", |_| draft! { "board" => Size(3, 10) }.styled(Style::Open)),
        ("tallest", |_| draft! { "board" => Size(10, 3) }.styled(Style::Open)),
        ("far-too-long", |rng| winding(rng, 100, 16, None)),
        ("red-waits", |rng| winding(rng, 70, 7, Some(NEEDS_RED_TO_MOVE))),
        ("both-return", |rng| winding(rng, 70, 7, Some(MARKS_EACH_ALONE))),
        ("hard-hole-out-of-reach", |_| {
            let mut board = walled(Size(10, 10));
            (board[Pos(1, 1)], board[Pos(8, 8)], board[Pos(4, 4)]) = (b'R', b'B', HOLE);
            draft! { "board" => board }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(b'R'), "red marble", "빨간 구슬"),
        (tile(b'B'), "blue marble", "파란 구슬"),
        (tile(HOLE), "hole", "구멍"),
        (tile(WALL), "wall", "벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("board", 3..=10, 3..=10)?;
        let rules = [Border(WALL), Once(HOLE), Once(b'R'), Once(b'B')];
        let board = form.letters("board", size, b".#ORB", &rules)?;
        let start = [b'R', b'B'].map(|marble| board.find(marble).unwrap_or(GONE));
        Ok(Self {
            board: board.map(|cell| if b"RB".contains(&cell) { FLOOR } else { cell }),
            start,
        })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let win = self.shortest_win(most_tilts(run), run);

        let mut marbles = self.start;
        let Some(tilts) = win else {
            self.show(marbles, run, |step| {
                say!(step, "no way wins in time", "제한 안에 성공할 수 없음")
            })?;
            return Ok(lines([-1]));
        };
        self.show(marbles, run, |step| say!(step, "a shortest win starts", "최단 풀이 시작"))?;
        for (number, &dir) in (1..).zip(&tilts) {
            marbles = self.tilt(marbles, dir, run);
            let arrow = dir.arrow();
            self.show(marbles, run, |step| match marbles[0] {
                GONE => say!(
                    step,
                    "tilt {number}: {arrow}, and red drops",
                    "{number}번째: {arrow}, 빨간 구슬이 빠짐"
                ),
                _ => say!(step, "tilt {number}: {arrow}", "{number}번째: {arrow}"),
            })?;
        }
        Ok(lines([tilts.len()]))
    }
}

impl Marbles {
    fn show(&self, [red, blue]: [Pos; 2], run: &Run, caption: impl Fn(&mut Step)) -> Result<()> {
        let cell = |pos| match pos {
            _ if pos == red => b'R',
            _ if pos == blue => b'B',
            _ => self.board[pos],
        };
        run.show(
            self.board.size(),
            |pos| tile(cell(pos)),
            |step| {
                caption(step);
                step.cells("red", "빨간 구슬", (red != GONE).then_some(red));
                step.cells("blue", "파란 구슬", (blue != GONE).then_some(blue));
                step.letters("board", "보드", &Board::build(self.board.size(), cell));
            },
        )
    }

    fn shortest_win(&self, most: usize, run: &Run) -> Option<Vec<Dir>> {
        // Each state, its number of tilts, the state before it and the tilt from there.
        let mut found = vec![(self.start, 0, 0, UP)];
        for next in 0.. {
            let &(before, tilts, ..) = found.get(next).filter(|state| state.1 < most)?;
            for dir in SIDES {
                let after @ [red, blue] = self.tilt(before, dir, run);
                if red == GONE && (blue != GONE || run.makes(IGNORES_FOLLOWING_BLUE)) {
                    let (mut win, mut state) = (vec![dir; tilts + 1], next);
                    for tilt in win[..tilts].iter_mut().rev() {
                        (_, _, state, *tilt) = found[state];
                    }
                    return Some(win);
                } else if blue == GONE && run.makes(GIVES_UP) {
                    return None;
                }
                let met = |marble: usize| found.iter().any(|old| old.0[marble] == after[marble]);
                let is_old = found.iter().any(|old| old.0 == after)
                    || (run.makes(MARKS_RED_ONLY) && met(0))
                    || (run.makes(MARKS_EACH_ALONE) && met(0) && met(1))
                    || (run.makes(NEEDS_RED_TO_MOVE) && red == before[0]);
                if blue != GONE && !is_old {
                    found.push((after, tilts + 1, next, dir));
                }
            }
        }
        None
    }

    /// Rolls the marble in front as far as it goes, and then the other.
    fn tilt(&self, mut marbles: [Pos; 2], dir: Dir, run: &Run) -> [Pos; 2] {
        let is_open = |pos| self.board.get(pos).is_some_and(|cell| cell != WALL);
        let [red, blue] = marbles;
        let is_blue_ahead = dir.0 * (blue.0 - red.0) + dir.1 * (blue.1 - red.1) > 0;
        let first = run.or(usize::from(is_blue_ahead), MOVES_RED_FIRST, 0);
        for marble in [first, 1 - first] {
            let (mut at, other) = (marbles[marble], marbles[1 - marble]);
            while is_open(at + dir) && (at + dir != other || run.makes(SHARES_A_CELL)) {
                at = at + dir;
                if self.board[at] == HOLE && !(run.makes(ROLLS_OVER_HOLE) && is_open(at + dir)) {
                    at = GONE;
                }
            }
            marbles[marble] = at;
        }
        let [red, blue] = marbles;
        let touch = red + dir == blue || blue + dir == red;
        if touch && run.makes(WRONG_ONE_IN_FRONT) {
            marbles.reverse();
        }
        marbles
    }
}

fn most_tilts(run: &Run) -> usize {
    let wrong = [(ALLOWS_NINE, 9), (ALLOWS_ELEVEN, 11), (HAS_NO_LIMIT, usize::MAX)];
    wrong.into_iter().fold(10, |most, (mistake, tilts)| run.or(most, mistake, tilts))
}

const fn tile(cell: u8) -> Tile {
    match cell {
        WALL => Paint::Wall.plain(),
        b'R' => Paint::Red.sign('R'),
        b'B' => Paint::Blue.sign('B'),
        HOLE => Paint::Yellow.sign('◎'),
        _ => Paint::Blank.plain(),
    }
}

fn walled(size: Size) -> Board<u8> {
    Board::build(size, |pos| if size.depth(pos) == 0 { WALL } else { FLOOR })
}

/// A board whose shortest win comes near to so many `tilts`, and on which `mistake` shows. A random
/// board is won at once or never.
fn winding(rng: &mut Rng, size: usize, tilts: i32, mistake: Option<Mistake>) -> Draft {
    let least = if tilts >= 10 && size >= 15 { 7 } else { 4 };
    let size = rectangle(rng, size, least..=10);
    let inner = Size(size.0 - 2, size.1 - 2);
    let spots = Vec::from_iter(rng.spots(inner, 3).into_iter().map(|pos| pos + Dir(1, 1)));
    let mut first = Marbles { board: walled(size), start: [spots[0], spots[1]] };
    first.board[spots[2]] = HOLE;

    let change = |rng: &mut Rng, Marbles { board, start }: &mut Marbles| {
        let pos = rng.spot(inner) + Dir(1, 1);
        match board[pos] {
            WALL => board[pos] = FLOOR,
            _ if board[pos] == HOLE || start.contains(&pos) => {}
            _ if rng.chance(30) => start[rng.below(2)] = pos,
            _ => board[pos] = WALL,
        }
    };
    let right = Run::default();
    let wrong = Run::after(&right, mistake.as_ref());
    let score = |marbles: &Marbles| {
        let fewest = |most, run| marbles.shortest_win(most, run).map(|win| win.len() as i32);
        let length = fewest(20, &right);
        let answer = length.filter(|&length| length <= 10);
        let shows = mistake.is_some() && fewest(most_tilts(&wrong), &wrong) != answer;
        i64::from(10 * i32::from(shows) - (length.unwrap_or(-20) - tilts).abs())
    };
    let Marbles { mut board, start } = climb(rng, first, 12 * size.area(), change, score);
    (board[start[0]], board[start[1]]) = (b'R', b'B');
    draft! { "board" => board }
}
