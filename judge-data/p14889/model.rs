//! BOJ 14889: 스타트와 링크.

use crate::model::*;

mistakes! {
    ADDS_ONE_WAY "adds S[i][j] only for i < j" "i < j인 S[i][j]만 더한다",
    ASSUMES_SYMMETRY "doubles S[i][j] as if the table were symmetric" "표가 대칭이라고 보고 S[i][j]를 두 배 한다",
    COUNTS_TWICE "counts every pair twice" "모든 쌍을 두 번씩 센다",
    KEEPS_SIGN "leaves out the absolute value" "차이에 절댓값을 취하지 않는다",
    ALLOWS_ANY_SIZES "allows teams of different sizes" "두 팀의 인원이 달라도 된다고 본다",
    PAIRS_NEIGHBOURS "adds only the pairs that follow each other in a team's sorted list"
        "팀원을 번호순으로 놓았을 때 바로 이웃한 쌍만 더한다",
    MINIMUM_TOO_LOW "starts the minimum at 100" "최솟값을 100에서 시작한다",
    SKIPS_ZERO "takes a minimum of 0 for no answer yet, and overwrites it"
        "최솟값이 0이면 아직 답이 없는 것으로 보고 덮어쓴다",
}

pub struct Table(Board<i32>);

#[derive(Clone, Default)]
struct Team {
    members: Vec<i32>,
    strength: i32,
}

impl Model for Table {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| table(people(size), |_| rng.int(1..=100))),
        ("small-numbers", |rng, size| table(people(size.min(40)), |_| rng.int(1..=4))),
        ("one-star", |rng, size| {
            let star = rng.edgy(0..=people(size) - 1);
            one_star(rng, people(size), star)
        }),
        ("uneven", |rng, size| {
            let skills = Vec::from_iter((0..people(size)).map(|_| rng.pick(&[1, 1, 3, 9])));
            table(people(size), |Pos(i, j)| {
                skills[i as usize] * skills[j as usize] + rng.int(0..=2)
            })
        }),
    ];
    const SIZES: &'static [usize] = &[0, 8, 15, 20, 30, 40, 55, 70, 90];
    const EXTREMES: &'static [Extreme] = &[
        ("all-equal", |_| table(4, |_| 100)),
        ("first-half-together", |_| ranked(8, 0, |person| 9 + person)),
        ("first-with-the-last", |_| ranked(8, 0, |person| 20 - person)),
        ("last-half-together", |_| ranked(10, 9, |person| 20 - person)),
        ("hard-widest-gap", |_| ranked(20, 19, |_| 1)),
        ("hard-one-star", |rng| one_star(rng, 20, 1)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.sign('S'), "in the Start team", "스타트 팀"),
        (Paint::Blue.sign('L'), "in the Link team", "링크 팀"),
        (Paint::Red.number(5), "counts for Start", "스타트 팀에 더하는 값"),
        (Paint::Blue.number(5).faint(), "counts for Link", "링크 팀에 더하는 값"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("S", every(2, 4..=20))?;
        let zero_diagonal = |table: &mut Board<i32>, _: &mut Rng| {
            *table = Board::build(size, |pos| if pos.0 == pos.1 { 0 } else { table[pos].max(1) });
        };
        let rule = Own("0 on the diagonal and nowhere else", &zero_diagonal);
        form.numbers("S", size, 0..=100, &[rule]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut best = (i32::MAX, Default::default());
        self.split(0, &mut Default::default(), &mut best, run);
        let (gap, [start, _]) = best;

        let mut teams: [Team; 2] = Default::default();
        self.show(&teams, run)?;
        for person in 0..self.0.size().0 {
            self.join(&mut teams[usize::from(!start.members.contains(&person))], person, run);
            self.show(&teams, run)?;
        }
        Ok(lines([run.or(gap, MINIMUM_TOO_LOW, gap.min(100))]))
    }
}

impl Table {
    /// Puts `person`, and then everyone after, in each team in turn.
    fn split(&self, person: i32, teams: &mut [Team; 2], best: &mut (i32, [Team; 2]), run: &Run) {
        let people = self.0.size().0;
        if person == people {
            let gap = teams[0].strength - teams[1].strength;
            let gap = run.or(gap.abs(), KEEPS_SIGN, gap);
            if gap < best.0 || (run.makes(SKIPS_ZERO) && best.0 == 0) {
                *best = (gap, teams.clone());
            }
            return;
        }
        let places = run.or(people / 2, ALLOWS_ANY_SIZES, people - 1) as usize;
        for side in 0..2 {
            if teams[side].members.len() < places {
                let before = teams[side].strength;
                self.join(&mut teams[side], person, run);
                self.split(person + 1, teams, best, run);
                teams[side].members.pop();
                teams[side].strength = before;
            }
        }
    }

    fn join(&self, team: &mut Team, person: i32, run: &Run) {
        let skipped = run.or(0, PAIRS_NEIGHBOURS, team.members.len().saturating_sub(1));
        for &mate in &team.members[skipped..] {
            let (there, back) = (self.0[Pos(mate, person)], self.0[Pos(person, mate)]);
            let back = run.or(back, ADDS_ONE_WAY, 0);
            let back = run.or(back, ASSUMES_SYMMETRY, there);
            team.strength += (there + back) * run.or(1, COUNTS_TWICE, 2);
        }
        team.members.push(person);
    }

    fn show(&self, [start, link]: &[Team; 2], run: &Run) -> Result<()> {
        let look = |pos @ Pos(i, j)| {
            let both_in = |team: &Team| team.members.contains(&i) && team.members.contains(&j);
            match (both_in(start), both_in(link), self.0[pos] as usize) {
                (true, _, 0) => Paint::Red.sign('S'),
                (_, true, 0) => Paint::Blue.sign('L'),
                (true, _, number) => Paint::Red.number(number),
                (_, true, number) => Paint::Blue.number(number).faint(),
                (_, _, number) => Paint::Blank.number(number),
            }
        };
        run.show(self.0.size(), look, |step| {
            let placed = start.members.len() + link.members.len();
            say!(step, "the best split: {placed} placed", "최적의 팀 나누기: {placed}명 배정");
            step.list("Start", "스타트 팀", start.members.iter().map(|person| person + 1));
            step.list("Link", "링크 팀", link.members.iter().map(|person| person + 1));
            step.list("their strengths", "두 팀의 능력치", [start.strength, link.strength]);
        })
    }
}

/// 20 is left to the hard cases, as it takes a Python program seconds.
fn people(size: usize) -> i32 {
    2 * scaled(size, 2..=10).min(9)
}

fn table(people: i32, entry: impl FnMut(Pos) -> i32) -> Draft {
    draft! { "S" => Board::build(Size(people, people), entry) }
}

/// One person outweighs the rest. In a large random table some split nearly always gives 0.
fn one_star(rng: &mut Rng, people: i32, star: i32) -> Draft {
    table(people, |Pos(i, j)| rng.int(if i == star || j == star { 85..=100 } else { 1..=12 }))
}

/// The best split puts the `star` with those of least `skill`.
fn ranked(people: i32, star: i32, skill: fn(i32) -> i32) -> Draft {
    table(people, |Pos(i, j)| if i == star || j == star { 100 } else { skill(i) })
}
