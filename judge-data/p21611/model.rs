//! BOJ 21611: 마법사 상어와 블리자드.

use crate::model::*;

const SHARK: Tile = Paint::Wall.sign('S');
const GONE: Tile = Paint::Yellow.sign('×');

mistakes! {
    MISSES_LAST_RUN "never explodes the last run of the line" "맨 끝의 묶음은 터뜨리지 않는다",
    DROPS_LAST_RUN "loses the last run when the runs become pairs"
        "구슬이 변할 때 맨 끝의 묶음을 빠뜨린다",
    LOSES_LAST_CELL "never uses the top left cell" "마지막 칸 (1, 1)을 쓰지 않는다",
    KEEPS_OVERFLOW "keeps a pair of marbles for which there is no cell"
        "칸이 모자라는데도 구슬 한 쌍을 더 남긴다",
    EXPLODES_ONCE "explodes only once in a spell" "한 마법에 한 번만 터뜨린다",
    ONE_RUN_AT_A_TIME "closes up after each run, not after all that explode together"
        "묶음을 동시에 터뜨리지 않고 하나 터뜨릴 때마다 당긴다",
    BREAKS_ONE_BY_ONE "closes up after each marble that the spell breaks"
        "구슬을 하나 부술 때마다 당긴다",
    NEEDS_FIVE "explodes only runs of more than four" "5개 이상인 묶음만 터뜨린다",
    SCORES_BROKEN "scores the marbles that the spell breaks" "마법으로 부순 구슬도 점수에 넣는다",
    SPIRAL_DIRECTIONS "reads the directions as left, down, right, up"
        "방향 번호를 왼쪽, 아래, 오른쪽, 위 순서로 읽는다",
    KIND_FIRST "writes a run's kind before its length" "구슬의 수보다 번호를 먼저 놓는다",
    EMPTY_LINE_GROWS "makes a marble out of an empty line" "구슬이 없을 때도 구슬을 만들어 낸다",
}

pub struct Blizzard {
    grid: Board<i32>,
    /// Each direction, from 1, and reach.
    spells: Vec<(i32, i32)>,
}

impl Model for Blizzard {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("part-full", |rng, size| {
            let side = scaled(size, 3..=49) | 1;
            let length = rng.int(0..=side * side - 1);
            laid(side, runs(rng, length, 3), scaled(size, 4..=100))
        }),
        ("full", |rng, size| {
            let side = scaled(size, 3..=49) | 1;
            laid(side, runs(rng, side * side, 3), scaled(size, 4..=100))
        }),
        ("small-and-long", |rng, size| {
            let side = scaled(size, 3..=9) | 1;
            laid(side, runs(rng, side * side, 3), 20 + 4 * size as i32 / 5)
        }),
        ("chains", |rng, size| {
            let side = scaled(size, 5..=49) | 1;
            primed(rng, side, 2, 1 + size as i32 % 3)
        }),
        ("to-the-last-cell", last_cell),
    ];
    const SIZES: &'static [usize] = &[0, 8, 14, 22, 32, 50, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("no-marbles", |_| laid(5, Vec::new(), 100)),
        ("one-marble", |_| laid(3, vec![1], 100)),
        ("all-explode", |_| mirrored(5, 1, 30)),
        ("hard-full", |rng| primed(rng, 49, 3, 100)),
        ("hard-longest-chain", |_| mirrored(49, 17, 100)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (SHARK, "shark", "상어"),
        (marble(2), "marble", "구슬"),
        (GONE.noted(2), "breaks or explodes", "부서지거나 터지는 구슬"),
        (
            Paint::Blank.sign('←'),
            "empty, and the way that marbles slide",
            "빈칸과 구슬이 당겨지는 방향",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("grid", every(2, 3..=49))?;
        let count = form.count("spells", 1..=100)?;
        let expected = "marbles from cell 1 on, without a gap or a run of four";
        let grid = form.board("grid", size, &[0, 1, 2, 3], &[Own(expected, &line_up)])?;
        let spells = form.list("spells", count, |form, _| {
            Ok((form.line().number("d", 1..=4)?, form.number("s", 1..=size.0 / 2)?))
        })?;
        Ok(Self { grid, spells })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (size, cells) = (self.grid.size(), cells(self.grid.size()));
        let (shark, mut index) = (Pos(size.0 / 2, size.1 / 2), Board::new(size, 0));
        cells.iter().enumerate().for_each(|(at, &pos)| index[pos] = at);
        let room = cells.len() - run.or(0, LOSES_LAST_CELL, 1);
        let mut line = Vec::from_iter(cells[..room].iter().map(|&pos| self.grid[pos]));
        line.retain(|&kind| kind != 0);
        // A marble that is about to go is negated.
        let show = |line: &[i32], spell: usize, score: i32, deed: Words| {
            let look = |pos: Pos| match line.get(index[pos]) {
                _ if pos == shark => SHARK,
                Some(&kind) if kind < 0 => GONE.noted(-kind),
                Some(&kind) => marble(kind),
                None => {
                    let to = index[pos].checked_sub(1).map_or(shark, |before| cells[before]);
                    Paint::Blank.sign(Dir(to.0 - pos.0, to.1 - pos.1).arrow())
                }
            };
            run.show(size, look, |step| {
                let (d, s) = self.spells[spell - 1];
                say!(
                    step,
                    "spell {spell} ({d} {s}): {deed}",
                    "{spell}번째 마법 ({d} {s}): {deed:#}"
                );
                let kinds = Vec::from_iter(line.iter().map(|&kind| kind.max(0)));
                step.value("score", "점수", score);
                step.list(
                    "marbles from cell 1 (0 is gone)",
                    "1번 칸부터의 구슬 (0은 없어진 구슬)",
                    &kinds,
                );
                step.board("grid", "격자", &spiral_of(size.0, kinds));
            })
        };
        show(&line, 1, 0, Words("before it", "쓰기 전"))?;
        let mut score = 0;
        for (spell, &(direction, reach)) in (1..).zip(&self.spells) {
            let way =
                run.or(SIDES, SPIRAL_DIRECTIONS, [LEFT, DOWN, RIGHT, UP])[direction as usize - 1];
            for distance in 1..=reach {
                let shift = run.or(0, BREAKS_ONE_BY_ONE, distance as usize - 1);
                if let Some(kind) = line.get_mut(index[shark + way * distance] + shift) {
                    score += run.or(0, SCORES_BROKEN, *kind);
                    *kind = -*kind;
                }
            }
            show(&line, spell, score, Words("marbles break", "구슬 파괴"))?;
            line.retain(|&kind| kind > 0);
            while let points @ 1.. = mark_explosions(&mut line, run) {
                score += points;
                show(&line, spell, score, Words("runs explode", "구슬 폭발"))?;
                line.retain(|&kind| kind > 0);
                if run.makes(EXPLODES_ONCE) {
                    break;
                }
            }
            show(&line, spell, score, Words("the line closes up", "구슬 당기기"))?;
            line = change(&line, run);
            line.truncate(room + run.or(0, KEEPS_OVERFLOW, 2));
            show(&line, spell, score, Words("runs become pairs", "구슬 변화"))?;
        }
        Ok(lines([score]))
    }
}

/// Negates the runs that explode now, and returns their points.
fn mark_explosions(line: &mut [i32], run: &Run) -> i32 {
    let mut runs = Vec::from_iter(line.chunk_by_mut(|a, b| a == b));
    if run.makes(MISSES_LAST_RUN) {
        runs.pop();
    }
    let long = runs.into_iter().filter(|marbles| marbles.len() >= run.or(4, NEEDS_FIVE, 5));
    let mut points = 0;
    for kind in long.take(run.or(usize::MAX, ONE_RUN_AT_A_TIME, 1)).flatten() {
        points += *kind;
        *kind = -*kind;
    }
    points
}

fn change(line: &[i32], run: &Run) -> Vec<i32> {
    let pair = |marbles: &[i32]| {
        let (length, kind) = (marbles.len() as i32, marbles[0]);
        run.or([length, kind], KIND_FIRST, [kind, length])
    };
    let mut pairs = Vec::from_iter(line.chunk_by(|a, b| a == b).map(pair));
    if run.makes(DROPS_LAST_RUN) {
        pairs.pop();
    }
    if line.is_empty() && run.makes(EMPTY_LINE_GROWS) {
        return vec![1];
    }
    pairs.concat()
}

/// The numbered cells in order, ring by ring: down, right, up, and left to the ring's corner.
fn cells(size: Size) -> Vec<Pos> {
    let mut cells = Vec::new();
    for ring in 1..=size.0 / 2 {
        let mut pos = Pos(size.0 / 2 - ring, size.1 / 2 - ring);
        for way in [DOWN, RIGHT, UP, LEFT] {
            cells.extend((1..=2 * ring).map(|steps| pos + way * steps));
            pos = pos + way * (2 * ring);
        }
    }
    cells
}

/// Closes the gaps, and drops every marble that would make a run of four.
fn line_up(grid: &mut Board<i32>, _: &mut Rng) {
    let mut line = Vec::new();
    for kind in cells(grid.size()).into_iter().map(|pos| grid[pos]) {
        if kind != 0 && !line.ends_with(&[kind; 3]) {
            line.push(kind);
        }
    }
    *grid = spiral_of(grid.size().0, line);
}

fn spiral_of(side: i32, line: Vec<i32>) -> Board<i32> {
    let mut grid = Board::new(Size(side, side), 0);
    cells(grid.size()).into_iter().zip(line).for_each(|(pos, kind)| grid[pos] = kind);
    grid
}

const fn marble(kind: i32) -> Tile {
    [Paint::Red, Paint::Green, Paint::Blue][(kind as usize - 1) % 3].number(kind as usize)
}

fn laid(side: i32, line: Vec<i32>, spells: i32) -> Draft {
    draft! { "grid" => spiral_of(side, line), "spells" => spells }
}

/// `length` marbles of so many `kinds`, in runs of 1 to 3.
fn runs(rng: &mut Rng, length: i32, kinds: i32) -> Vec<i32> {
    let (mut line, mut kind) = (Vec::new(), rng.int(1..=kinds));
    while line.len() < length as usize {
        kind = (kind + rng.int(0..=kinds - 2)) % kinds + 1;
        line.extend(vec![kind; rng.within(1..=3)]);
    }
    line.truncate(length as usize);
    line
}

/// A line in which each marble that the first spell breaks stands between two equal pairs.
fn primed(rng: &mut Rng, side: i32, kinds: i32, spells: i32) -> Draft {
    let (mut line, way) = (runs(rng, side * side, kinds), rng.below(4));
    for k in 1..=side / 2 {
        let at = (4 * k * k + [3, -1, -3, 1][way] * k - 1) as usize;
        if at >= 3 && at + 3 < line.len() {
            let kind = line[at - 3] % kinds + 1;
            line.splice(at - 2..at - 2, [kind, kind, kind % 3 + 1, kind, kind]);
        }
    }
    let grid = spiral_of(side, line);
    let spells =
        (0..spells).map(|spell| (if spell == 0 { way } else { rng.below(4) } as i32 + 1, side / 2));
    draft! { "grid" => grid, "spells" => Vec::from_iter(spells) }
}

/// A full line whose last run explodes in the first spell, which goes up as far as it can.
fn last_cell(rng: &mut Rng, size: usize) -> Draft {
    let side = scaled(size, 3..=13) | 1;
    let (reach, kind) = (side / 2, rng.int(1..=3));
    // The marbles beyond the last one broken, and their mirror image before it.
    let beyond = Vec::from_iter((0..reach).map(|at| (kind + at / 2) % 3 + 1));
    let mut before = Vec::from_iter(beyond.iter().rev().copied());
    if reach % 2 == 1 {
        before.splice(0..0, [before[0]; 2]);
    }
    let rest = runs(rng, side * side - 2 - reach - before.len() as i32, 3);
    let line = [rest, before, vec![kind], beyond].concat();
    draft! { "grid" => spiral_of(side, line), "spells" => vec![(1, reach)] }
}

/// Pairs that mirror each other round the marble `distance` cells to the right of the shark, and
/// so explode one after another.
fn mirrored(side: i32, distance: i32, spells: usize) -> Draft {
    let hits = |k: i32| 4 * k * k + k - 1;
    let half = Vec::from_iter((0..hits(distance) - distance + 1).map(|at| at / 2 % 2 + 1));
    let mut line = [Vec::from_iter(half.iter().rev().copied()), vec![3], half].concat();
    (1..distance).for_each(|k| line.insert(hits(k) as usize, 3));
    draft! { "grid" => spiral_of(side, line), "spells" => vec![(4, distance); spells] }
}
