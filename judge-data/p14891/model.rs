//! BOJ 14891: 톱니바퀴.

use crate::model::*;

const SOUTH: u8 = b'1';
const CLOCKWISE: i32 = 1;

mistakes! {
    COMPARES_AFTER_TURNING "compares a gear's teeth with its neighbour's after it has turned"
        "톱니바퀴를 돌린 뒤에 이웃과 극을 비교한다",
    JUMPS_STILL_GEAR "lets the motion jump over a gear that stays still"
        "멈춰 있는 톱니바퀴 너머로도 회전을 전달한다",
    TURNS_SAME_WAY "turns every gear the same way" "모든 톱니바퀴를 같은 방향으로 돌린다",
    TURNS_ALL_AGAINST "turns all the others against the named gear, not in alternation"
        "방향을 번갈아 바꾸지 않고 나머지를 모두 반대로 돌린다",
    REACHES_NEIGHBOURS_ONLY "passes the motion on to the next gear only" "바로 옆 톱니바퀴까지만 돌린다",
    TURNS_BACKWARDS "swaps clockwise and anticlockwise" "시계 방향과 반시계 방향을 바꿔 돌린다",
    SWAPS_SIDES "mixes up the teeth at 3 and 9 o'clock" "3시 톱니와 9시 톱니를 바꿔 쓴다",
    TURNS_ON_LIKE_POLES "passes the motion on where the poles are equal" "극이 같을 때 회전을 전달한다",
    SCORES_1_TO_4 "scores the gears 1, 2, 3 and 4" "점수를 1, 2, 3, 4점으로 매긴다",
}

/// Each gear's teeth, clockwise from 12 o'clock.
type Teeth = [[u8; 8]; 4];

pub struct Gears {
    teeth: Teeth,
    /// A gear from 0, and its direction.
    commands: Vec<(usize, i32)>,
}

impl Model for Gears {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("brief", |_, _| draft! { "commands" => 1..=3 }),
        ("balanced", |rng, size| steered(rng, size, 1)),
        ("long-chains", |rng, size| steered(rng, size, 6)),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 18, 25, 35, 50, 70, 85, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("all-north", |_| draft! { "gears" => Board::new(Size(4, 8), b'0') }),
        ("all-south", |_| draft! { "gears" => Board::new(Size(4, 8), SOUTH) }),
        ("hard-largest", LARGEST.1),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tooth(b'0'), "north pole (0)", "N극 (0)"),
        (tooth(SOUTH), "south pole (1)", "S극 (1)"),
        (Paint::Yellow.sign('↻'), "has turned clockwise", "시계 방향으로 돈 바퀴"),
        (Paint::Yellow.sign('↺'), "anticlockwise", "반시계 방향으로 돈 바퀴"),
    ];
    const RULER: usize = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let rows = form.letters("gears", Size(4, 8), b"01", &[])?;
        let count = form.line().count("commands", 1..=100)?;
        let commands = form.list("commands", count, |form, _| {
            let gear = form.line().number("the gear", 1..=4)? as usize - 1;
            Ok((gear, form.one_of("the direction", &[("1", CLOCKWISE), ("-1", -CLOCKWISE)])?))
        })?;
        let teeth =
            std::array::from_fn(|gear| std::array::from_fn(|at| rows.cells()[8 * gear + at]));
        Ok(Self { teeth, commands })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut teeth = self.teeth;
        show(teeth, [0; 4], run, |step| say!(step, "the start", "시작"))?;
        for (number, &(gear, way)) in (1..).zip(&self.commands) {
            let turns = obey(&mut teeth, gear, run.or(way, TURNS_BACKWARDS, -way), run);
            show(teeth, turns, run, |step| {
                let (gear, sign) = (gear + 1, if way == CLOCKWISE { '↻' } else { '↺' });
                say!(
                    step,
                    "command {number}: gear {gear} {sign}",
                    "{number}번째 명령: {gear}번 바퀴 {sign}"
                );
                step.list("turns of gears 1 to 4", "1~4번 바퀴가 돈 방향", turns);
            })?;
        }
        Ok(lines([score(teeth, run)]))
    }
}

/// Carries out a command, and tells which way each gear turned: 0 for not at all.
fn obey(teeth: &mut Teeth, named: usize, way: i32, run: &Run) -> [i32; 4] {
    let (before, mut turns) = (*teeth, [0; 4]);
    let mut pending = vec![(named, way)];
    while let Some((gear, turn)) = pending.pop() {
        turns[gear] = turn;
        teeth[gear].rotate_right(turn.rem_euclid(8) as usize);
        let own = run.or(before, COMPARES_AFTER_TURNING, *teeth)[gear];
        for next in (0..4).filter(|&next| gear.abs_diff(next) == 1) {
            let distance = next.abs_diff(named);
            if distance < gear.abs_diff(named) || distance > run.or(3, REACHES_NEIGHBOURS_ONLY, 1) {
                continue;
            }
            let (near, far) = if (next > gear) != run.makes(SWAPS_SIDES) { (2, 6) } else { (6, 2) };
            let alternate = if distance % 2 == 0 { way } else { -way };
            let alternate = run.or(alternate, TURNS_SAME_WAY, way);
            let alternate = run.or(alternate, TURNS_ALL_AGAINST, -way);
            if (own[near] != before[next][far]) != run.makes(TURNS_ON_LIKE_POLES) {
                pending.push((next, alternate));
            } else if run.makes(JUMPS_STILL_GEAR) {
                pending.push((next, 0));
            }
        }
    }
    turns
}

fn score(teeth: Teeth, run: &Run) -> i32 {
    let points = run.or([1, 2, 4, 8], SCORES_1_TO_4, [1, 2, 3, 4]);
    (0..4).filter(|&gear| teeth[gear][0] == SOUTH).map(|gear| points[gear]).sum()
}

/// Each gear is a ring of teeth round its hub, with a gap before the next.
fn show(teeth: Teeth, turns: [i32; 4], run: &Run, caption: impl Fn(&mut Step)) -> Result<()> {
    let look = |Pos(row, col)| {
        let (gear, from_hub) = (col as usize / 4, Dir(row - 1, col % 4 - 1));
        match (COMPASS.iter().position(|&dir| dir == from_hub), turns[gear]) {
            (Some(at), _) => tooth(teeth[gear][at]),
            _ if col % 4 == 3 => Tile::NONE,
            (_, 0) => Paint::Blank.number(gear + 1),
            (_, CLOCKWISE) => Paint::Yellow.sign('↻'),
            _ => Paint::Yellow.sign('↺'),
        }
    };
    run.show(Size(3, 15), look, |step| {
        caption(step);
        step.value("score", "점수", score(teeth, run));
        step.letters("gears", "톱니바퀴", &Board::of(Size(4, 8), teeth.concat()));
    })
}

const fn tooth(pole: u8) -> Tile {
    match pole {
        SOUTH => Paint::Blue.sign('S'),
        _ => Paint::Red.sign('N').faint(),
    }
}

/// Four poles of each kind on every gear, so that a wrong turn shows as often as it can. Each
/// command is the one of so many `tries` that moves most gears.
fn steered(rng: &mut Rng, size: usize, tries: usize) -> Draft {
    let mut teeth = [*b"00001111"; 4];
    teeth.iter_mut().for_each(|gear| rng.shuffle(gear));
    let gears = Board::of(Size(4, 8), teeth.concat());
    let mut commands = Vec::new();
    for _ in 0..scaled(size, 1..=100) {
        let turns = |gear| obey(&mut teeth.clone(), gear, CLOCKWISE, &Run::default());
        let still = |&gear: &usize| turns(gear).iter().filter(|&&turn| turn == 0).count();
        let gear = (0..tries).map(|_| rng.below(4)).min_by_key(still).unwrap_or(0);
        let way = rng.pick(&[CLOCKWISE, -CLOCKWISE]);
        obey(&mut teeth, gear, way, &Run::default());
        commands.push((gear as i32 + 1, way));
    }
    draft! { "gears" => gears, "commands" => commands }
}
