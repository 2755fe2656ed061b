//! An escape from a building while a fire spreads through it.

use super::mazes::ground;
use crate::model::*;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const MAN: u8 = b'J';
pub const FIRE: u8 = b'F';
pub const FULL: Size = Size(1000, 1000);
const FLAMES: Tile = Paint::Red.sign('▲');
const HERE: Tile = Paint::Blue.sign('●');
const PASSED: Tile = Paint::Blue.sign('·').faint();
pub const TILES: &[(Tile, &str, &str)] = &[
    (Paint::Wall.plain(), "wall", "벽"),
    (FLAMES, "fire", "불"),
    (HERE, "where the person can be now", "지금 있을 수 있는 칸"),
    (PASSED, "where the person could be earlier", "앞서 닿은 칸"),
];

mistakes! { ESCAPING:
    BEATS_A_TIE "lets the person enter a cell at the same moment as the fire"
        "불과 동시에 도착하는 칸에 들어간다",
    BURNS_WHILE_LEAVING "does not let the person leave a cell just as the fire reaches it"
        "서 있는 칸에 불이 붙는 순간에는 떠나지 못한다",
    FIRST_FIRE_ONLY "spreads only the first fire" "처음 찾은 불 하나만 번지게 한다",
    NEVER_IS_ZERO "takes a cell that never burns for one that burns from the start"
        "불이 닿지 않는 칸을 처음부터 불이 난 칸으로 본다",
    MISSES_BORDER_START "misses the way out when the start is on the border"
        "가장자리에서 시작하는 경우를 놓친다",
    NO_LAST_STEP "does not count the step out" "밖으로 나가는 마지막 이동을 세지 않는다",
    FIRE_CROSSES_WALLS "lets the fire pass through walls" "불이 벽을 통과해 번지게 한다",
    TWO_SIDES_ONLY "leaves only by the last row or column" "마지막 행과 열로만 탈출한다",
}

/// One BFS times the fire, and another takes him through the cells that it reaches later. `stale`
/// fires are left over from another test. `sign` gives the input's sign for one of ours, and
/// `caption` is given the time and the news.
pub fn escape(
    map: &Board<u8>,
    stale: &[Pos],
    sign: fn(u8) -> u8,
    caption: impl Fn(&mut Step, i32, Words),
    run: &Run,
) -> Result<String> {
    let size = map.size();
    let mut fires = map.all(FIRE);
    fires.truncate(run.or(usize::MAX, FIRST_FIRE_ONLY, 1));
    fires.extend(stale.iter().filter(|&&pos| size.contains(pos)));
    let mut burns =
        map.map(|cell| if cell == FIRE { 0 } else { run.or(i32::MAX, NEVER_IS_ZERO, 0) });
    let catches = |_, to| map[to] != WALL || run.makes(FIRE_CROSSES_WALLS);
    for (pos, time) in run.flood(&mut map.map(|_| false), &fires, catches) {
        burns[pos] = time;
    }

    let margin = run.or(0, BEATS_A_TIE, -1);
    let margin = run.or(margin, BURNS_WHILE_LEAVING, 1);
    let mut front = map.all(MAN);
    let mut reached = map.map(|cell| (cell == MAN).then_some(0));
    for time in 0.. {
        let look = |pos| match reached[pos] {
            Some(then) if then == time => HERE,
            _ if burns[pos] <= time && map[pos] != WALL => FLAMES,
            Some(_) => PASSED,
            None => ground(map[pos] != WALL),
        };
        let is_exit = |&pos: &Pos| {
            let far_side = pos.0 == size.0 - 1 || pos.1 == size.1 - 1;
            run.or(size.depth(pos) == 0, TWO_SIDES_ONLY, far_side)
        };
        let is_out = front.iter().any(is_exit) && (time > 0 || !run.makes(MISSES_BORDER_START));
        run.show(size, look, |step| {
            let news = match front.len() {
                0 => Words("there is nowhere left to go", "더 갈 곳이 없음"),
                _ if is_out => Words("one more step leads out", "한 번 더 움직이면 탈출"),
                _ if time == 0 => Words("the start", "시작"),
                _ => Words("the fire spreads, then the person moves", "불이 번진 뒤 이동"),
            };
            caption(step, time, news);
            step.cells("the person's queue", "사람의 큐", front.iter().copied());
            let letter = |pos| match reached[pos] {
                _ if burns[pos] <= time && map[pos] != WALL => sign(FIRE),
                Some(then) if then == time => sign(MAN),
                Some(_) => b'+',
                None => map[pos],
            };
            let row =
                |row| String::from_iter((0..size.1).map(|col| char::from(letter(Pos(row, col)))));
            step.rows(
                "map (+ was reached earlier)",
                "지도 (+는 앞서 닿은 칸)",
                (0..size.0).map(row),
            );
        })?;
        if is_out {
            return Ok(lines([time + run.or(1, NO_LAST_STEP, 0)]));
        } else if front.is_empty() {
            break;
        }
        for from in std::mem::take(&mut front) {
            for to in run.neighbours(size, from) {
                if map[to] == FLOOR && reached[to].is_none() && time + 1 + margin < burns[to] {
                    reached[to] = Some(time + 1);
                    front.push(to);
                }
            }
        }
    }
    Ok("IMPOSSIBLE\n".to_owned())
}

pub fn rubble(rng: &mut Rng, size: Size) -> Board<bool> {
    noise(rng, size, 70..=95)
}

/// `inside`, with a wall all round it, in at most 1,000 rows and columns.
fn walled(inside: &Board<bool>) -> Board<u8> {
    let size = Size(FULL.0.min(inside.size().0 + 2), FULL.1.min(inside.size().1 + 2));
    let is_floor = |pos| size.depth(pos) > 0 && inside[pos + Dir(-1, -1)];
    Board::build(size, |pos| if is_floor(pos) { FLOOR } else { WALL })
}

/// He starts just ahead of a fire at the top left, and the only door is at the bottom right.
pub fn chase(inside: &Board<bool>) -> Board<u8> {
    let mut map = walled(inside);
    let door = map.size().last() + LEFT;
    (map[Pos(1, 1)], map[Pos(1, 2)], map[Pos(1, 3)]) = (FIRE, FLOOR, MAN);
    (map[door + UP], map[door]) = (FLOOR, FLOOR);
    map
}

/// A building with a few doors. Each fire gets to one of them at about the same time as he does.
pub fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, fires: usize) -> Board<u8> {
    let size = rectangle(rng, size, 2..=998);
    let inside = pattern(rng, size);
    let mut map = walled(&any_way(rng, &inside));
    let (size, start) = (map.size(), rng.spot(size) + Dir(1, 1));
    map[start] = MAN;
    let beside_floor = |pos: Pos| SIDES.iter().any(|&dir| map.get(pos + dir) == Some(FLOOR));
    let mut doors =
        Vec::from_iter(map.positions().filter(|&pos| size.depth(pos) == 0 && beside_floor(pos)));
    rng.shuffle(&mut doors);
    for (index, &door) in doors.iter().enumerate().take(fires.max(1)) {
        map[door] = FLOOR;
        let found = Run::default().flood(&mut map.map(|_| false), &[door], |_, to| map[to] != WALL);
        let his = found.iter().find(|&&(pos, _)| pos == start).map_or(1, |&(_, steps)| steps);
        let wanted = his + rng.pick(&[0, 1, 1, 2]);
        let rivals = found.iter().filter(|&&(pos, steps)| steps == wanted && map[pos] == FLOOR);
        let rivals = Vec::from_iter(rivals.map(|&(pos, _)| pos));
        if index < fires && !rivals.is_empty() {
            map[rng.pick(&rivals)] = FIRE;
        }
    }
    map
}
