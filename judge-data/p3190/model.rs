//! BOJ 3190: 뱀.

use std::collections::VecDeque;

use crate::model::*;

const LAST_SECOND: i32 = 10_000;
const APPLE: Tile = Paint::Red.sign('●');
const BODY: Tile = Paint::Green.sign('■').faint();

mistakes! {
    MOVES_TAIL_FIRST "moves the tail before it tests for a collision"
        "충돌을 검사하기 전에 꼬리부터 옮긴다",
    KEEPS_APPLES "leaves an eaten apple in place" "먹은 사과를 지우지 않는다",
    TURNS_EARLY "turns before the move of second X" "X초의 이동을 하기 전에 방향을 바꾼다",
    ADDS_TIMES "reads X as the time since the last turn" "X를 직전 회전부터 지난 시간으로 읽는다",
    STOPS_AFTER_TURNS "stops when the turns run out" "방향 전환이 끝나면 멈춘다",
    SWAPS_TURNS "turns left for D and right for L" "D에 왼쪽으로, L에 오른쪽으로 돈다",
    SWAPS_APPLES "swaps an apple's row and column" "사과의 행과 열을 바꿔 읽는다",
    APPLES_FROM_0 "uses the apples' coordinates, which start at 1, as indices that start at 0"
        "1부터 세는 사과의 좌표를 0부터 세는 인덱스로 그대로 쓴다",
    START_IS_FREE "does not count its first cell as part of the snake"
        "시작 칸을 뱀의 몸으로 표시하지 않는다",
    MISSES_LAST_SECOND "does not count the second of the collision" "부딪힌 1초를 세지 않는다",
}

pub struct Snake {
    size: Size,
    apples: Vec<Pos>,
    /// Each second after which it turns, and whether to the right.
    turns: Vec<(i32, bool)>,
}

impl Model for Snake {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("wandering", |rng, size| steered(rng, size, 30)),
        ("twisting", |rng, size| steered(rng, size, 75)),
        ("circling", |rng, size| {
            let board = square(size, 2..=100);
            let (side, turns) = (rng.int(1..=board.0.min(6) - 1), scaled(size, 5..=100));
            let apples = rng.int(1..=4 * side);
            circling(rng, board, side, turns, apples)
        }),
    ];
    const SIZES: &'static [usize] = &[6, 12, 18, 25, 35, 50, 70, 85, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        LARGEST,
        ("bites-its-tail", |rng| circling(rng, Size(3, 3), 1, 9, 3)),
        ("follows-its-tail", |rng| circling(rng, Size(3, 3), 1, 9, 2)),
        ("turns-too-late", |_| draft! { "board" => Size(100, 100), "turns" => vec![LAST_SECOND] }),
        ("hard-longest-snake", |rng| circling(rng, Size(100, 100), 99, 12, 100)),
        ("hard-round-the-rim", |rng| circling(rng, Size(100, 100), 99, 100, 2)),
        ("beyond-hard-round-the-rim", |rng| circling(rng, Size(100, 100), 99, 100, 100)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Green.sign('→'), "head", "머리"),
        (BODY, "body", "몸통"),
        (APPLE, "apple", "사과"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("board", 2..=100)?;
        let count = form.line().count("apples", 0..=100)?;
        let apples = form.list("apples", count, |form, _| {
            let apple = form.line().cell("apple", size, FROM_1)?;
            form.require(apple != Pos(0, 0), "no apple where the snake starts")?;
            form.unique(apple, "a cell that has no apple yet").map(|()| apple)
        })?;
        let count = form.line().count("turns", 1..=100)?;
        let turns = form.list("turns", count, |form, earlier: &[(i32, bool)]| {
            let after = earlier.last().map_or(0, |turn| turn.0);
            let second = form.line().number("X", after + 1..=LAST_SECOND)?;
            Ok((second, form.one_of("C", &[("D", true), ("L", false)])?))
        })?;
        Ok(Self { size, apples, turns })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut apples = Board::new(self.size, false);
        for &apple in &self.apples {
            let apple = run.or(apple, SWAPS_APPLES, Pos(apple.1, apple.0));
            let apple = run.or(apple, APPLES_FROM_0, apple + Dir(1, 1));
            if self.size.contains(apple) {
                apples[apple] = true;
            }
        }
        let (mut body, mut heading) = (VecDeque::from([Pos(0, 0)]), RIGHT);
        let (mut turns, mut turned_at, mut second) = (&self.turns[..], 0, 0);
        loop {
            let due = run.or(second, ADDS_TIMES, second - turned_at);
            let due = run.or(due, TURNS_EARLY, due + 1);
            if let Some(&(_, right)) = turns.first().filter(|turn| turn.0 == due) {
                heading =
                    if right != run.makes(SWAPS_TURNS) { heading.right() } else { heading.left() };
                (turns, turned_at) = (&turns[1..], second);
            }
            let look = |pos| match pos {
                _ if pos == body[0] => Paint::Green.sign(heading.arrow()),
                _ if body.contains(&pos) => BODY,
                _ if apples[pos] => APPLE,
                _ => Paint::Blank.plain(),
            };
            let (at, length) = (body[0], body.len());
            let state = |step: &mut Step| {
                step.value("heading", "방향", heading.arrow());
                step.cells("snake, head first", "뱀 (머리부터)", body.iter().copied());
                step.cells("apples", "사과", self.size.positions().filter(|&pos| apples[pos]));
                let letter = |right| if right { 'D' } else { 'L' };
                let next = turns.first().map(|&(x, right)| format!("{x} {}", letter(right)));
                step.list("next turn (X C)", "다음 방향 전환 (X C)", next);
            };
            run.show(self.size, look, |step| {
                let at = step.at(at);
                say!(
                    step,
                    "second {second}: {at}, length {length}",
                    "{second}초: 머리 {at}, 길이 {length}"
                );
                state(step);
            })?;
            if turns.is_empty() && run.makes(STOPS_AFTER_TURNS) {
                return Ok(lines([second]));
            }

            second += 1;
            let head = at + heading;
            let unmarked =
                head == Pos(0, 0) && second as usize <= length && run.makes(START_IS_FREE);
            let mut solid = body.iter().take(length - run.or(0, MOVES_TAIL_FIRST, 1));
            if !self.size.contains(head) || (solid.any(|&part| part == head) && !unmarked) {
                let what = match self.size.contains(head) {
                    true => Words("itself", "자기 몸"),
                    false => Words("the wall", "벽"),
                };
                run.show(self.size, look, |step| {
                    say!(step, "second {second}: it hits {what}", "{second}초: {what:#}에 부딪힘");
                    state(step);
                })?;
                return Ok(lines([second - run.or(0, MISSES_LAST_SECOND, 1)]));
            }
            body.push_front(head);
            if !std::mem::replace(&mut apples[head], false) {
                body.pop_back();
            } else if run.makes(KEEPS_APPLES) {
                apples[head] = true;
            }
        }
    }
}

/// Turns `percent` of the time and at walls, with apples on its way: a random snake dies at once.
fn steered(rng: &mut Rng, size: usize, percent: usize) -> Draft {
    let (board, most) = (square(size, 2..=100), scaled(2 * size, 3..=100).min(100) as usize);
    let (mut path, mut heading) = (vec![Pos(0, 0), Pos(0, 1)], RIGHT);
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    while turns.len() < most {
        let head = path[path.len() - 1];
        if rng.chance(30) && head != Pos(0, 0) && !apples.contains(&head) && apples.len() < most {
            apples.push(head);
        }
        let body = &path[path.len().saturating_sub(apples.len() + 1)..];
        let is_free = |dir| board.contains(head + dir) && !body.contains(&(head + dir));
        let mut ways = [("D", heading.right()), ("L", heading.left())];
        rng.shuffle(&mut ways);
        if !is_free(heading) || rng.chance(percent) {
            let (letter, way) = if is_free(ways[0].1) { ways[0] } else { ways[1] };
            turns.push((path.len() as i32 - 1, letter));
            heading = way;
        }
        path.push(head + heading);
    }
    rng.shuffle(&mut apples);
    apples.retain(|&apple| board.contains(apple));
    draft! { "board" => board, "apples" => apples, "turns" => turns }
}

/// Round and round a square in the corner, `side` moves along each side, with apples on it.
fn circling(rng: &mut Rng, board: Size, side: i32, turns: i32, apples: i32) -> Draft {
    let track = Size(side + 1, side + 1);
    let mut cells = Vec::from_iter(track.positions().skip(1).filter(|&pos| track.depth(pos) == 0));
    rng.shuffle(&mut cells);
    cells.truncate(apples as usize);
    let turns = Vec::from_iter((1..=turns).map(|turn| (turn * side, "D")));
    draft! { "board" => board, "apples" => cells, "turns" => turns }
}
