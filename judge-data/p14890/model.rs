//! BOJ 14890: 경사로.

use crate::model::*;

const PASSABLE: Tile = Paint::Green.sign('○');
const BLOCKED: Tile = Paint::Red.sign('×');

mistakes! {
    SHARES_CELLS "lets two ramps share a cell" "경사로 둘을 한 칸에 겹쳐 놓는다",
    KEEPS_MARKS "lets the ramps of the rows get in the way of the columns"
        "행에 놓은 경사로 표시를 지우지 않고 열을 검사한다",
    OVERHANGS_END "accepts a ramp that sticks out past the right or the bottom edge"
        "지도의 오른쪽이나 아래쪽 끝을 벗어나는 경사로도 놓는다",
    OVERHANGS_START "accepts a ramp that sticks out past the left or the top edge"
        "지도의 왼쪽이나 위쪽 끝을 벗어나는 경사로도 놓는다",
    CLIMBS_ANY_STEP "lays ramps at steps of 2 or more" "높이 차가 2 이상인 곳에도 경사로를 놓는다",
    NEEDS_A_SPARE_CELL "wants a spare cell between a ramp down and a ramp up"
        "내려가는 경사로와 올라가는 경사로 사이에 한 칸을 더 요구한다",
    ONE_CELL_SHORT "makes a ramp down one cell too short" "내려가는 경사로를 한 칸 짧게 놓는다",
    NEEDS_NO_RAMP_DOWN "goes down a step without a ramp" "내려갈 때는 경사로 없이 지나간다",
    CHECKS_ROWS_ONLY "checks only the rows" "행만 검사한다",
    READS_ONE_DIGIT "reads every second character as a height, which fails at a height of 10"
        "한 글자 건너 한 글자씩 높이로 읽어서, 높이가 10이면 잘못 읽는다",
}

pub struct Roads {
    heights: Board<i32>,
    ramp: i32,
}

impl Model for Roads {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("rows", |rng, size| separate(rng, size, false)),
        ("columns", |rng, size| separate(rng, size, true)),
        ("terraces", terraces),
        ("short-ramps", |rng, size| {
            let low = rng.edgy(1..=8);
            let heights = patches(rng, square(size, 2..=100), &[low, low + 1, low + 1, low + 2]);
            draft! { "map" => heights, "L" => 1..=2 }
        }),
    ];
    const SIZES: &'static [usize] = &[6, 12, 18, 25, 32, 40, 50, 65, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("ramp-as-long-as-the-road", |_| one_step(4, 4)),
        ("ramp-just-fits", |_| one_step(100, 99)),
        ("hard-flat", |_| draft! { "map" => Board::new(Size(100, 100), 10), "L" => 100 }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Yellow.number(2).faint(), "the road at hand", "검사 중인 길"),
        (Paint::Blue.number(1), "ramp", "경사로"),
        (PASSABLE, "passable", "지나갈 수 있음"),
        (BLOCKED, "not passable", "지나갈 수 없음"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("map", 2..=100)?;
        let ramp = form.number("L", 1..=size.0)?;
        Ok(Self { heights: form.numbers("map", size, 1..=10, &[])?, ramp })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        if !run.makes(READS_ONE_DIGIT) {
            return self.survey(run);
        }
        let (size, text) = (self.heights.size(), self.heights.spaced());
        let read = text.lines().flat_map(|line| line.bytes().step_by(2).take(size.1 as usize));
        let heights = Board::of(size, read.map(|byte| i32::from(byte) - i32::from(b'0')).collect());
        Self { heights, ..*self }.survey(run)
    }
}

impl Roads {
    fn survey(&self, run: &Run) -> Result<String> {
        let size @ Size(side, _) = self.heights.size();
        // Each road's verdict stands just past its end.
        let mut verdicts = Board::new(Size(side + 1, side + 1), Tile::NONE);
        let plain = |pos, verdicts: &Board<Tile>| {
            self.heights
                .get(pos)
                .map_or(verdicts[pos], |height| Paint::Blank.number(height as usize))
        };
        run.show(
            verdicts.size(),
            |pos| plain(pos, &verdicts),
            |step| {
                let (length, number) = (self.ramp, |line| (line < side).then_some(line + 1));
                say!(step, "ramps of length {length}", "경사로의 길이 {length}");
                step.number(number, number);
                step.board("map", "지도", &self.heights);
            },
        )?;

        let (mut ramps, mut passable) = (Board::new(size, false), 0);
        for road in 0..side * run.or(2, CHECKS_ROWS_ONLY, 1) {
            let line = road % side;
            let (start, dir) =
                if road < side { (Pos(line, 0), RIGHT) } else { (Pos(0, line), DOWN) };
            let cells = Vec::from_iter((0..side).map(|step| start + dir * step));
            if !run.makes(KEEPS_MARKS) {
                cells.iter().for_each(|&cell| ramps[cell] = false);
            }
            let passes = cells[1..].iter().all(|&cell| self.cross(cell, dir, &mut ramps, run));
            passable += i32::from(passes);
            verdicts[start + dir * side] = if passes { PASSABLE } else { BLOCKED };
            let look = |pos: Pos| match self.heights.get(pos).filter(|_| cells.contains(&pos)) {
                Some(height) if ramps[pos] => Paint::Blue.number(height as usize),
                Some(height) => Paint::Yellow.number(height as usize).faint(),
                None => plain(pos, &verdicts),
            };
            run.show(verdicts.size(), look, |step| {
                let (kind, line) = (
                    if road < side { Words("row", "행") } else { Words("column", "열") },
                    line + 1,
                );
                let verdict =
                    if passes { Words("is", "있음") } else { Words("is not", "없음") };
                say!(
                    step,
                    "{kind} {line} {verdict} passable",
                    "{line}{kind:#}: 지나갈 수 {verdict:#}"
                );
                step.list("heights", "높이", cells.iter().map(|&cell| self.heights[cell]));
                step.list(
                    "ramps (1)",
                    "경사로 (1)",
                    cells.iter().map(|&cell| u8::from(ramps[cell])),
                );
                step.value("passable roads", "지나갈 수 있는 길의 수", passable);
            })?;
        }
        Ok(lines([passable]))
    }

    /// Whether one can step along `dir` onto `to`. It lays the ramp that this needs.
    fn cross(&self, to: Pos, dir: Dir, ramps: &mut Board<bool>, run: &Run) -> bool {
        let rise = self.heights[to] - self.heights[to - dir];
        let (foot, away, length) = match run.or(rise, CLIMBS_ANY_STEP, rise.signum()) {
            0 => return true,
            1 => (to - dir, -dir, self.ramp),
            -1 if run.makes(NEEDS_NO_RAMP_DOWN) => return true,
            -1 => (to, dir, self.ramp - run.or(0, ONE_CELL_SHORT, 1)),
            _ => return false,
        };
        let beyond = foot + away * length;
        if run.makes(NEEDS_A_SPARE_CELL)
            && rise > 0
            && ramps.get(beyond) == Some(true)
            && self.heights[beyond] == self.heights[foot]
        {
            return false;
        }
        let cells = (0..length).map(|step| foot + away * step);
        let fits = cells.clone().all(|cell| match self.heights.get(cell) {
            None => run.makes(if rise > 0 { OVERHANGS_START } else { OVERHANGS_END }),
            Some(height) => {
                height == self.heights[foot] && (!ramps[cell] || run.makes(SHARES_CELLS))
            }
        });
        if fits {
            let on_map = cells.filter(|&cell| self.heights.size().contains(cell));
            on_map.for_each(|cell| ramps[cell] = true);
        }
        fits
    }
}

/// Level stretches that are mostly just long enough for their ramps, and now and then one cell too
/// short or one step too high. Random heights are never passable.
fn road(rng: &mut Rng, side: i32, ramp: i32, highest: i32) -> Vec<i32> {
    let faults = (60 * ramp / side).clamp(2, 25) as usize;
    let (mut road, mut height, mut came_down) = (Vec::new(), rng.int(1..=highest), false);
    while road.len() < side as usize {
        let goes_up = height == 1 || (height < highest && rng.chance(50));
        let needed = ramp * (i32::from(came_down) + i32::from(goes_up));
        let spare = if rng.chance(faults) { -1 } else { rng.pick(&[0, 0, 0, 1, 2]) };
        road.extend(vec![height; (needed + spare).max(1) as usize]);
        let step = if rng.chance(faults / 2) { 2 } else { 1 };
        height = (height + if goes_up { step } else { -step }).clamp(1, highest);
        came_down = !goes_up;
    }
    road.truncate(side as usize);
    road
}

fn side_and_ramp(rng: &mut Rng, size: usize) -> (i32, i32) {
    let side = scaled(size, 3..=100);
    let longest = rng.pick(&[3, 4, side]).min(side / 2);
    (side, rng.int(1..=longest))
}

/// Every row is a road of its own, or every column.
fn separate(rng: &mut Rng, size: usize, columns: bool) -> Draft {
    let (side, ramp) = side_and_ramp(rng, size);
    let rows = (0..side).flat_map(|_| road(rng, side, ramp, 10));
    let heights = Board::of(Size(side, side), rows.collect());
    draft! { "map" => if columns { heights.transposed() } else { heights }, "L" => ramp }
}

/// The sum of a road across and a road down, so that the ramps of rows and columns cross.
fn terraces(rng: &mut Rng, size: usize) -> Draft {
    let (side, ramp) = side_and_ramp(rng, size);
    let [down, across] = [(); 2].map(|()| road(rng, side, ramp, 5));
    let height = |Pos(row, col)| down[row as usize] + across[col as usize] - 1;
    draft! { "map" => Board::build(Size(side, side), height), "L" => ramp }
}

/// A flat map with two opposite corners raised.
fn one_step(side: i32, ramp: i32) -> Draft {
    let is_raised = |pos| pos == Pos(0, 0) || pos == Pos(side - 1, side - 1);
    draft! { "map" => Board::build(Size(side, side), |pos| 9 + i32::from(is_raised(pos))), "L" => ramp }
}
