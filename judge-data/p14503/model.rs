//! BOJ 14503: 로봇 청소기.

use crate::model::*;

const DIRTY: i32 = 0;
const WALL: i32 = 1;
const CLEAN: i32 = 2;
/// What the codes 0 to 3 stand for.
const HEADINGS: [Dir; 4] = [UP, RIGHT, DOWN, LEFT];

mistakes! {
    TURNS_RIGHT "turns right instead of left" "왼쪽이 아니라 오른쪽으로 돈다",
    SWAPS_EAST_AND_WEST "starts facing west for 1 and east for 3" "방향 1을 서쪽, 3을 동쪽으로 읽는다",
    IGNORES_HEADING "always starts facing north" "처음 방향을 읽지 않고 항상 북쪽을 본다",
    GOES_STRAIGHT_ON "goes straight on to a dirty cell without turning first"
        "앞 칸이 더러우면 돌지 않고 바로 전진한다",
    NEVER_BACKS_UP "takes cleaned cells for walls, and so never backs up"
        "청소한 칸을 벽으로 보아 후진하지 못한다",
    TURNS_ROUND "turns round when it backs up" "후진하면서 방향도 바꾼다",
    COUNTS_AGAIN "counts a cell again on backing onto it" "후진해서 들어간 칸을 다시 센다",
    FLOOD_FILLS "counts all the floor that the robot could reach" "갈 수 있는 칸을 모두 센다",
}

pub struct Vacuum(Board<i32>, Pos, Dir);

impl Model for Vacuum {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[OPEN, NOISE, PATCHES, MAZE, ("long-run", long_run)];
    const SIZES: &'static [usize] = &[15, 22, 30, 45, 60, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        LARGEST,
        ("widest", |_| empty_room(Size(3, 50), Pos(1, 48), 1)),
        ("tallest", |_| empty_room(Size(50, 3), Pos(48, 1), 2)),
        ("hard-empty-room", |_| empty_room(Size(50, 50), Pos(48, 48), 0)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.sign('↑'), "robot", "로봇"),
        (tile(DIRTY), "dirty", "청소하지 않은 칸"),
        (tile(CLEAN), "cleaned", "청소한 칸"),
        (tile(WALL), "wall", "벽"),
    ];
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("room", 3..=50, 3..=50)?;
        let robot = form.line().cell("robot", size, FROM_0)?;
        let heading = form.one_of("d", &[("0", UP), ("1", RIGHT), ("2", DOWN), ("3", LEFT)])?;
        let room = form.board("room", size, &[DIRTY, WALL], &[Border(WALL), At(robot, DIRTY)])?;
        Ok(Self(room, robot, heading))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        self.cleaned(run).map(|cells| format!("{cells}\n"))
    }
}

impl Vacuum {
    fn cleaned(&self, run: &Run) -> Result<usize> {
        let (mut room, mut robot, Dir(down, across)) = (self.0.clone(), self.1, self.2);
        let mut heading = run.or(self.2, SWAPS_EAST_AND_WEST, Dir(down, -across));
        heading = run.or(heading, IGNORES_HEADING, UP);
        let (mut cleaned, mut deed) = (0, Words("starts", "시작"));
        loop {
            cleaned += usize::from(room[robot] == DIRTY);
            room[robot] = CLEAN;
            let arrow = Paint::Red.sign(heading.arrow());
            let look = |pos| if pos == robot { arrow } else { tile(room[pos]) };
            run.show(room.size(), look, |step| {
                let at = step.at(robot);
                say!(
                    step,
                    "it {deed}: {at}, {cleaned} cleaned",
                    "{deed:#}: {at}, {cleaned}칸 청소"
                );
                step.value("robot", "로봇", at);
                step.list("d", "방향 d", HEADINGS.iter().position(|&dir| dir == heading));
                step.value("cleaned", "청소한 칸 수", cleaned);
                step.board("room (2 is cleaned)", "방 (2는 청소한 칸)", &room);
            })?;
            if run.makes(FLOOD_FILLS) {
                return Ok(run.flood(&mut room.map(|at| at == WALL), &[robot], |_, _| true).len());
            }

            let is_dirty = |dir: &Dir| room[robot + *dir] == DIRTY;
            if SIDES.iter().any(is_dirty) {
                if !(run.makes(GOES_STRAIGHT_ON) && is_dirty(&heading)) {
                    heading = run.or(heading.left(), TURNS_RIGHT, heading.right());
                }
                deed = Words("turns", "회전");
                if is_dirty(&heading) {
                    (robot, deed) = (robot + heading, Words("turns and steps on", "회전 후 전진"));
                }
            } else if room[robot - heading] == WALL || run.makes(NEVER_BACKS_UP) {
                return Ok(cleaned);
            } else {
                (robot, deed) = (robot - heading, Words("backs up", "후진"));
                heading = run.or(heading, TURNS_ROUND, -heading);
                cleaned += run.or(0, COUNTS_AGAIN, 1);
            }
        }
    }
}

const fn tile(cell: i32) -> Tile {
    match cell {
        DIRTY => Paint::Yellow.sign('•').faint(),
        WALL => Paint::Wall.plain(),
        _ => Paint::Blank.plain(),
    }
}

fn walled(size: Size) -> Board<i32> {
    Board::build(size, |pos| i32::from(size.depth(pos) == 0))
}

fn empty_room(size: Size, robot: Pos, heading: i32) -> Draft {
    draft! { "room" => walled(size), "robot" => robot, "d" => heading }
}

/// Walls that keep the robot going: in a random room it soon backs into one.
fn long_run(rng: &mut Rng, size: usize) -> Draft {
    let size = rectangle(rng, size, 4..=50);
    let inside = |rng: &mut Rng| rng.spot(Size(size.0 - 2, size.1 - 2)) + Dir(1, 1);
    let (robot, heading) = (inside(rng), rng.below(4));
    let score = |room: &Board<i32>| {
        let vacuum = Vacuum(room.clone(), robot, HEADINGS[heading]);
        vacuum.cleaned(&Run::default()).unwrap_or(0) as i64 + 2 * i64::from(room.count(WALL))
    };
    let add_wall = |rng: &mut Rng, room: &mut Board<i32>| room[inside(rng)] = WALL;
    let room = climb(rng, walled(size), size.area() / 6, add_wall, score);
    draft! { "room" => room, "robot" => robot, "d" => heading as i32 }
}
