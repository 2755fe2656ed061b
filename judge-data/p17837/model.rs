//! BOJ 17837: 새로운 게임 2.

use crate::model::*;

const WHITE: i32 = 0;
const RED: i32 = 1;
const BLUE: i32 = 2;
const HEADINGS: [(&str, Dir); 4] = [("1", RIGHT), ("2", LEFT), ("3", UP), ("4", DOWN)];
const FLOORS: [Tile; 3] = [Paint::White.plain(), Paint::Red.plain(), Paint::Blue.plain()];

mistakes! {
    BOTTOM_ONLY "lets only the bottom piece of a stack move" "맨 아래에 있는 말만 움직인다",
    CHECKS_AFTER_TURN "looks for a stack of four only at the end of a turn"
        "턴이 끝난 뒤에만 말이 4개 쌓였는지 확인한다",
    EXACTLY_FOUR "ends only on a stack of exactly four" "말이 정확히 4개 쌓일 때만 끝낸다",
    REVERSES_WHOLE_STACK "reverses the pieces that were already on a red cell too"
        "빨간 칸에 원래 있던 말까지 뒤집는다",
    WHITE_AFTER_BOUNCE "treats a red cell as white after a bounce"
        "방향을 바꾼 뒤에 가는 빨간 칸을 흰 칸처럼 다룬다",
    TURNS_BACK_AGAIN "turns a piece round twice when both ways are blocked"
        "양쪽이 막히면 방향을 한 번 더 바꾼다",
    TURNS_CARRIED "turns the carried pieces round too" "업힌 말의 방향도 함께 바꾼다",
    RESTS_AFTER_BOUNCE "does not move a piece that has just turned round"
        "방향을 바꾼 말을 그 턴에 움직이지 않는다",
    CARRIES_ALL "takes the pieces underneath along" "아래에 있는 말까지 함께 옮긴다",
    STOPS_AT_999 "gives up before turn 1,000" "1,000번째 턴을 하지 않고 끝낸다",
    RUNS_TO_1001 "plays a turn 1,001" "1,001번째 턴까지 진행한다",
}

#[derive(Clone, Copy)]
struct Piece {
    number: i32,
    pos: Pos,
    heading: Dir,
}

#[derive(Clone)]
pub struct Game {
    colours: Board<i32>,
    /// Of two pieces in one cell, the later lies higher.
    pieces: Vec<Piece>,
}

impl Model for Game {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("crowded", |rng, size| drawn_out(rng, square(size / 3, 4..=12), 10, 5, 30)),
        ("few-pieces", |rng, size| drawn_out(rng, square(size / 3, 4..=12), 4, 10, 40)),
        ("much-blue", |rng, size| drawn_out(rng, square(size / 2, 4..=12), 8, 30, 40)),
        ("long", |rng, size| {
            let count = rng.int(6..=10);
            drawn_out(rng, square(size, 4..=12), count, 8, 20 + 3 * size as i32)
        }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 20, 30, 45, 60, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("all-blue", |_| draft! { "board" => Board::new(Size(4, 4), BLUE) }),
        ("first-turn", |_| {
            let pieces = Vec::from_iter((0..4).map(|col| (Pos(0, col), 1)));
            draft! { "board" => Board::new(Size(4, 4), RED), "pieces" => pieces }
        }),
        ("hard-never-ends", |rng| {
            let pieces = Vec::from_iter((0..10).map(|i| (Pos(i / 3, 2 * i % 12), 1 + i % 2)));
            let board = Board::build(Size(12, 12), |_| rng.int(WHITE..=RED));
            draft! { "board" => board, "pieces" => pieces }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (FLOORS[0], "white", "흰색"),
        (FLOORS[1], "red", "빨간색"),
        (FLOORS[2], "blue", "파란색"),
        (
            Paint::White.sign('→').noted(2),
            "piece 2; the lowest comes first",
            "2번 말 (아래 말부터)",
        ),
        (Paint::White.sign('+').noted(3), "3 more on top", "위에 3개 더 있음"),
    ];
    const BOXES: Option<usize> = Some(2);
    const RULER: usize = 2;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("board", 4..=12)?;
        let count = form.count("pieces", 4..=10)?;
        let colours = form.board("board", size, &[WHITE, BLUE, RED], &[])?;
        let pieces = form.list("pieces", count, |form, earlier| {
            let pos = form.line().cell("piece", size, FROM_1)?;
            form.unique(pos, "a cell that has no piece yet")?;
            let heading = form.one_of("heading", &HEADINGS)?;
            Ok(Piece { number: earlier.len() as i32 + 1, pos, heading })
        })?;
        Ok(Self { colours, pieces })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let last_turn = run.or(run.or(1000, STOPS_AT_999, 999), RUNS_TO_1001, 1001);
        Ok(format!("{}\n", self.clone().play(last_turn, run)?))
    }
}

impl Game {
    fn play(mut self, last_turn: i32, run: &Run) -> Result<i32> {
        let (count, side) = (self.pieces.len() as i32, 2 * self.colours.size().0);
        let size = Size(side, side);
        let ends = |height| run.or(height >= 4, EXACTLY_FOUR, height == 4);
        run.show(
            size,
            |pos| self.tile(pos),
            |step| {
                say!(step, "the start", "시작");
                self.state(step, 0);
            },
        )?;
        for turn in 1..=last_turn {
            for number in 1..=count {
                let pos = self.act(number, run);
                let height = self.stack(pos).count();
                let look = |pos| self.tile(pos);
                run.show(size, look, |step| {
                    let at = step.at(pos);
                    say!(
                        step,
                        "turn {turn}: piece {number} at {at}, {height} high",
                        "{turn}턴: {number}번 말은 {at}, 쌓인 말 {height}개"
                    );
                    self.state(step, turn);
                })?;
                if ends(height) && !run.makes(CHECKS_AFTER_TURN) {
                    return Ok(turn);
                }
            }
            let is_high = |piece: &Piece| ends(self.stack(piece.pos).count());
            if run.makes(CHECKS_AFTER_TURN) && self.pieces.iter().any(is_high) {
                return Ok(turn);
            }
        }
        Ok(-1)
    }

    /// Gives the cell in which the piece ends up.
    fn act(&mut self, number: i32, run: &Run) -> Pos {
        let index = self.pieces.iter().position(|piece| piece.number == number).unwrap_or(0);
        let Piece { pos, heading, .. } = self.pieces[index];
        if run.makes(BOTTOM_ONLY) && self.pieces[..index].iter().any(|below| below.pos == pos) {
            return pos;
        }
        let colour = |dir| self.colours.get(pos + dir).unwrap_or(BLUE);
        let bounces = colour(heading) == BLUE;
        let way = if bounces { -heading } else { heading };
        let (target, colour) = (pos + way, colour(way));
        if bounces && !(colour == BLUE && run.makes(TURNS_BACK_AGAIN)) {
            let group = self.pieces[index..].iter_mut().filter(|piece| piece.pos == pos);
            group
                .take(run.or(1, TURNS_CARRIED, 10))
                .for_each(|piece| piece.heading = -piece.heading);
        }
        if colour == BLUE || bounces && run.makes(RESTS_AFTER_BOUNCE) {
            return pos;
        }
        let moved = self.lift(run.or(index, CARRIES_ALL, 0), pos);
        moved.iter_mut().for_each(|piece| piece.pos = target);
        if colour == RED && run.makes(REVERSES_WHOLE_STACK) {
            self.lift(0, target).reverse();
        } else if colour == RED && !(bounces && run.makes(WHITE_AFTER_BOUNCE)) {
            moved.reverse();
        }
        target
    }

    /// Brings the pieces at `pos`, from `index` on, to the end of the list, and gives them.
    fn lift(&mut self, index: usize, pos: Pos) -> &mut [Piece] {
        self.pieces[index..].sort_by_key(|piece| piece.pos == pos);
        let first = index + self.pieces[index..].partition_point(|piece| piece.pos != pos);
        &mut self.pieces[first..]
    }

    fn stack(&self, pos: Pos) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.pos == pos)
    }

    fn state(&self, step: &mut Step, turn: i32) {
        step.value("turn", "턴", turn);
        let mut pieces = self.pieces.clone();
        pieces.sort_by_key(|piece| piece.number);
        let line = |&Piece { number, pos, heading }: &Piece| {
            format!("{number} {} {} {}", pos.0 + 1, pos.1 + 1, word(heading))
        };
        step.rows("pieces (number r c d)", "말 (번호 r c d)", pieces.iter().map(line));
        let stack = |pos| {
            let numbers = spaced(self.stack(pos).map(|piece| piece.number));
            format!("{} {}", step.at(pos), numbers.trim_end())
        };
        let taken = self.colours.positions().filter(|&pos| self.stack(pos).next().is_some());
        let stacks = Vec::from_iter(taken.map(stack));
        step.rows("stacks, from the bottom", "쌓인 말 (아래부터)", stacks);
    }

    /// A cell is 2 x 2 tiles, with its pieces in reading order.
    fn tile(&self, Pos(row, col): Pos) -> Tile {
        let (pos, level) = (Pos(row / 2, col / 2), row % 2 * 2 + col % 2);
        let floor = FLOORS[self.colours[pos] as usize];
        if let (3, height @ 5..) = (level, self.stack(pos).count() as i32) {
            return floor.paint.sign('+').noted(height - 3);
        }
        self.stack(pos)
            .nth(level as usize)
            .map_or(floor, |piece| floor.paint.sign(piece.heading.arrow()).noted(piece.number))
    }
}

/// What the input calls a heading.
fn word(dir: Dir) -> &'static str {
    HEADINGS.iter().find(|heading| heading.1 == dir).map_or("", |heading| heading.0)
}

/// A game that ends, as late as can be found within `turns`. Random ones end at once or never.
fn drawn_out(rng: &mut Rng, size: Size, count: i32, blue_percent: usize, turns: i32) -> Draft {
    let colour = |rng: &mut Rng| if rng.chance(blue_percent) { BLUE } else { rng.int(WHITE..=RED) };
    let cells = rng.spots(size, count);
    let place = |(number, pos)| Piece { number, pos, heading: rng.pick(&SIDES) };
    let pieces = (1..).zip(cells).map(place).collect();
    let game = Game { colours: Board::build(size, |_| colour(rng)), pieces };
    let change = |rng: &mut Rng, game: &mut Game| {
        let (pos, index) = (rng.spot(size), rng.below(count as usize));
        game.colours[rng.spot(size)] = colour(rng);
        if game.stack(pos).count() == 0 {
            game.pieces[index] = Piece { pos, heading: rng.pick(&SIDES), ..game.pieces[index] };
        }
    };
    let length = |game: &Game| game.clone().play(turns, &Run::default()).map_or(-1, i64::from);
    let Game { colours, pieces } = climb(rng, game, 60, change, length);
    let pieces = Vec::from_iter(pieces.iter().map(|piece| (piece.pos, word(piece.heading))));
    draft! { "board" => colours, "pieces" => pieces }
}
