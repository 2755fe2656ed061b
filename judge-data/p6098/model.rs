//! CodeUp 6098: 성실한 개미.

use crate::model::*;

const SIZE: Size = Size(10, 10);
const START: Pos = Pos(1, 1);
const FREE: i32 = 0;
const WALL: i32 = 1;
const FOOD: i32 = 2;
const VISITED: i32 = 9;
const ANT: Tile = Paint::Red.sign('▲');

mistakes! {
    MISSES_FOOD_AT_START "walks on when the food is on the first cell"
        "출발 칸에 먹이가 있어도 계속 간다",
    EATEN_FOOD_STAYS "leaves the 2 where the ant finds the food" "먹이를 찾은 칸을 9로 바꾸지 않는다",
    WALKS_ON "walks on after the food" "먹이를 찾고도 멈추지 않는다",
    FOOD_IS_A_WALL "steps only onto 0, and so never onto the food"
        "0인 칸으로만 움직여 먹이 칸에 들어가지 못한다",
    DOWN_BEFORE_RIGHT "tries down before right" "오른쪽보다 아래를 먼저 본다",
    FOOD_BELOW_LURES "goes down to food even if the way to the right is free"
        "오른쪽이 비어 있어도 아래에 먹이가 있으면 내려간다",
    NEVER_RIGHT_AGAIN "never goes right again once it has gone down"
        "한 번 내려간 뒤에는 다시 오른쪽으로 가지 않는다",
    DEAD_END_UNMARKED "does not mark the cell where the ant gets stuck"
        "막혀서 멈춘 칸을 9로 바꾸지 않는다",
    STOPS_AT_THE_EDGE "stops as soon as it reaches the last row or the last column"
        "마지막 행이나 마지막 열에 닿기만 하면 멈춘다",
}

pub struct AntBox(Board<i32>);

impl Model for AntBox {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("food-out-of-reach", |rng, size| {
            let (cells, path) = stairs(rng, size);
            let mut aside = cells.all(FREE);
            aside.retain(|pos| !path.contains(pos));
            fed(cells, rng.pick(&aside))
        }),
        ("food-on-the-way", |rng, size| {
            let (cells, path) = stairs(rng, size);
            fed(cells, rng.pick(&path))
        }),
        ("food-below-the-way", |rng, size| {
            let (cells, path) = stairs(rng, size);
            let Pos(row, col) = rng.pick(&path);
            fed(cells, Pos(8.min(row + 1), col))
        }),
        ("food-anywhere", |rng, size| fed(stairs(rng, size).0, rng.spot(Size(8, 8)) + Dir(1, 1))),
    ];
    const SIZES: &'static [usize] = &[20, 40, 60, 80, 90, 100];
    const EXTREMES: &'static [Extreme] = &[];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (ANT, "ant", "개미"),
        (tile(VISITED), "visited (9)", "지나간 칸 (9)"),
        (tile(FOOD), "food (2)", "먹이 (2)"),
        (tile(WALL), "wall (1)", "벽 (1)"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        form.board("box", SIZE, &[FREE, WALL, FOOD], &[Border(WALL)]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        promise(self.0[START] != WALL, "the ant must not start in a wall")?;
        promise(self.0.count(FOOD) > 0, "the box must hold some food")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        walk(self.0.clone(), run).map(|cells| cells.spaced())
    }
}

fn walk(mut cells: Board<i32>, run: &Run) -> Result<Board<i32>> {
    run.show(
        SIZE,
        |pos| tile(cells[pos]),
        |step| {
            say!(step, "the box before the ant sets out", "개미가 출발하기 전의 상자");
            step.board("box", "상자", &cells);
        },
    )?;
    let (mut ant, mut deed) = (START, Words("starts", "출발"));
    loop {
        // Look before marking: the start may hold the food.
        let fed = cells[ant] == FOOD && !(ant == START && run.makes(MISSES_FOOD_AT_START));
        cells[ant] = if fed { run.or(VISITED, EATEN_FOOD_STAYS, FOOD) } else { VISITED };
        show(&cells, ant, deed, run)?;
        if fed && !run.makes(WALKS_ON) {
            show(&cells, ant, Words("has found food, and stops", "먹이를 찾아 멈춤"), run)?;
            return Ok(cells);
        }

        let is_open = |dir| ![WALL, run.or(WALL, FOOD_IS_A_WALL, FOOD)].contains(&cells[ant + dir]);
        let prefers_down = run.makes(DOWN_BEFORE_RIGHT)
            || (run.makes(FOOD_BELOW_LURES) && cells[ant + DOWN] == FOOD);
        let right = is_open(RIGHT) && !(ant.0 > START.0 && run.makes(NEVER_RIGHT_AGAIN));
        if run.makes(STOPS_AT_THE_EDGE) && ant.0.max(ant.1) == 8 {
            return Ok(cells);
        } else if right && !(prefers_down && is_open(DOWN)) {
            (ant, deed) = (ant + RIGHT, Words("goes right", "오른쪽으로 이동"));
        } else if is_open(DOWN) {
            (ant, deed) = (ant + DOWN, Words("goes down", "아래로 이동"));
        } else {
            cells[ant] = run.or(VISITED, DEAD_END_UNMARKED, FREE);
            show(
                &cells,
                ant,
                Words("is walled in, and stops", "오른쪽과 아래가 벽이라 멈춤"),
                run,
            )?;
            return Ok(cells);
        }
    }
}

fn show(cells: &Board<i32>, ant: Pos, deed: Words, run: &Run) -> Result<()> {
    let look = |pos| if pos == ant { ANT } else { tile(cells[pos]) };
    run.show(SIZE, look, |step| {
        let at = step.at(ant);
        say!(step, "the ant {deed}: {at}", "{deed:#}: {at}");
        step.value("ant", "개미", at);
        step.board("box", "상자", cells);
    })
}

const fn tile(cell: i32) -> Tile {
    match cell {
        WALL => Paint::Wall.plain(),
        FOOD => Paint::Yellow.sign('★'),
        VISITED => Paint::Red.sign('•').faint(),
        _ => Paint::Blank.plain(),
    }
}

/// Walls, with a staircase that the ant follows for a while, and the cells that it visits.
fn stairs(rng: &mut Rng, size: usize) -> (Board<i32>, Vec<Pos>) {
    let mut cells =
        Board::build(SIZE, |pos| i32::from(SIZE.depth(pos) == 0 || rng.chance(size / 3)));
    let mut ant = START;
    cells[ant] = FREE;
    for _ in 0..scaled(size, 1..=14) {
        let goes_down = ant.0 < 8 && (ant.1 == 8 || rng.chance(50));
        if goes_down {
            cells[ant + RIGHT] = WALL;
        }
        ant = ant + if goes_down { DOWN } else { RIGHT };
        cells[ant] = FREE;
    }
    let walked = walk(cells.clone(), &Run::default()).expect("a right run has no step limit");
    (cells, walked.all(VISITED))
}

fn fed(mut cells: Board<i32>, food: Pos) -> Draft {
    cells[food] = FOOD;
    draft! { "box" => cells }
}
