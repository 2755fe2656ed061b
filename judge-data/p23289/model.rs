//! BOJ 23289: 온풍기 안녕!

use crate::model::*;

const WATCHED: i32 = 5;
const LAST_ROUND: usize = 100;
/// What the codes 1 to 4 stand for.
const FACINGS: [Dir; 4] = [RIGHT, LEFT, UP, DOWN];
/// The side of its cell that a wall of kind 0 or 1 is on.
const WALL_SIDES: [Dir; 2] = [UP, RIGHT];

mistakes! {
    FORWARD_FIRST "tests a diagonal as forward and then sideways"
        "대각선 바람을 앞으로 간 다음 옆으로 가는 길로 검사한다",
    FORWARD_FIRST_ACROSS "tests diagonals in the wrong order for heaters that face left or right"
        "왼쪽이나 오른쪽을 보는 온풍기에서만 대각선 검사 순서가 틀린다",
    ONCE_A_ROUTE "warms a cell once for each route that reaches it"
        "바람이 닿는 경로마다 같은 칸을 또 데운다",
    WINDS_DO_NOT_ADD "lets one heater's wind overwrite another's"
        "여러 온풍기의 바람을 더하지 않고 덮어쓴다",
    HEATERS_BLOCK "lets a heater stop the wind of another" "온풍기가 다른 온풍기의 바람을 막는다",
    SWAPS_LEFT_RIGHT "swaps the heaters that face left and right"
        "왼쪽과 오른쪽을 보는 온풍기를 바꿔 읽는다",
    ONE_WALL_A_CELL "keeps only the last wall given for a cell" "한 칸에 벽을 하나만 저장한다",
    ONE_WAY_WALLS "lets a wall block in one direction only" "벽이 한쪽 방향만 막는다",
    EXCHANGES_IN_PLACE "exchanges heat one pair at a time" "온도 조절을 동시에 하지 않고 바로 반영한다",
    EXCHANGES_TWICE "exchanges heat twice for each pair" "한 쌍의 온도를 두 번 조절한다",
    THROUGH_WALLS "exchanges heat through walls" "벽을 사이에 둔 칸끼리도 온도를 조절한다",
    CORNERS_TWICE "cools the corners twice" "구석 칸의 온도를 두 번 내린다",
    BELOW_ZERO "cools a cell below 0" "온도가 0인 칸도 1 내린다",
    ANY_WATCHED "stops when any one watched cell is warm" "조사할 칸 중 하나만 K 이상이어도 끝낸다",
    ABOVE_K "waits until the cells are above K" "온도가 K를 넘어야 끝낸다",
    STOPS_AT_99 "prints 101 when it is over in round 100" "100회째에 끝나도 101을 출력한다",
    PRINTS_102 "plays round 101, and prints 102 if that is not enough"
        "101회째까지 진행하고 102를 출력한다",
}

pub struct Heaters {
    room: Board<i32>,
    goal: i32,
    /// Each wall's cell and kind.
    walls: Vec<(Pos, i32)>,
}

impl Model for Heaters {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    // The answer says little, so K is put where one degree less, or one more, changes it.
    const SHAPES: &'static [Shape] = &[
        ("just-reached", |rng, size| tuned(rng, size, 3, 25, 0)),
        ("just-missed", |rng, size| tuned(rng, size, 3, 25, 1)),
        ("many-walls", |rng, size| tuned(rng, size, 6, 70, size as i32 % 2)),
        ("many-heaters", |rng, size| tuned(rng, size, 25, 40, size as i32 % 2)),
    ];
    const SIZES: &'static [usize] = &[0, 7, 12, 17, 22, 27, 34, 41, 50, 65, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("over-in-round-1", |rng| ending_in(rng, 1)),
        ("over-in-round-99", |rng| ending_in(rng, 99)),
        ("over-in-round-100", |rng| ending_in(rng, 100)),
        ("one-round-short", |rng| ending_in(rng, 101)),
        ("two-rounds-short", |rng| ending_in(rng, 102)),
        ("most-walls", |rng| Heaters::random(rng, Size(20, 20), 10, 100).timed(rng, 0)),
        ("hard-full-of-heaters", |rng| {
            // The watched corner is walled off, so all 100 rounds are played.
            let mut room = Board::build(Size(20, 20), |_| rng.int(1..=4));
            (room[Pos(0, 0)], room[Pos(0, 1)], room[Pos(1, 0)]) = (WATCHED, 1, 4);
            Heaters { room, goal: 1000, walls: vec![(Pos(0, 0), 1), (Pos(1, 0), 0)] }.draft()
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::amount(3, 10), "temperature", "온도"),
        (Paint::Red.sign('→').noted(3), "heater, and its temperature", "온풍기와 그 칸의 온도"),
        (Paint::Blue.sign('?').noted(3), "watched, too cold", "조사할 칸, K 미만"),
        (Paint::Green.sign('✓').noted(9), "watched, warm enough", "조사할 칸, K 이상"),
        (Paint::Wall.plain(), "wall", "벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("room", 2..=20, 2..=20)?;
        let (goal, area) = (form.number("K", 1..=1000)?, size.0 * size.1);
        let rules = [
            Count(&[WATCHED], 1..=area),
            Count(&[1, 2, 3, 4], 1..=area),
            Own("heaters that face a cell of the room", &face_inwards),
        ];
        let room = form.board("room", size, &[0, WATCHED, 1, 2, 3, 4], &rules)?;
        let count = form.line().count("walls", 0..=area)?;
        let walls = form.list("walls", count, |form, _| {
            let wall = (form.line().cell("cell", size, FROM_1)?, form.number("t", 0..=1)?);
            form.require(may_stand(wall, &room), "a wall between two cells, not before a heater")?;
            form.unique(wall, "a wall that is not there yet").map(|()| wall)
        })?;
        Ok(Self { room, goal, walls })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let rounds = LAST_ROUND + run.or(0, PRINTS_102, 1) - run.or(0, STOPS_AT_99, 1);
        let goal = self.goal + run.or(0, ABOVE_K, 1);
        let history = self.play(rounds, goal, run)?;
        let over = history.iter().position(|&coldest| coldest >= goal);
        Ok(format!("{}\n", over.unwrap_or(rounds.max(LAST_ROUND)) + 1))
    }
}

impl Heaters {
    /// The coldest watched cell after each round, until that reaches `goal`.
    fn play(&self, rounds: usize, goal: i32, run: &Run) -> Result<Vec<i32>> {
        let (size, watched) = (self.room.size(), self.room.all(WATCHED));
        let walls = self.drawn_walls(run);
        let is_open = |pos: Pos, way: Dir| {
            let one_way = run.makes(ONE_WAY_WALLS) && !WALL_SIDES.contains(&way);
            size.contains(pos + way) && (one_way || !walls[doubled(pos) + way])
        };
        let mut gains = Board::new(size, 0);
        size.positions().for_each(|pos| self.blow(pos, &is_open, &mut gains, run));
        let (mut heat, mut history) = (Board::new(size, 0), Vec::new());
        self.show(&heat, &walls, 0, Words("all is cold", "시작"), run)?;
        for round in 1..=rounds {
            heat = Board::build(size, |pos| heat[pos] + gains[pos]);
            self.show(&heat, &walls, round, Words("the heaters blow", "바람이 나옴"), run)?;
            heat = exchange(&heat, &is_open, run);
            self.show(&heat, &walls, round, Words("heat spreads", "온도 조절"), run)?;
            cool(&mut heat, run);
            let readings = || watched.iter().map(|&pos| heat[pos]);
            let coldest = run.or(readings().min(), ANY_WATCHED, readings().max()).unwrap_or(0);
            self.show(&heat, &walls, round, Words("the edge cools", "가장자리 온도 감소"), run)?;
            history.push(coldest);
            if coldest >= goal {
                break;
            }
        }
        Ok(history)
    }

    /// The room at twice the scale, with a place for a wall between every two cells.
    fn drawn_walls(&self, run: &Run) -> Board<bool> {
        let Size(rows, cols) = self.room.size();
        let mut walls = Board::new(Size(2 * rows - 1, 2 * cols - 1), false);
        for (index, &(pos, kind)) in self.walls.iter().enumerate() {
            let lost = run.makes(ONE_WALL_A_CELL) && self.walls[index..].contains(&(pos, 1 - kind));
            walls[doubled(pos) + WALL_SIDES[kind as usize]] = !lost;
        }
        walls
    }

    fn blow(&self, heater: Pos, is_open: IsOpen, gains: &mut Board<i32>, run: &Run) {
        let Some(mut way) = facing(self.room[heater]) else { return };
        way = run.or(way, SWAPS_LEFT_RIGHT, Dir(way.0, -way.1));
        let swaps = run.makes(FORWARD_FIRST) || run.makes(FORWARD_FIRST_ACROSS) && way.0 == 0;
        let mut wind = Vec::from_iter(is_open(heater, way).then_some(heater + way));
        for strength in (1..=5).rev() {
            wind.retain(|&pos| !run.makes(HEATERS_BLOCK) || facing(self.room[pos]).is_none());
            let mut next = Vec::new();
            for pos in wind {
                gains[pos] = run.or(gains[pos], WINDS_DO_NOT_ADD, 0) + strength;
                next.extend(is_open(pos, way).then_some(pos + way));
                for side in [way.left(), way.right()] {
                    let (first, then) = if swaps { (way, side) } else { (side, way) };
                    next.extend(
                        (is_open(pos, first) && is_open(pos + first, then))
                            .then_some(pos + side + way),
                    );
                }
            }
            if !run.makes(ONCE_A_ROUTE) {
                next.sort();
                next.dedup();
            }
            wind = next;
        }
    }

    fn show(
        &self,
        heat: &Board<i32>,
        walls: &Board<bool>,
        round: usize,
        deed: Words,
        run: &Run,
    ) -> Result<()> {
        let look = |at @ Pos(row, col): Pos| {
            let pos = Pos(row / 2, col / 2);
            let (code, degrees) = (self.room[pos], heat[pos]);
            match facing(code) {
                _ if walls[at] => Paint::Wall.plain(),
                _ if at != doubled(pos) => Tile::NONE,
                Some(way) => Paint::Red.sign(way.arrow()).noted(degrees),
                None if code != WATCHED => Paint::amount(degrees, 2 * self.goal),
                None if degrees < self.goal => Paint::Blue.sign('?').noted(degrees),
                None => Paint::Green.sign('✓').noted(degrees),
            }
        };
        run.show(walls.size(), look, |step| {
            let coldest = self.room.all(WATCHED).into_iter().map(|pos| heat[pos]).min();
            let (coldest, goal) = (coldest.unwrap_or(0), self.goal);
            say!(
                step,
                "round {round}: {deed}; the coldest watched cell has {coldest} of {goal}",
                "{round}회: {deed:#}, 조사할 칸의 최저 온도 {coldest} (K = {goal})"
            );
            let number = |at| (at % 2 == 0).then_some(at / 2 + 1);
            step.number(number, number);
            step.value("round", "반복 횟수", round);
            step.board("temperatures", "온도", heat);
        })
    }

    /// With heaters on about so many percent of the cells, and walls in percent of the most allowed.
    fn random(rng: &mut Rng, size: Size, heaters: i32, walls: i32) -> Self {
        let (area, mut room) = (size.0 * size.1, Board::new(size, 0));
        let watched = rng.pick(&[1, 1, 2, 3]);
        for (index, pos) in
            rng.spots(size, watched + 1 + area * heaters / 100).into_iter().enumerate()
        {
            room[pos] = if index < watched as usize { WATCHED } else { rng.int(1..=4) };
        }
        face_inwards(&mut room, rng);
        let mut places = Vec::from_iter(size.positions().flat_map(|pos| [(pos, 0), (pos, 1)]));
        places.retain(|&wall| may_stand(wall, &room));
        rng.shuffle(&mut places);
        places.truncate((area * walls / 100) as usize);
        Self { room, goal: 1, walls: places }
    }

    /// With K at `extra` above a new high of the coldest watched cell, most often a late one.
    /// If no watched cell warms up, K is 0, and so the draw is refused.
    fn timed(mut self, rng: &mut Rng, extra: i32) -> Draft {
        let history = self.play(LAST_ROUND - 1, 1000, &Run::default()).unwrap_or_default();
        let round = rng.below(history.len()).max(rng.below(history.len()));
        let high = history[..=round].iter().copied().max().unwrap_or(0);
        let is_reached = history.iter().any(|&coldest| coldest >= high + extra);
        self.goal = if high > 0 && is_reached { high + extra } else { 0 };
        self.draft()
    }

    fn draft(self) -> Draft {
        draft! { "room" => self.room, "K" => self.goal, "walls" => self.walls }
    }
}

/// Whether a step from a cell stays in the room and meets no wall.
type IsOpen<'a> = &'a dyn Fn(Pos, Dir) -> bool;

fn exchange(heat: &Board<i32>, is_open: IsOpen, run: &Run) -> Board<i32> {
    let mut next = heat.clone();
    for pos in heat.positions() {
        for way in SIDES {
            if is_open(pos, way) || run.makes(THROUGH_WALLS) && heat.size().contains(pos + way) {
                let seen = run.or(heat, EXCHANGES_IN_PLACE, &next);
                let flow = (seen[pos] - seen[pos + way]).max(0) / 4 * run.or(1, EXCHANGES_TWICE, 2);
                next[pos] -= flow;
                next[pos + way] += flow;
            }
        }
    }
    next
}

fn cool(heat: &mut Board<i32>, run: &Run) {
    for pos in heat.positions() {
        let edges = SIDES.iter().filter(|&&way| heat.get(pos + way).is_none()).count() as i32;
        let cooled = heat[pos] - edges.min(run.or(1, CORNERS_TWICE, 2));
        heat[pos] = run.or(cooled.max(heat[pos].min(0)), BELOW_ZERO, cooled);
    }
}

fn doubled(Pos(row, col): Pos) -> Pos {
    Pos(2 * row, 2 * col)
}

fn facing(code: i32) -> Option<Dir> {
    (1..=4).contains(&code).then(|| FACINGS[code as usize - 1])
}

fn may_stand((pos, kind): (Pos, i32), room: &Board<i32>) -> bool {
    let side = WALL_SIDES[kind as usize];
    facing(room[pos]) != Some(side)
        && room.get(pos + side).is_some_and(|code| facing(code) != Some(-side))
}

/// Turns round each heater that faces the edge.
fn face_inwards(room: &mut Board<i32>, _: &mut Rng) {
    for pos in room.positions() {
        if facing(room[pos]).is_some_and(|way| room.get(pos + way).is_none()) {
            room[pos] = [2, 1, 4, 3][room[pos] as usize - 1];
        }
    }
}

fn tuned(rng: &mut Rng, size: usize, heaters: i32, walls: i32, extra: i32) -> Draft {
    let size = rectangle(rng, size, 2..=20);
    Heaters::random(rng, size, heaters, walls).timed(rng, extra)
}

/// K is first reached in this round. Where that cannot be, it is 0, and the draw is refused.
fn ending_in(rng: &mut Rng, round: usize) -> Draft {
    let heaters = Heaters::random(rng, Size(4, 5), 10, 20);
    let mut history = heaters.play(round, i32::MAX, &Run::default()).unwrap_or_default();
    let last = history.pop().filter(|last| history.iter().all(|earlier| earlier < last));
    Heaters { goal: last.unwrap_or(0), ..heaters }.draft()
}
