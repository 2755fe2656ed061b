//! BOJ 19238: 스타트 택시.

use std::ops::RangeInclusive;

use crate::model::*;

const OPEN_CELL: i32 = 0;
const WALL: i32 = 1;
const MOST_FUEL: i32 = 500_000;
const TAXI: Tile = Paint::Red.sign('T');
const ROUTE: Tile = Paint::Blue.sign('·').faint();
const DESTINATION: Tile = Paint::Green.sign('◎');

mistakes! {
    FIRST_FOUND "takes the first passenger that its BFS meets"
        "BFS에서 처음 만난 승객을 태운다",
    COLUMN_FIRST "breaks ties by column before row" "거리가 같을 때 행보다 열을 먼저 비교한다",
    TIES_BY_NUMBER "breaks ties by the order of the input" "거리가 같으면 입력 순서대로 고른다",
    IGNORES_WALLS "chooses the passenger by Manhattan distance" "승객을 맨해튼 거리로 고른다",
    MISSES_OWN_CELL "misses a passenger on the taxi's own cell"
        "택시와 같은 칸에 있는 승객을 놓친다",
    ONE_GRID "lets a destination erase an earlier passenger who waits on that cell"
        "목적지를 기록하면서 그 칸에서 기다리던 앞 승객을 지운다",
    ZERO_FAILS "fails a trip that arrives with exactly 0 fuel"
        "도착하면서 연료가 0이 되면 실패로 본다",
    REFILLS_FIRST "adds the refill before it checks the fuel" "연료를 충전한 뒤에 모자란지 검사한다",
    REFILLS_APPROACH "refills for the drive to the passenger too"
        "승객에게 가는 거리만큼도 충전한다",
    LEAVES_UNREACHABLE "prints the fuel although a passenger cannot be reached"
        "갈 수 없는 승객이 남아도 연료를 출력한다",
    FREE_RIDE "takes an unreachable destination to be 0 steps away"
        "갈 수 없는 목적지까지의 거리를 0으로 본다",
    TANK_LIMIT "never fills the tank above the starting fuel" "연료를 처음 양까지만 충전한다",
}

pub struct Taxi {
    city: Board<i32>,
    start: Pos,
    fuel: i32,
    /// Each start and destination.
    passengers: Vec<(Pos, Pos)>,
}

impl Model for Taxi {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("plenty", |rng, size| Taxi::town(rng, size, 0..=25).draft()),
        ("just-enough", |rng, size| Taxi::town(rng, size, 0..=35).with_spare(0)),
        ("one-short", |rng, size| Taxi::town(rng, size, 0..=35).with_spare(-1)),
        ("maze", |rng, size| {
            let corridors = maze(rng, square(size, 3..=20));
            let corridors = dented(rng, corridors, 3);
            Taxi::on(rng, &corridors, scaled(size, 3..=60)).with_spare(0)
        }),
        ("chained", |rng, size| {
            let mut taxi = Taxi::town(rng, size, 0..=20);
            let starts = taxi.passengers.iter().map(|passenger| passenger.0);
            let stops = Vec::from_iter(starts.chain([taxi.start]));
            for (start, destination) in &mut taxi.passengers {
                *destination =
                    Some(rng.pick(&stops)).filter(|to| to != start).unwrap_or(*destination);
            }
            taxi.start = rng.pick(&stops);
            taxi.draft()
        }),
        ("one-cut-off", |rng, size| {
            let mut taxi = Taxi::town(rng, size, 30..=45);
            let open = taxi.city.all(OPEN_CELL);
            let reached = taxi.search(taxi.start, &Run::default());
            let mut beyond = open.iter().filter(|&&pos| reached[pos].is_none());
            let (first, last) = (beyond.next().copied(), beyond.next().copied());
            if let (Some(far), Some(trip)) = (first, taxi.passengers.last_mut()) {
                *trip = rng.pick(&[(far, trip.1), (trip.0, far), (far, last.unwrap_or(trip.1))]);
            }
            taxi.draft()
        }),
    ];
    const SIZES: &'static [usize] = &[6, 12, 18, 28, 45, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |rng| Taxi::on(rng, &Board::new(Size(2, 2), true), 1).with_spare(0)),
        ("no-free-cell", |rng| Taxi::on(rng, &Board::new(Size(4, 4), true), 16).with_spare(0)),
        ("longest-way", |_| {
            let city = snake(Size(20, 20)).map(|open| i32::from(!open));
            let passengers = vec![(Pos(19, 0), Pos(0, 0))];
            Taxi { city, start: Pos(0, 0), fuel: 0, passengers }.with_spare(0)
        }),
        ("hard-snake", |rng| Taxi::on(rng, &snake(Size(20, 20)), 400).draft()),
        ("hard-full", |rng| {
            let mut taxi = Taxi::on(rng, &Board::new(Size(20, 20), true), 400);
            let far = |at| if at < 10 { 19 } else { 0 };
            taxi.passengers.iter_mut().for_each(|(from, to)| *to = Pos(far(from.0), far(from.1)));
            Taxi { fuel: MOST_FUEL, ..taxi }.draft()
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (TAXI, "taxi", "택시"),
        (Paint::Yellow.number(1), "waiting passenger", "기다리는 승객"),
        (DESTINATION, "destination of this trip", "태운 승객의 목적지"),
        (ROUTE, "the way it came", "지나온 길"),
        (Paint::Wall.plain(), "wall", "벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("city", 2..=20)?;
        let count = form.count("passengers", 1..=size.0 * size.1)?;
        let fuel = form.number("fuel", 1..=MOST_FUEL)?;
        let city = form.board("city", size, &[OPEN_CELL, WALL], &[])?;
        let open_cell = |form: &mut Form, name| {
            let pos = form.cell(name, size, FROM_1)?;
            form.require(city[pos] == OPEN_CELL, "a cell without a wall").map(|()| pos)
        };
        let start = open_cell(form.line(), "taxi")?;
        let passengers = form.list("passengers", count, |form, _| {
            let (from, to) = (open_cell(form.line(), "start")?, open_cell(form, "destination")?);
            form.require(from != to, "a destination other than the start")?;
            form.unique(from, "a start of its own").map(|()| (from, to))
        })?;
        Ok(Self { city, start, fuel, passengers })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        Ok(lines([self.drive(run)?.map_or(-1, |(left, _)| left)]))
    }
}

/// For each cell in reach: its distance, its turn in the BFS, and the cell before it.
type Reached = Board<Option<(i32, usize, Pos)>>;

impl Taxi {
    /// The fuel at the end and the least on the way, unless the day fails.
    fn drive(&self, run: &Run) -> Result<Option<(i32, i32)>> {
        let (mut taxi, mut fuel, mut least) = (self.start, self.fuel, self.fuel);
        let mut waiting = Board::new(self.city.size(), 0);
        for (number, &(from, to)) in (1..).zip(&self.passengers) {
            (waiting[from], waiting[to]) = (number, run.or(waiting[to], ONE_GRID, 0));
        }
        self.show(&[taxi], None, &waiting, fuel, Words("the start", "시작"), run)?;
        for _ in &self.passengers {
            let reached = self.search(taxi, run);
            let Some(from) = nearest(taxi, &waiting, &reached, run) else {
                let deed = Words("no passenger can be reached", "태우러 갈 수 있는 승객 없음");
                self.show(&[taxi], None, &waiting, fuel, deed, run)?;
                return Ok(run.or(None, LEAVES_UNREACHABLE, Some((fuel, least))));
            };
            let number = std::mem::take(&mut waiting[from]);
            let (to, approach) = (self.passengers[number - 1].1, route(from, &reached));
            let ride = route(to, &self.search(from, run));
            let (empty, aboard) = (approach.len() as i32 - 1, ride.len() as i32 - 1);
            fuel -= empty;
            let deed = Words("to the nearest passenger", "가장 가까운 승객에게 이동");
            self.show(&approach, Some(to), &waiting, fuel, deed, run)?;
            if aboard == 0 && !run.makes(FREE_RIDE) {
                let deed = Words("there is no way to the destination", "목적지로 가는 길 없음");
                self.show(&[from], Some(to), &waiting, fuel, deed, run)?;
                return Ok(None);
            }
            let refill = 2 * (aboard + run.or(0, REFILLS_APPROACH, empty));
            fuel -= aboard;
            self.show(
                &ride,
                None,
                &waiting,
                fuel,
                Words("to the destination", "목적지로 이동"),
                run,
            )?;
            if fuel + run.or(0, REFILLS_FIRST, refill) < run.or(0, ZERO_FAILS, 1) {
                self.show(&ride, None, &waiting, fuel, Words("out of fuel", "연료 부족"), run)?;
                return Ok(None);
            }
            (taxi, least) = (to, least.min(fuel));
            fuel = (fuel + refill).min(run.or(i32::MAX, TANK_LIMIT, self.fuel));
            self.show(&ride, None, &waiting, fuel, Words("the refill", "연료 충전"), run)?;
        }
        Ok(Some((fuel, least)))
    }

    /// `route` starts at the taxi, and leads back the way that it came.
    fn show(
        &self,
        route: &[Pos],
        to: Option<Pos>,
        waiting: &Board<usize>,
        fuel: i32,
        deed: Words,
        run: &Run,
    ) -> Result<()> {
        let look = |pos| match waiting[pos] {
            _ if self.city[pos] == WALL => Paint::Wall.plain(),
            number if pos == route[0] => TAXI.noted(number as i32),
            number if Some(pos) == to => DESTINATION.noted(number as i32),
            0 if route.contains(&pos) => ROUTE,
            0 => Paint::Blank.plain(),
            number => Paint::Yellow.number(number),
        };
        run.show(self.city.size(), look, |step| {
            say!(step, "{deed}; fuel {fuel}", "{deed:#}, 연료 {fuel}");
            step.cells("taxi", "택시", [route[0]]);
            step.value("fuel", "연료", fuel);
            step.cells("destination", "태운 승객의 목적지", to);
            let left = (1..).zip(&self.passengers).filter(|(_, trip)| waiting[trip.0] > 0);
            let line =
                |(number, &(from, to))| format!("{number}: {} {}", step.at(from), step.at(to));
            let trips = Vec::from_iter(left.map(line));
            step.rows("waiting (start, destination)", "기다리는 승객 (출발지, 목적지)", trips);
        })
    }

    fn search(&self, start: Pos, run: &Run) -> Reached {
        let mut reached = Board::new(self.city.size(), None);
        reached[start] = Some((0, 0, start));
        let (mut queue, mut near, mut turn) = (vec![(start, 0)], Vec::new(), 0);
        while let Some(&(from, distance)) = queue.get(turn) {
            near.extend(run.neighbours(self.city.size(), from));
            near.sort(); // Up, left, right, down: the order that people hope will break the ties.
            for to in near.drain(..) {
                if self.city[to] == OPEN_CELL && reached[to].is_none() {
                    reached[to] = Some((distance + 1, queue.len(), from));
                    queue.push((to, distance + 1));
                }
            }
            turn += 1;
        }
        reached
    }

    fn town(rng: &mut Rng, size: usize, walls: RangeInclusive<usize>) -> Self {
        let open = noise(rng, square(size, 2..=20), walls).map(|wall| !wall);
        let most = rng.int(1..=2) * scaled(size, 2..=40);
        Self::on(rng, &open, most)
    }

    /// Up to `most` passengers, all within the taxi's reach, and plenty of fuel.
    fn on(rng: &mut Rng, open: &Board<bool>, most: i32) -> Self {
        let (city, start) = (open.map(|open| i32::from(!open)), rng.spot(open.size()));
        let start = if open[start] { start } else { open.find(true).unwrap_or(start) };
        let mut taxi = Self { city, start, fuel: 500 * most, passengers: Vec::new() };
        let mut cells = taxi.search(start, &Run::default()).map(|cell| cell.is_some()).all(true);
        rng.shuffle(&mut cells);
        for index in (0..cells.len().min(most as usize)).filter(|_| cells.len() > 1) {
            let other = (index + rng.within(1..=cells.len() - 1)) % cells.len();
            taxi.passengers.push((cells[index], cells[other]));
        }
        taxi
    }

    /// With so much more fuel than the day needs.
    fn with_spare(mut self, spare: i32) -> Draft {
        self.fuel = MOST_FUEL;
        let least = self.drive(&Run::default()).ok().flatten().map_or(0, |(_, least)| least);
        self.fuel += spare - least;
        self.draft()
    }

    fn draft(self) -> Draft {
        let Self { city, start, fuel, passengers } = self;
        draft! { "city" => city, "taxi" => start, "fuel" => fuel, "passengers" => passengers }
    }
}

fn nearest(taxi: Pos, waiting: &Board<usize>, reached: &Reached, run: &Run) -> Option<Pos> {
    let is_seen = |&pos: &Pos| waiting[pos] > 0 && (pos != taxi || !run.makes(MISSES_OWN_CELL));
    let ranked = waiting.positions().filter(is_seen).filter_map(|pos| {
        let (distance, turn, _) = reached[pos]?;
        let tie = run.or(0, FIRST_FOUND, turn);
        let tie = run.or(tie, TIES_BY_NUMBER, waiting[pos]);
        let distance = run.or(distance, IGNORES_WALLS, taxi.distance(pos));
        Some((distance, tie, run.or(0, COLUMN_FIRST, pos.1), pos))
    });
    ranked.min().map(|best| best.3)
}

/// The cells from `end` back to where the search began; only `end` if it was not reached.
fn route(end: Pos, reached: &Reached) -> Vec<Pos> {
    let before = |&pos: &Pos| reached[pos].filter(|cell| cell.0 > 0).map(|cell| cell.2);
    std::iter::successors(Some(end), before).collect()
}
