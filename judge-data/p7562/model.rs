//! BOJ 7562: 나이트의 이동.

use crate::model::*;

const FULL: Size = Size(300, 300);
const TARGET: Tile = Paint::Red.sign('★');

mistakes! {
    MISSES_SAME_SQUARE "moves away and back when the knight is already on the target"
        "시작 칸이 목표 칸일 때 나갔다가 돌아온다",
    LACKS_A_MOVE "has only seven of the eight moves" "여덟 가지 이동 가운데 하나가 빠져 있다",
    KEEPS_MARKS "does not clear the visited marks between tests" "테스트마다 방문 표시를 초기화하지 않는다",
    KEEPS_QUEUE "does not empty the queue between tests" "테스트마다 큐를 비우지 않는다",
    BOARD_TOO_LARGE "takes the board for one row and one column larger than it is"
        "판을 실제보다 가로세로 한 칸씩 크게 본다",
    COUNTS_SQUARES "counts squares, not moves" "이동 횟수가 아니라 지나는 칸의 수를 센다",
}

pub struct Trips(Vec<(Size, Pos, Pos)>);

impl Model for Trips {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("many", |rng, size| trips((0..8).map(|_| trip(rng, size, Dice::spot)))),
        ("near-a-corner", |rng, size| {
            trips((0..6).map(|_| trip(rng, size, |rng, _| rng.spot(Size(3, 3)))))
        }),
        ("near-the-far-corner", |rng, size| {
            let near =
                |rng: &mut Rng, size: Size| size.last() + Dir(rng.int(-2..=0), rng.int(-2..=0));
            trips((0..6).map(|_| trip(rng, size, near)))
        }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 11, 16, 25, 40, 60];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("every-move", |_| trips(KNIGHT.map(|jump| (Size(5, 5), Pos(2, 2), Pos(2, 2) + jump)))),
        ("all-of-4-by-4", |_| trips(Size(4, 4).positions().map(|to| (Size(4, 4), Pos(0, 0), to)))),
        ("hundred-tests", |rng| trips((0..100).map(|_| trip(rng, 20, Dice::spot)))),
        ("hard-corner-to-corner", |_| {
            trips([(FULL, Pos(0, 0), FULL.last()), (FULL, Pos(299, 0), Pos(0, 299))].repeat(3))
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (TARGET, "the target", "목표 칸"),
        (Paint::Blue.number(2).faint(), "2 moves away", "2번 움직여 닿는 칸"),
    ];
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let trip = |form: &mut Form| {
            let size = form.line().side("board", 4..=300)?;
            let from = form.line().cell("from", size, FROM_0)?;
            Ok((size, from, form.line().cell("to", size, FROM_0)?))
        };
        form.tests(unstated(1..=100), trip).map(Self)
    }

    fn caps(&self) -> Result<()> {
        let squares: usize = self.0.iter().map(|(size, ..)| size.area()).sum();
        promise(squares <= 1_000_000, "the boards may hold 1,000,000 squares in all")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut output, mut front) = (String::new(), Vec::new());
        let mut moves_to = Board::new(Size(0, 0), None);
        for (test, &(size, from, to)) in (1..).zip(&self.0) {
            let room = run.or(size, BOARD_TOO_LARGE, Size(size.0 + 1, size.1 + 1));
            moves_to =
                Board::build(room, |pos| run.or(None, KEEPS_MARKS, moves_to.get(pos).flatten()));
            front.retain(|_| run.makes(KEEPS_QUEUE));
            front.push(from);
            let first = run.or(0, COUNTS_SQUARES, 1);
            moves_to[from] = run.or(Some(first), MISSES_SAME_SQUARE, None);
            for moves in first.. {
                let look = |pos| match moves_to[pos] {
                    Some(moves) if pos == to => Paint::Red.number(moves),
                    Some(moves) => Paint::Blue.number(moves).faint(),
                    None if pos == to => TARGET,
                    None => Paint::Blank.plain(),
                };
                run.show(room, look, |step| {
                    let made = counted(moves, "move", "moves");
                    say!(step, "test {test}: {made}", "테스트 {test}: {moves}번 이동");
                    step.cells("queue", "큐", front.iter().copied());
                    step.marks("moves (? is the target)", "이동 횟수 (?는 목표 칸)", room, look);
                })?;
                if moves_to[to].is_some() || front.is_empty() {
                    break;
                }
                for at in std::mem::take(&mut front) {
                    for &jump in &KNIGHT[run.or(0, LACKS_A_MOVE, 1)..] {
                        if moves_to.get(at + jump) == Some(None) {
                            moves_to[at + jump] = Some(moves + 1);
                            front.push(at + jump);
                        }
                    }
                }
            }
            output += &lines([moves_to[to].unwrap_or(0)]);
        }
        Ok(output)
    }
}

fn trip(rng: &mut Rng, size: usize, place: fn(&mut Rng, Size) -> Pos) -> (Size, Pos, Pos) {
    let board = square(rng.within(size / 2..=size), 4..=300);
    (board, place(rng, board), place(rng, board))
}

fn trips(trips: impl IntoIterator<Item = (Size, Pos, Pos)>) -> Draft {
    let test =
        |trip: (Size, Pos, Pos)| draft! { "board" => trip.0, "from" => trip.1, "to" => trip.2 };
    draft! { "tests" => Vec::from_iter(trips.into_iter().map(test)) }
}
