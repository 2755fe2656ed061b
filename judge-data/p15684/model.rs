//! BOJ 15684: 사다리 조작.

use crate::model::*;

const GIVEN: Tile = Paint::Wall.sign('━');
const ADDED: Tile = Paint::Red.sign('═');
// The level and gap of each rung, in ladders that three more cannot put right.
const FOUR_ODD_GAPS: &[(i32, i32)] = &[(3, 5), (10, 6), (16, 7), (22, 8)];
const ONE_ODD_GAP: &[(i32, i32)] =
    &[(0, 5), (1, 6), (2, 5), (3, 6), (19, 7), (20, 8), (21, 7), (22, 8), (11, 3)];

mistakes! {
    TAKES_FIRST_FOUND "prints the first solution of a depth-first search, not the smallest"
        "가장 적은 개수가 아니라 DFS가 처음 찾은 답을 출력한다",
    SKIPS_PLACES "seeks the next rung only from the last rung's line on, even on lower levels"
        "다음 가로선의 자리를 찾을 때 아래 높이에서도 직전 가로선의 열부터 본다",
    NEVER_ZERO "does not test the ladder as it is given" "가로선을 더하지 않는 경우를 검사하지 않는다",
    ADDS_TWO_AT_MOST "adds at most two rungs" "가로선을 두 개까지만 더한다",
    ADDS_A_FOURTH "adds up to four rungs" "가로선을 네 개까지 더한다",
    TOUCHES_ON_LEFT "adds a rung without looking for one just to its left"
        "가로선을 놓을 때 바로 왼쪽에 가로선이 있는지 보지 않는다",
    TOUCHES_ON_RIGHT "adds a rung without looking for one just to its right"
        "가로선을 놓을 때 바로 오른쪽에 가로선이 있는지 보지 않는다",
    NEW_RUNGS_TOUCH "lets the new rungs touch each other" "새로 놓는 가로선끼리 맞닿게 둔다",
    ONE_TO_A_LEVEL "never adds two rungs on one level" "한 높이에 가로선을 둘 이상 더하지 않는다",
    SKIPS_LAST_LEVEL "never adds a rung on level H" "H번째 높이에는 가로선을 놓지 않는다",
    SKIPS_LAST_GAP "never adds a rung between the last two lines"
        "마지막 두 세로선 사이에는 가로선을 놓지 않는다",
    COUNTS_ODD_GAPS "only makes the number of rungs in each gap even"
        "세로선 사이마다 가로선 수가 짝수인지만 본다",
}

/// Whether there is a rung, with a row for each level and a column for each gap.
pub struct Ladder(Board<bool>);

impl Model for Ladder {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("one-short", |rng, size| short_of(rng, size, 1).draft(rng)),
        ("two-short", |rng, size| short_of(rng, size, 2).draft(rng)),
        ("three-short", |rng, size| short_of(rng, size, 3).draft(rng)),
        ("four-short", |rng, size| short_of(rng, size, 4).draft(rng)),
        ("tricky", |rng, size| {
            let mistake = rng.pick(MISTAKES);
            tricky(rng, size.min(50), mistake)
        }),
    ];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("no-rungs", |_| draft! { "N" => 10, "H" => 30, "rungs" => 0 }),
        ("no-room", |_| draft! { "N" => 2, "H" => 1, "rungs" => 1 }),
        ("already-right", |rng| short_of(rng, 60, 0).draft(rng)),
        ("full", |rng| Ladder(Board::build(Size(30, 9), |pos| pos.1 % 2 == 0)).draft(rng)),
        ("last-places", |rng| {
            Ladder(Board::build(Size(30, 9), |Pos(level, gap)| {
                gap % 2 == 0 && (level < 29 || gap < 4)
            }))
            .draft(rng)
        }),
        ("blocked-on-the-left", |rng| tricky(rng, 30, TOUCHES_ON_LEFT)),
        ("blocked-on-the-right", |rng| tricky(rng, 30, TOUCHES_ON_RIGHT)),
        ("new-rungs-would-touch", |rng| tricky(rng, 30, NEW_RUNGS_TOUCH)),
        ("two-on-a-level", |rng| tricky(rng, 40, ONE_TO_A_LEVEL)),
        ("lower-rung-further-left", |rng| tricky(rng, 30, SKIPS_PLACES)),
        ("even-is-not-enough", |rng| tricky(rng, 30, COUNTS_ODD_GAPS)),
        ("fewer-come-later", |rng| tricky(rng, 40, TAKES_FIRST_FOUND)),
        ("hard-four-odd-gaps", |rng| sparse(25, FOUR_ODD_GAPS).draft(rng)),
        ("hard-one-odd-gap", |rng| sparse(25, ONE_ODD_GAP).draft(rng)),
        ("beyond-hard-four-odd-gaps", |rng| sparse(30, FOUR_ODD_GAPS).draft(rng)),
        ("beyond-hard-one-odd-gap", |rng| sparse(30, ONE_ODD_GAP).draft(rng)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (GIVEN, "rung", "가로선"),
        (ADDED, "added rung", "더 놓은 가로선"),
        (Paint::Blue.number(1).faint(), "the token from line 1", "1번 세로선에서 출발한 경로"),
        (Paint::Green.number(1), "it ends on its own line", "출발한 세로선에 도착"),
        (Paint::Red.number(2).faint(), "on another", "다른 세로선에 도착"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let lines = form.line().number("N", 2..=10)?;
        let count = form.count("rungs", 0..=lines / 2 * 30)?;
        let size = Size(form.number("H", 1..=30)?, lines - 1);
        let rungs = form.list("rungs", count, |form, earlier: &[Pos]| {
            let rung = form.line().cell("rung", size, FROM_1)?;
            let is_clear =
                [rung + LEFT, rung, rung + RIGHT].iter().all(|pos| !earlier.contains(pos));
            form.require(is_clear, "a rung that touches no other").map(|()| rung)
        })?;
        Ok(Self(Board::build(size, |pos| rungs.contains(&pos))))
    }

    /// Many accepted programs take it that a finished ladder has an even number of rungs in each
    /// gap. That is false (see `beyond-odd-gaps`), but BOJ's cases let them pass, so ours must too.
    fn guarantees(&self) -> Result<()> {
        let fewest = |even_only| {
            self.fix(even_only, &Run::default()).map(|added| added.map(|rungs| rungs.len()))
        };
        let truth = fewest(false)?;
        promise(truth.is_none() || truth == fewest(true)?, "a best ladder must be even in each gap")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        self.show(&[], run)?;
        let Some(added) = self.fix(false, run)? else { return Ok(lines([-1])) };
        (1..=added.len()).try_for_each(|count| self.show(&added[..count], run))?;
        Ok(lines([added.len()]))
    }

    fn simpler(&self) -> Vec<Draft> {
        let size @ Size(levels, gaps) = self.0.size();
        let without = |size, keeps: &dyn Fn(&Pos) -> bool| {
            let cells = self.0.positions().filter(keeps).map(|pos| self.0[pos]);
            Self(Board::of(size, cells.collect())).draft(&mut Rng::new(0))
        };
        let lower =
            (0..levels).map(|level| without(Size(levels - 1, size.1), &|pos| pos.0 != level));
        lower
            .chain((0..gaps).map(|gap| without(Size(size.0, gaps - 1), &|pos| pos.1 != gap)))
            .collect()
    }
}

/// Tries every way to add rungs after those `added`, up to `limit` in all.
fn can_fix(
    rungs: &mut Board<bool>,
    added: &mut Vec<Pos>,
    limit: usize,
    even_only: bool,
    run: &Run,
) -> Result<bool> {
    run.step()?;
    let is_odd = |&gap: &usize| rungs.rows().filter(|level| level[gap]).count() % 2 == 1;
    let odd_gaps = || (0..rungs.size().1 as usize).filter(is_odd).count();
    let ends = tokens_after(rungs, rungs.size().0).into_iter().enumerate();
    let astray = ends.filter(|(line, token)| line != token).count();
    let astray = if run.makes(COUNTS_ODD_GAPS) { odd_gaps() } else { astray };
    // A rung brings at most two tokens home.
    let left = limit - added.len();
    if astray > 2 * left || (even_only && odd_gaps() > left) {
        return Ok(false);
    }
    let is_finished = astray == 0 && (!even_only || odd_gaps() == 0);
    if is_finished && !(added.is_empty() && run.makes(NEVER_ZERO)) {
        return Ok(true);
    } else if left == 0 {
        return Ok(false);
    }
    let Size(levels, gaps) = rungs.size();
    let last = added.last().copied().unwrap_or(Pos(-1, -1));
    for gap in run.or(0, SKIPS_PLACES, last.1.max(0))..gaps - run.or(0, SKIPS_LAST_GAP, 1) {
        let first = last.0 + i32::from(gap <= last.1 || last.0 < 0 || run.makes(ONE_TO_A_LEVEL));
        for place in (first..levels - run.or(0, SKIPS_LAST_LEVEL, 1)).map(|level| Pos(level, gap)) {
            let touches = |side, mistake| {
                let is_overlooked =
                    run.makes(mistake) || (run.makes(NEW_RUNGS_TOUCH) && place + side == last);
                rungs.get(place + side) == Some(true) && !is_overlooked
            };
            if rungs[place] || touches(LEFT, TOUCHES_ON_LEFT) || touches(RIGHT, TOUCHES_ON_RIGHT) {
                continue;
            }
            rungs[place] = true;
            added.push(place);
            if can_fix(rungs, added, limit, even_only, run)? {
                return Ok(true);
            }
            added.pop();
            rungs[place] = false;
        }
    }
    Ok(false)
}

/// Which token is on each line below the first so many `levels`.
fn tokens_after(rungs: &Board<bool>, levels: i32) -> Vec<usize> {
    let mut tokens = Vec::from_iter(0..=rungs.size().1 as usize);
    for level in rungs.rows().take(levels as usize) {
        (0..level.len()).filter(|&gap| level[gap]).for_each(|gap| tokens.swap(gap, gap + 1));
    }
    tokens
}

impl Ladder {
    /// The fewest rungs that put it right, by iterative deepening.
    fn fix(&self, even_only: bool, run: &Run) -> Result<Option<Vec<Pos>>> {
        let most = 3 - run.or(0, ADDS_TWO_AT_MOST, 1) + run.or(0, ADDS_A_FOURTH, 1);
        let (mut rungs, mut added) = (self.0.clone(), Vec::new());
        for limit in run.or(0, TAKES_FIRST_FOUND, most)..=most {
            if can_fix(&mut rungs, &mut added, limit, even_only, run)? {
                return Ok(Some(added));
            }
        }
        Ok(None)
    }

    /// Lines and gaps take turns across the page. A line shows the token that leaves each level on it.
    fn show(&self, added: &[Pos], run: &Run) -> Result<()> {
        let Size(levels, gaps) = self.0.size();
        let mut rungs = self.0.clone();
        added.iter().for_each(|&rung| rungs[rung] = true);
        let look = |Pos(row, col)| {
            let (place, line) = (Pos(row - 1, col / 2), col as usize / 2);
            let token = tokens_after(&rungs, row)[line];
            match (col % 2, rungs.get(place)) {
                (0, _) if row <= levels => Paint::Blue.number(token + 1).faint(),
                (0, _) if token == line => Paint::Green.number(token + 1),
                (0, _) => Paint::Red.number(token + 1).faint(),
                _ if added.contains(&place) => ADDED,
                (_, Some(true)) => GIVEN,
                _ => Tile::NONE,
            }
        };
        run.show(Size(levels + 2, 2 * gaps + 1), look, |step| {
            match added.last().map(|&rung| step.at(rung)) {
                Some(rung) => say!(step, "a rung is added at {rung}", "{rung}에 가로선 추가"),
                None => say!(step, "the ladder as it is given", "주어진 사다리"),
            }
            let line = |col: i32| (col % 2 == 0).then_some(col / 2 + 1);
            step.number(|row| (1..=levels).contains(&row).then_some(row), line);
            let mut ends = Vec::from_iter(tokens_after(&rungs, levels).into_iter().zip(1..));
            ends.sort();
            step.list(
                "where lines 1 to N end",
                "1~N번 세로선의 도착 위치",
                ends.iter().map(|end| end.1),
            );
            step.cells("added rungs (a, b)", "더 놓은 가로선 (a, b)", added.iter().copied());
            step.board("rungs (row a, column b)", "가로선 (a행 b열)", &rungs.map(u8::from));
        })
    }

    fn draft(&self, rng: &mut Rng) -> Draft {
        let (Size(levels, gaps), mut rungs) = (self.0.size(), self.0.all(true));
        rng.shuffle(&mut rungs);
        draft! { "N" => gaps + 1, "H" => levels, "rungs" => rungs }
    }
}

fn sparse(levels: i32, rungs: &[(i32, i32)]) -> Ladder {
    Ladder(Board::build(Size(levels, 9), |Pos(level, gap)| rungs.contains(&(level, gap))))
}

/// A finished ladder, less so many `missing` rungs: its upper half mixes the tokens, and the lower
/// half sorts them again. A random ladder can hardly ever be put right.
fn short_of(rng: &mut Rng, size: usize, missing: usize) -> Ladder {
    let size = Size(scaled(size, 3..=30), scaled(size + 15, 2..=9).min(9));
    let (mut rungs, density) = (Board::new(size, false), rng.within(25..=80));
    for level in 0..size.0 {
        let tokens = tokens_after(&rungs, level);
        for Pos(_, gap) in rng.spots(Size(1, size.1), size.1) {
            let place = Pos(level, gap);
            let is_inverted = tokens[gap as usize] > tokens[gap as usize + 1];
            let is_wanted = if level < size.0 / 2 { rng.chance(density) } else { is_inverted };
            rungs[place] = is_wanted
                && [LEFT, RIGHT].iter().all(|&side| rungs.get(place + side) != Some(true));
        }
    }
    let mut all = rungs.all(true);
    rng.shuffle(&mut all);
    all.into_iter().take(missing).for_each(|rung| rungs[rung] = false);
    Ladder(any_way(rng, &rungs))
}

/// A small ladder on which `mistake` shows, if a short search finds one.
fn tricky(rng: &mut Rng, size: usize, mistake: Mistake) -> Draft {
    let mut ladder = short_of(rng, size, 3);
    for _ in 0..20 * size {
        if misleads(&ladder, mistake) {
            break;
        }
        let (size, missing) = (rng.within(0..=size), rng.within(1..=4));
        ladder = short_of(rng, size, missing);
        let mut levels = Vec::from_iter(ladder.0.rows());
        levels.remove(rng.below(levels.len()));
        ladder = Ladder(Board::of(Size(levels.len() as i32, ladder.0.size().1), levels.concat()));
    }
    ladder.draft(rng)
}
