//! A shortest walk from corner to corner that may break a wall, or jump, so many times.

use super::mazes::ground;
use crate::model::*;

const FLOOR: u8 = b'0';
const WALL: u8 = b'1';
pub const FULL: Size = Size(1000, 1000);
pub const TILES: &[(Tile, &str, &str)] = &[
    (Paint::Wall.plain(), "wall", "벽"),
    (Paint::Blue.number(1).faint(), "at best 1 break left", "최대 1번 더 부술 수 있는 칸"),
    (Paint::Red.number(0), "a broken wall, with 0 left", "부순 벽 (남은 횟수 0)"),
];

mistakes! { SEARCH:
    ONE_MARK "keeps one visited mark for each cell, however it was reached"
        "남은 횟수와 상관없이 칸마다 방문 표시를 하나만 둔다",
    MUST_USE_ALL "accepts only a route that breaks as many walls as it may"
        "벽을 부술 수 있는 만큼 다 부순 경로만 인정한다",
    ZERO_FOR_NONE "prints 0 when there is no route" "경로가 없을 때 0을 출력한다",
}

mistakes! { WITH_K:
    ALLOWS_ONE_MORE "allows K + 1 where the limit is K" "K번이 아니라 K + 1번까지 허용한다",
    ALLOWS_ONE_FEWER "allows only K - 1 where the limit is K" "K번이 아니라 K - 1번까지만 허용한다",
}

pub fn walls(form: &mut Form, size: Size) -> Result<Board<u8>> {
    form.letters("map", size, &[FLOOR, WALL], &[At(Pos(0, 0), FLOOR), At(size.last(), FLOOR)])
}

/// The fewest cells on a walk through `map` with so many `breaks`. `from_wall` says whether a walk
/// may go from one wall straight into another.
pub fn breaking(map: &Board<u8>, breaks: i32, from_wall: bool, run: &Run) -> Result<String> {
    let open = &map.map(|cell| cell == FLOOR);
    let steps = |from| {
        let allowed = move |&to: &Pos| from_wall || open[from] || open[to];
        run.neighbours(open.size(), from).filter(allowed).map(|to| (to, !open[to]))
    };
    shortest(open, breaks, run.or(1, slips::COUNTS_STEPS, 0), steps, run)
}

/// BFS over (cell, allowance left), from corner to corner. `moves` says where a cell leads, and
/// whether that uses the allowance. The start is at distance `first`.
pub fn shortest<Moves: Iterator<Item = (Pos, bool)>>(
    open: &Board<bool>,
    allowance: i32,
    first: i32,
    moves: impl Fn(Pos) -> Moves,
    run: &Run,
) -> Result<String> {
    let allowance = run.or(allowance, ALLOWS_ONE_MORE, allowance + 1);
    let allowance = run.or(allowance, ALLOWS_ONE_FEWER, allowance - 1);
    let mut front = vec![(Pos(0, 0), allowance.max(0))];
    // A bit for each allowance that a cell has been reached with.
    let mut seen = open.map(|_| 0_u32);
    seen[Pos(0, 0)] = 1 << front[0].1;
    let mut distance = first;
    while !front.is_empty() {
        let look = |pos| match seen[pos].checked_ilog2() {
            Some(left) if open[pos] => Paint::Blue.number(left as usize).faint(),
            Some(left) => Paint::Red.number(left as usize),
            None => ground(open[pos]),
        };
        run.show(open.size(), look, |step| {
            let count = front.len();
            say!(
                step,
                "distance {distance}: {count} in the queue",
                "거리 {distance}: 큐에 {count}개"
            );
            state(step, open, &seen, &front);
        })?;
        let arrives = |&(pos, left): &(Pos, i32)| {
            pos == open.size().last() && (left == 0 || !run.makes(MUST_USE_ALL))
        };
        if front.iter().any(arrives) && (distance > first || !run.makes(slips::MISSES_START)) {
            return Ok(lines([distance]));
        }
        for (from, left) in std::mem::take(&mut front) {
            for (to, uses) in moves(from) {
                let left = left - i32::from(uses);
                if left >= 0 && seen[to] & run.or(1 << left, ONE_MARK, !0) == 0 {
                    seen[to] |= 1 << left;
                    front.push((to, left));
                }
            }
        }
        distance += 1;
    }
    Ok(lines([run.or(-1, ZERO_FOR_NONE, 0)]))
}

fn state(step: &mut Step, open: &Board<bool>, seen: &Board<u32>, front: &[(Pos, i32)]) {
    let queue =
        front.iter().map(|&(Pos(row, col), left)| format!("{} {} {left}", row + 1, col + 1));
    step.rows("queue (row, column, uses left)", "큐 (행, 열, 남은 횟수)", queue);
    let visits = |pos| match seen[pos] {
        0 => if open[pos] { "." } else { "#" }.to_owned(),
        bits => {
            let lefts = (0..32).filter(|left| bits >> left & 1 == 1);
            Vec::from_iter(lefts.map(|left| left.to_string())).join("/")
        }
    };
    step.sketch("uses left at each visit", "칸마다 방문했을 때의 남은 횟수", open.size(), visits);
}

/// A snake whose walls are too thick for so many `breaks`.
pub fn thick_snake(size: Size, breaks: i32) -> Board<bool> {
    let period = breaks + 2;
    let gap = |row| if row / period % 2 == 0 { size.1 - 1 } else { 0 };
    Board::build(size, |Pos(row, col)| row % period == 0 || col == gap(row))
}
