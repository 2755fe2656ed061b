//! BOJ 14499: 주사위 굴리기.

use crate::model::*;

// The die's faces, by where they point.
const TOP: usize = 0;
const EAST: usize = 1;
const WEST: usize = 2;
const NORTH: usize = 3;
const SOUTH: usize = 4;
const BOTTOM: usize = 5;

/// For commands 1 to 4: the step, and the faces that each pass their number on to the next.
const ROLLS: [(Dir, [usize; 4]); 4] = [
    (RIGHT, [TOP, EAST, BOTTOM, WEST]),
    (LEFT, [TOP, WEST, BOTTOM, EAST]),
    (UP, [TOP, NORTH, BOTTOM, SOUTH]),
    (DOWN, [TOP, SOUTH, BOTTOM, NORTH]),
];
/// Where each face lies when the die is unfolded, as seen from above.
const NET: [Pos; 6] = [Pos(1, 1), Pos(1, 2), Pos(1, 0), Pos(0, 1), Pos(2, 1), Pos(3, 1)];

mistakes! {
    SWAPS_X_AND_Y "takes x for the column and y for the row" "x를 열로, y를 행으로 읽는다",
    KEEPS_CELL "does not set a cell to 0 when the die takes its number"
        "주사위가 수를 가져간 칸을 0으로 만들지 않는다",
    WIPES_BOTTOM "sets the bottom face to 0 after copying it to a cell"
        "칸에 복사한 뒤 바닥면을 0으로 만든다",
    NEVER_WRITES "never copies the bottom face to a cell" "바닥면의 수를 칸에 복사하지 않는다",
    PRINTS_WHEN_IGNORED "prints the top face for an ignored command too"
        "무시한 명령에도 윗면을 출력한다",
    STAYS_OFF_MAP "leaves the position off the map after an ignored command"
        "무시한 명령 뒤에 위치를 지도 밖에 그대로 둔다",
    TURNS_WHEN_IGNORED "turns the die even for an ignored command" "무시한 명령에도 주사위를 돌린다",
    READS_CLOCKWISE "reads 1 to 4 as east, south, west and north" "명령 1~4를 동, 남, 서, 북으로 읽는다",
    OVERWRITES_FACE "overwrites a face in a roll before its number has moved to the next"
        "주사위를 굴릴 때 아직 옮기지 않은 면의 수를 덮어쓴다",
    SWAPS_N_AND_M "checks the row against M and the column against N"
        "범위를 검사할 때 행을 M과, 열을 N과 비교한다",
}

pub struct Rolls {
    map: Board<i32>,
    start: Pos,
    /// Indices into [`ROLLS`].
    commands: Vec<usize>,
}

impl Model for Rolls {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        OPEN,
        ("roaming", roaming),
        ("cramped", |rng, _| {
            draft! { "map" => Size(rng.int(1..=3), rng.int(2..=3)) }
        }),
    ];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-cell", |_| draft! { "map" => Size(1, 1) }),
        ("one-row", |_| draft! { "map" => Size(1, 20) }),
        ("one-column", |_| draft! { "map" => Size(20, 1) }),
        ("far-corner", |_| draft! { "map" => Size(20, 20), "die" => Pos(19, 19) }),
        ("hard-largest", LARGEST.1),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.number(0), "the cell under the die", "주사위가 놓인 칸"),
        (face(TOP, 1), "top face, in the unfolded die", "전개도의 윗면"),
        (face(EAST, 2), "side face", "옆면"),
        (face(BOTTOM, 6), "bottom face", "바닥면"),
    ];
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 1..=20, 1..=20)?;
        let start = form.cell("die", size, FROM_0)?;
        let count = form.count("commands", 1..=1000)?;
        let map = form.numbers("map", size, 0..=9, &[At(start, 0)])?;
        let commands = form.line().list("commands", count, |form, _| {
            form.one_of("command", &[("1", 0), ("2", 1), ("3", 2), ("4", 3)])
        })?;
        Ok(Self { map, start, commands })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut map, mut die, mut tops) = (self.map.clone(), [0; 6], Vec::new());
        let mut at = run.or(self.start, SWAPS_X_AND_Y, Pos(self.start.1, self.start.0));
        let bounds = run.or(map.size(), SWAPS_N_AND_M, Size(map.size().1, map.size().0));
        show(&map, at, die, run, |step| say!(step, "the start", "시작"))?;
        for (number, &command) in (1..).zip(&self.commands) {
            let (dir, ring) = ROLLS[run.or(command, READS_CLOCKWISE, [0, 3, 1, 2][command])];
            let moves = bounds.contains(at + dir);
            if moves || run.makes(STAYS_OFF_MAP) {
                at = at + dir;
            }
            if moves || run.makes(TURNS_WHEN_IGNORED) {
                let before = die;
                for i in (0..4).rev() {
                    die[ring[(i + 1) % 4]] = run.or(before, OVERWRITES_FACE, die)[ring[i]];
                }
            }
            if moves {
                trade(&mut map[at], &mut die[BOTTOM], run);
            }
            if moves || run.makes(PRINTS_WHEN_IGNORED) {
                tops.push(die[TOP]);
            }
            let deed = if moves { Words("rolled", "굴림") } else { Words("ignored", "무시") };
            show(&map, at, die, run, |step| {
                let (code, arrow) = (command + 1, dir.arrow());
                say!(
                    step,
                    "command {number} ({code} {arrow}): {deed}",
                    "{number}번째 명령 ({code} {arrow}): {deed:#}"
                );
            })?;
        }
        Ok(lines(tops))
    }
}

fn trade(cell: &mut i32, bottom: &mut i32, run: &Run) {
    (*cell, *bottom) = match *cell {
        0 => (run.or(*bottom, NEVER_WRITES, 0), run.or(*bottom, WIPES_BOTTOM, 0)),
        number => (run.or(0, KEEPS_CELL, number), number),
    };
}

/// The map, with the unfolded die to its right.
fn show(
    map: &Board<i32>,
    at: Pos,
    die: [i32; 6],
    run: &Run,
    caption: impl Fn(&mut Step),
) -> Result<()> {
    let Size(rows, cols) = map.size();
    let look = |pos| match map.get(pos) {
        Some(number) if pos == at => Paint::Red.number(number as usize),
        Some(number) => Paint::Blank.number(number as usize),
        None => (NET.iter().position(|&place| place + RIGHT * (cols + 1) == pos))
            .map_or(Tile::NONE, |side| face(side, die[side])),
    };
    run.show(Size(rows.max(4), cols + 4), look, |step| {
        caption(step);
        step.number(|row| (row < rows).then_some(row), |col| (col < cols).then_some(col));
        step.cells("die (x, y)", "주사위 (x, y)", [at]);
        step.list("faces (top east west north south bottom)", "면 (위 동 서 북 남 바닥)", die);
        step.board("map", "지도", map);
    })
}

const fn face(side: usize, number: i32) -> Tile {
    match side {
        TOP => Paint::Blue.number(number as usize),
        BOTTOM => Paint::Wall.number(number as usize),
        _ => Paint::Blue.number(number as usize).faint(),
    }
}

/// Long straight runs, which reach every edge: a random walk stays near its start.
fn roaming(rng: &mut Rng, size: usize) -> Draft {
    let (map, count) = (rectangle(rng, size, 2..=20), scaled(size, 8..=1000) as usize);
    let mut commands = Vec::new();
    while commands.len() < count {
        commands.extend(vec![rng.int(1..=4); rng.int(1..=map.0.max(map.1)) as usize]);
    }
    commands.truncate(count);
    draft! { "map" => map, "commands" => commands }
}
