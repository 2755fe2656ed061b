//! BOJ 17825: 주사위 윷놀이.

use crate::model::*;

/// A square is where the replay draws it, and its points.
type Square = (Pos, i32);
/// A piece is one of the four routes, and how many steps along it.
type Piece = (usize, usize);

const PICTURE: Size = Size(12, 12);
const START: Square = (Pos(9, 11), 0);
const FORTY: Square = (Pos(10, 10), 40);
const FINISH: Square = (Pos(11, 11), 0);
const BRANCHES: [&[Square]; 3] = [
    &[(Pos(2, 8), 13), (Pos(3, 7), 16), (Pos(4, 6), 19)],
    &[(Pos(2, 2), 22), (Pos(4, 4), 24)],
    &[(Pos(8, 2), 28), (Pos(7, 3), 27), (Pos(6, 4), 26)],
];
const MIDDLE: [Square; 3] = [(Pos(5, 5), 25), (Pos(7, 7), 30), (Pos(9, 9), 35)];

mistakes! {
    COLLIDES_BY_POINTS "takes two squares with the same number for one"
        "점수가 같은 서로 다른 칸을 같은 칸으로 본다",
    MIDDLE_NOT_SHARED "misses a collision on 25, 30 or 35 between pieces from different branches"
        "다른 길에서 온 말끼리 25, 30, 35에서 겹치는 것을 놓친다",
    FORTY_NOT_SHARED "misses a collision on 40 between pieces from the rim and the middle"
        "바깥 길과 가운데 길에서 온 말이 40에서 겹치는 것을 놓친다",
    IGNORES_COLLISIONS "lets pieces share any square" "말이 같은 칸에 겹쳐도 막지 않는다",
    MIDDLE_30_IS_BLUE "leaves the 30 of the middle path for 28, as if it were the 30 on the rim"
        "가운데 길의 30에서도 바깥 길의 30처럼 28 쪽으로 들어간다",
    TURNS_WHEN_PASSING "turns inwards at the 10 on the rim even when it only passes it"
        "바깥 길의 10을 지나치기만 해도 안쪽 길로 들어간다",
    FORTY_IS_FINISH "takes a piece off the board when it stops on 40" "40을 도착 칸으로 본다",
    ONE_AT_FINISH "refuses a second piece at the finish" "도착 칸에 두 번째 말이 들어가지 못한다",
    NEEDS_EXACT_ROLL "refuses a move that would go beyond the finish"
        "도착 칸을 넘어가는 이동을 막는다",
    SKIPS_BLOCKED_ROLL "lets a piece that is blocked use up a roll without moving"
        "갈 칸이 막힌 말을 골라 주사위 눈을 버릴 수 있게 한다",
    MOVES_FINISHED "lets a piece that has finished use up a roll"
        "이미 도착한 말을 골라 주사위 눈을 버릴 수 있게 한다",
}

pub struct Game {
    rolls: Vec<usize>,
    /// Round the rim, and turning inwards at 10, 20 and 30.
    routes: [Vec<Square>; 4],
}

impl Model for Game {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("any", |rng, _| drawn(rng, &[1, 2, 3, 4, 5])),
        ("high", |rng, _| drawn(rng, &[3, 4, 5, 5])),
        ("two-faces", |rng, _| {
            let faces = [rng.int(1..=5), rng.int(1..=5)];
            drawn(rng, &faces)
        }),
    ];
    /// A collision on a given square seldom changes the best score. These rolls were searched for,
    /// and each is named after a square on which one does.
    const EXTREMES: &'static [Extreme] = &[
        ("all-ones", |_| rolls("1111111111")),
        ("all-fives", |_| rolls("5555555555")),
        ("through-branch-22", |_| rolls("3141111345")),
        ("through-branch-28", |_| rolls("4223311113")),
        ("no-roll-is-skipped", |_| rolls("5555555111")),
        ("a-fifth-piece-would-help", |_| rolls("5445555554")),
        ("taken-2-and-4", |_| rolls("2114335113")),
        ("taken-6-and-12", |_| rolls("3342521323")),
        ("taken-8", |_| rolls("4414444411")),
        ("taken-10-and-35", |_| rolls("5444225345")),
        ("taken-14", |_| rolls("3245432344")),
        ("taken-16-and-34", |_| rolls("3544354153")),
        ("taken-18-and-36", |_| rolls("5545454554")),
        ("taken-20", |_| rolls("3433435132")),
        ("taken-22", |_| rolls("4522543534")),
        ("taken-24-and-38", |_| rolls("4444443533")),
        ("taken-26", |_| rolls("3554541435")),
        ("taken-28-and-32", |_| rolls("4444552422")),
        ("taken-30", |_| rolls("3434444434")),
        ("taken-inner-13", |_| rolls("1411514115")),
        ("taken-inner-16", |_| rolls("5124213131")),
        ("taken-inner-19", |_| rolls("5125311113")),
        ("taken-inner-24", |_| rolls("4333243234")),
        ("taken-inner-25", |_| rolls("1442443111")),
        ("both-16s", |_| rolls("4322432423")),
        ("both-22s", |_| rolls("4511155245")),
        ("both-24s", |_| rolls("2334255253")),
        ("both-26s", |_| rolls("4235543554")),
        ("both-28s", |_| rolls("1455554155")),
        ("both-30s", |_| rolls("3145414343")),
        ("hard-few-collisions", |rng| drawn(rng, &[2, 3, 4, 5, 5])),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (
            Paint::Yellow.number(12).faint(),
            "square; the rim runs anticlockwise",
            "칸 (바깥 길은 반시계 방향)",
        ),
        (Paint::Blue.number(10).faint(), "where a piece turns inwards", "안쪽 길로 들어가는 칸"),
        (Paint::Red.number(12).noted(2), "piece 2", "2번 말"),
        (Paint::Green.sign('S').noted(4), "start, with 4 pieces", "말 4개가 있는 출발 칸"),
        (Paint::Green.sign('F'), "finish", "도착 칸"),
    ];
    const RULER: usize = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let rolls =
            form.line().list("rolls", 10, |form, _| Ok(form.number("a roll", 1..=5)? as usize))?;
        Ok(Self { rolls, routes: [0, 1, 2, 3].map(route) })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut pieces, mut score) = ([(0, 0); 4], 0);
        let (_, mut choices) = self.best(pieces, &self.rolls, run);
        self.show(pieces, 0, run, |step| say!(step, "the best play starts", "최적의 진행 시작"))?;
        for &roll in &self.rolls {
            let mover = choices % 4;
            let (next, points) = self.advance(pieces, mover, roll, run).unwrap_or((pieces, 0));
            (pieces, score, choices) = (next, score + points, choices / 4);
            let mover = mover + 1;
            self.show(pieces, score, run, |step| {
                say!(
                    step,
                    "piece {mover} goes {roll}: +{points}",
                    "{mover}번 말이 {roll}칸 이동: +{points}"
                )
            })?;
        }
        Ok(lines([score]))
    }
}

impl Game {
    /// The highest score, and the pieces to move as digits in base 4, the first lowest.
    fn best(&self, pieces: [Piece; 4], rolls: &[usize], run: &Run) -> (i32, usize) {
        let Some((&roll, rest)) = rolls.split_first() else { return (0, 0) };
        let mut best = (-1000, 0);
        for mover in (0..4).filter(|&i| pieces[i].1 > 0 || i == 0 || pieces[i - 1].1 > 0) {
            if let Some((next, points)) = self.advance(pieces, mover, roll, run) {
                let (score, choices) = self.best(next, rest, run);
                best = best.max((points + score, 4 * choices + mover));
            }
        }
        best
    }

    /// The pieces after a move and its points, if it is allowed.
    fn advance(
        &self,
        mut pieces: [Piece; 4],
        mover: usize,
        roll: usize,
        run: &Run,
    ) -> Option<([Piece; 4], i32)> {
        let (from, (mut route, mut steps)) = (self.square(pieces[mover]), pieces[mover]);
        if from == FINISH {
            return run.makes(MOVES_FINISHED).then_some((pieces, 0));
        } else if route == 0 && [5, 10, 15].contains(&steps) {
            route = steps / 5;
        } else if route == 0 && steps + roll > 5 && run.makes(TURNS_WHEN_PASSING) {
            route = 1;
        } else if from == MIDDLE[1] && run.makes(MIDDLE_30_IS_BLUE) {
            (route, steps) = (3, 15);
        }
        let last = self.routes[route].len() - 1;
        let moved = (route, last.min(steps + roll));
        let to = self.square(moved);
        let blocks = |&other: &Piece| match self.square(other) {
            there if there == FINISH => to == FINISH && run.makes(ONE_AT_FINISH),
            there if there != to => to.1 > 0 && there.1 == to.1 && run.makes(COLLIDES_BY_POINTS),
            FORTY if run.makes(FORTY_NOT_SHARED) => (other.0 == 0) == (route == 0),
            _ if run.makes(MIDDLE_NOT_SHARED) && MIDDLE.contains(&to) => other.0 == route,
            _ => !run.makes(IGNORES_COLLISIONS),
        };
        if pieces.iter().any(blocks) || steps + roll > last && run.makes(NEEDS_EXACT_ROLL) {
            return run.makes(SKIPS_BLOCKED_ROLL).then_some((pieces, 0));
        }
        pieces[mover] =
            if to == FORTY { run.or(moved, FORTY_IS_FINISH, (route, last)) } else { moved };
        Some((pieces, to.1))
    }

    fn square(&self, (route, steps): Piece) -> Square {
        self.routes[route][steps]
    }

    fn show(
        &self,
        pieces: [Piece; 4],
        score: i32,
        run: &Run,
        caption: impl Fn(&mut Step),
    ) -> Result<()> {
        let name = |piece| match self.square(piece) {
            START => "S".to_owned(),
            FINISH => "F".to_owned(),
            square if self.routes[0].contains(&square) => square.1.to_string(),
            (_, points) => format!("{points}*"),
        };
        run.show(
            PICTURE,
            |pos| self.tile(&pieces, pos),
            |step| {
                caption(step);
                step.list(
                    "pieces (S start, F finish, * inner path)",
                    "말 (S는 출발, F는 도착, *은 안쪽 길)",
                    pieces.map(name),
                );
                step.value("score", "점수", score);
            },
        )
    }

    fn tile(&self, pieces: &[Piece; 4], pos: Pos) -> Tile {
        let square = self.routes.iter().flatten().find(|square| square.0 == pos);
        let mut here = (1..).zip(pieces).filter(|&(_, &piece)| self.square(piece).0 == pos);
        let Some(&square @ (Pos(row, col), points)) = square else { return Tile::NONE };
        match square {
            START => Paint::Green.sign('S').noted(here.count() as i32),
            FINISH => Paint::Green.sign('F').noted(here.count() as i32),
            _ => match here.next() {
                Some((number, _)) => Paint::Red.number(points as usize).noted(number),
                None if row * col == 0 && points % 10 == 0 => {
                    Paint::Blue.number(points as usize).faint()
                }
                None => Paint::Yellow.number(points as usize).faint(),
            },
        }
    }
}

/// From the start to the finish, turning inwards at the `blue`th blue square, or never for 0.
fn route(blue: usize) -> Vec<Square> {
    let (mut squares, mut pos) = (vec![START], FORTY.0);
    for step in 0..if blue == 0 { 19 } else { 5 * blue } {
        pos = pos + [UP, LEFT, DOWN, RIGHT][step / 5] * 2;
        squares.push((pos, 2 * step as i32 + 2));
    }
    if blue > 0 {
        squares.extend(BRANCHES[blue - 1].iter().chain(&MIDDLE));
    }
    squares.extend([FORTY, FINISH]);
    squares
}

fn drawn(rng: &mut Rng, faces: &[i32]) -> Draft {
    draft! { "rolls" => Vec::from_iter((0..10).map(|_| rng.pick(faces))) }
}

fn rolls(digits: &str) -> Draft {
    draft! { "rolls" => Vec::from_iter(digits.bytes().map(|digit| i32::from(digit - b'0'))) }
}
