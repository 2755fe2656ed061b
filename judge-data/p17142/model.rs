//! BOJ 17142: 연구소 3.

use std::collections::VecDeque;

use crate::model::*;

const EMPTY: i32 = 0;
const WALL: i32 = 1;
const VIRUS: i32 = 2;
const FULL: Size = Size(50, 50);
const ASLEEP: Tile = Paint::Purple.sign('○').faint();
const AWAKE: Tile = Paint::Red.sign('●');

mistakes! {
    WAITS_FOR_VIRUSES "counts the time at which a sleeping virus is reached"
        "비활성 바이러스에 닿는 시간도 답에 넣는다",
    VIRUS_IS_WALL "treats a sleeping virus as a wall" "비활성 바이러스를 벽으로 본다",
    VIRUS_IS_FREE "crosses a sleeping virus in no time" "비활성 바이러스를 0초 만에 지나간다",
    NEEDS_ALL_VIRUSES "fails a choice that never reaches a sleeping virus"
        "닿지 못한 비활성 바이러스가 있으면 실패로 본다",
    FULL_LAB_FAILS "prints -1 when no cell is empty" "빈칸이 없을 때 -1을 출력한다",
    FULL_LAB_TAKES_1 "prints 1 when no cell is empty" "빈칸이 없을 때 1을 출력한다",
    ONE_FAILURE_ENDS "prints -1 as soon as one choice fails" "한 조합만 실패해도 -1을 출력한다",
    IGNORES_UNREACHED "does not check that every empty cell was reached"
        "퍼지지 않은 빈칸이 남았는지 확인하지 않는다",
    WAKES_ALL "wakes all the viruses" "바이러스를 모두 활성으로 바꾼다",
    NEVER_IS_1000 "takes 1,000 seconds or more for never" "1,000초 이상 걸리면 불가능으로 본다",
}

pub struct Lab {
    map: Board<i32>,
    wake: u32,
}

impl Model for Lab {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("open", |rng, size| {
            let floor = noise(rng, square(size, 4..=50), 85..=100);
            stocked(rng, &floor, false)
        }),
        ("rooms", |rng, size| {
            let floor = noise(rng, square(size, 4..=50), 45..=70);
            stocked(rng, &floor, false)
        }),
        ("all-in-reach", |rng, size| {
            let floor = noise(rng, square(size, 4..=50), 40..=65);
            stocked(rng, &floor, true)
        }),
        ("maze", |rng, size| {
            let floor = maze(rng, square(size, 4..=50));
            stocked(rng, &floor, true)
        }),
        ("mostly-viruses", |rng, size| {
            let floor = noise(rng, square(size / 5, 4..=50), 40..=75);
            stocked(rng, &floor, true)
        }),
    ];
    const SIZES: &'static [usize] = &[0, 4, 8, 14, 22, 35, 50, 75];
    const EXTREMES: &'static [Extreme] = &[
        ("no-empty-cell", |_| first_row(Board::new(Size(4, 4), false), 4, 2)),
        ("one-virus-and-walls", |_| first_row(Board::new(Size(4, 4), false), 1, 1)),
        ("one-empty-cell", |_| first_row(Board::build(Size(4, 4), |pos| pos == Pos(1, 3)), 4, 1)),
        ("corner-to-corner", |_| first_row(Board::new(FULL, true), 1, 1)),
        ("longest-corridor", |_| first_row(spiral(FULL), 1, 1)),
        ("hard-corridor", |_| first_row(snake(FULL), 10, 5)),
        ("hard-few-walls", |rng| few_walls(rng, 5)),
        ("hard-wake-all", |rng| few_walls(rng, 10)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "wall", "벽"),
        (ASLEEP, "sleeping virus", "비활성 바이러스"),
        (AWAKE, "active virus", "활성 바이러스"),
        (Paint::Red.number(3).faint(), "infected in second 3", "3초에 바이러스가 퍼진 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("lab", 4..=50)?;
        let wake = form.number("M", 1..=10)?;
        let map = form.board("lab", size, &[EMPTY, WALL, VIRUS], &[Count(&[VIRUS], wake..=10)])?;
        Ok(Self { map, wake: wake as u32 })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let viruses = self.map.all(VIRUS);
        let wake = run.or(self.wake, WAKES_ALL, viruses.len() as u32);
        let choices = (0..1_u32 << viruses.len()).filter(|set| set.count_ones() == wake);
        let outcomes = choices.map(|set| {
            let woken = (0..viruses.len()).filter(|i| set >> i & 1 == 1).map(|i| viruses[i]);
            let times = self.spread(woken.collect(), run);
            (self.seconds(&times, run), times)
        });
        let failure = run.or(i32::MAX, ONE_FAILURE_ENDS, -1);
        let best = outcomes.min_by_key(|(seconds, _)| seconds.unwrap_or(failure));
        let (seconds, times) = best.expect("there are at least M viruses");

        let last = seconds.or(times.cells().iter().copied().max().flatten()).unwrap_or(0);
        for second in -1..=last {
            let look = |pos| match (self.map[pos], times[pos].filter(|&time| time <= second)) {
                (WALL, _) => Paint::Wall.plain(),
                (VIRUS, None) => ASLEEP,
                (VIRUS, Some(time)) => AWAKE.noted(time),
                (_, None) => Paint::Blank.plain(),
                (_, Some(time)) => Paint::Red.number(time as usize).faint(),
            };
            let text = |pos| match times[pos].filter(|&time| time <= second) {
                Some(time) => time.to_string(),
                None => [".", "#", "*"][self.map[pos] as usize].to_owned(),
            };
            run.show(self.map.size(), look, |step| {
                match (second, seconds) {
                    (-1, _) => say!(step, "the start", "시작"),
                    (_, None) => {
                        say!(step, "a failing choice: second {second}", "실패하는 선택: {second}초")
                    }
                    _ => say!(step, "the best choice: second {second}", "최적의 선택: {second}초"),
                }
                step.board(
                    "seconds (. empty, # wall, * sleeping)",
                    "퍼진 시각 (.은 빈칸, #은 벽, *은 비활성)",
                    &Board::build(self.map.size(), text),
                );
            })?;
        }
        Ok(lines([seconds.unwrap_or(-1)]))
    }
}

impl Lab {
    /// When each cell becomes active.
    fn spread(&self, mut queue: VecDeque<Pos>, run: &Run) -> Board<Option<i32>> {
        let mut times = Board::new(self.map.size(), None);
        queue.iter().for_each(|&virus| times[virus] = Some(0));
        while let Some(from) = queue.pop_front() {
            for to in run.neighbours(self.map.size(), from) {
                let asleep = self.map[to] == VIRUS;
                let is_wall = self.map[to] == WALL || asleep && run.makes(VIRUS_IS_WALL);
                if times[to].is_some() || is_wall {
                    continue;
                }
                let delay = i32::from(!(asleep && run.makes(VIRUS_IS_FREE)));
                times[to] = times[from].map(|time| time + delay);
                queue.push_back(to);
            }
        }
        times
    }

    /// When the last empty cell does, if they all do.
    fn seconds(&self, times: &Board<Option<i32>>, run: &Run) -> Option<i32> {
        let mut last = 0;
        for (&cell, &time) in self.map.cells().iter().zip(times.cells()) {
            match (cell, time) {
                (EMPTY, None) if !run.makes(IGNORES_UNREACHED) => return None,
                (VIRUS, None) if run.makes(NEEDS_ALL_VIRUSES) => return None,
                (EMPTY, Some(time)) => last = last.max(time),
                (VIRUS, Some(time)) if run.makes(WAITS_FOR_VIRUSES) => last = last.max(time),
                _ => {}
            }
        }
        match last {
            0 if run.makes(FULL_LAB_FAILS) => None,
            0 if run.makes(FULL_LAB_TAKES_1) => Some(1),
            1000.. if run.makes(NEVER_IS_1000) => None,
            _ => Some(last),
        }
    }
}

fn with_viruses(floor: &Board<bool>, viruses: &[Pos], sealed: bool) -> Board<i32> {
    let mut open = floor.clone();
    if sealed {
        // Chance nearly always leaves an empty cell that no virus reaches. This walls those up.
        open = floor.map(|_| false);
        Run::default().flood(&mut open, viruses, |_, to| floor[to]);
    }
    let mut map = open.map(|open| if open { EMPTY } else { WALL });
    viruses.iter().for_each(|&virus| map[virus] = VIRUS);
    map
}

fn stocked(rng: &mut Rng, floor: &Board<bool>, sealed: bool) -> Draft {
    let mut viruses = floor.all(true);
    rng.shuffle(&mut viruses);
    viruses.truncate(rng.within(2..=10));
    let wake = rng.int(1..=(viruses.len() as i32 - 1).max(1));
    draft! { "lab" => with_viruses(floor, &viruses, sealed), "M" => wake }
}

fn first_row(floor: Board<bool>, viruses: usize, wake: i32) -> Draft {
    let viruses = Vec::from_iter(floor.positions().take(viruses));
    draft! { "lab" => with_viruses(&floor, &viruses, false), "M" => wake }
}

fn few_walls(rng: &mut Rng, wake: i32) -> Draft {
    let (floor, viruses) = (noise(rng, FULL, 97..=97), rng.spots(FULL, 10));
    draft! { "lab" => with_viruses(&floor, &viruses, true), "M" => wake }
}
