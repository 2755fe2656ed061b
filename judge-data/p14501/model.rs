//! BOJ 14501: 퇴사.

use std::cmp::Reverse;

use crate::model::*;

const OFFERED: Tile = Paint::Yellow.sign('·').faint();
const TAKEN: Tile = Paint::Green.sign('■');
const TOO_LATE: Tile = Paint::Wall.sign('×');

mistakes! {
    REFUSES_LAST_DAY "refuses a job that ends exactly on day N" "정확히 N일에 끝나는 상담을 받지 않는다",
    WORKS_A_DAY_LATE "takes a job that ends on day N + 1" "N + 1일에 끝나는 상담도 받는다",
    IGNORES_DEADLINE "takes jobs however late they end" "퇴사일을 넘기는 상담도 모두 받는다",
    NEVER_WAITS "never rests between two jobs" "상담과 상담 사이에 쉬는 경우를 빠뜨린다",
    TAKES_FIRST_JOB "never skips the earliest job that ends in time"
        "기한 안에 끝나는 첫 상담을 건너뛰는 경우를 빠뜨린다",
    RESTS_A_DAY "starts the next job a day later than it could" "다음 상담을 하루 늦게부터 받는다",
    GREEDY_BY_PAY "takes the best-paid jobs first" "금액이 큰 상담부터 그리디로 고른다",
    GREEDY_BY_RATE "takes the jobs with the best pay per day first"
        "하루당 금액이 큰 상담부터 그리디로 고른다",
}

#[derive(Clone, Copy, PartialEq)]
struct Job {
    /// From 0.
    day: i32,
    length: i32,
    pay: i32,
}

pub struct Diary(Vec<Job>);

impl Model for Diary {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("short-jobs", |_, size| jobs(size, draft! { "T" => 1..=2 })),
        ("long-jobs", |_, size| jobs(size, draft! { "T" => 3..=5 })),
        ("close-calls", |rng, size| {
            let job = |_| {
                let length = rng.int(1..=5);
                (length, 10 * length + rng.int(-9..=9))
            };
            draft! { "jobs" => Vec::from_iter((0..scaled(size, 1..=15)).map(job)) }
        }),
    ];
    const SIZES: &'static [usize] = &[8, 16, 25, 35, 50, 65, 80, 95, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("one-job", |_| draft! { "jobs" => vec![(1, 1)] }),
        ("nothing-fits", |_| draft! { "jobs" => vec![(5, 9), (4, 9), (3, 9), (2, 9)] }),
        ("only-the-last-fits", |_| draft! { "jobs" => vec![(4, 9), (3, 9), (1, 2)] }),
        ("longest-jobs", |_| draft! { "jobs" => vec![(5, 1000); 15] }),
        ("hard-every-day", |_| draft! { "jobs" => vec![(1, 1000); 15] }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (
            Paint::Yellow.number(40).faint(),
            "a job's first day and pay: a row a job, a column a day",
            "상담의 첫날과 금액 (행은 상담, 열은 날짜)",
        ),
        (TAKEN, "taken", "맡은 상담"),
        (TOO_LATE, "past the last day", "N일을 넘기는 날"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let days = form.line().count("jobs", 1..=15)?;
        let jobs = form.list("jobs", days, |form, earlier| {
            let (day, length) = (earlier.len() as i32, form.line().number("T", 1..=5)?);
            Ok(Job { day, length, pay: form.number("P", 1..=1000)? })
        });
        jobs.map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let days = self.0.len() as i32;
        let deadline = days - run.or(0, REFUSES_LAST_DAY, 1) + run.or(0, WORKS_A_DAY_LATE, 1);
        let mut jobs = self.0.clone();
        jobs.retain(|job| job.end() <= deadline || run.makes(IGNORES_DEADLINE));
        let is_greedy = run.makes(GREEDY_BY_PAY) || run.makes(GREEDY_BY_RATE);
        let plan = if is_greedy { greedy(jobs, run) } else { best_plan(&jobs, Vec::new(), run) };

        let size = Size(days, self.0.iter().map(Job::end).fold(days, i32::max));
        for taken in (0..=plan.len()).map(|count| &plan[..count]) {
            let look = |Pos(row, day)| {
                let job = self.0[row as usize];
                let bar = if taken.contains(&job) { TAKEN } else { OFFERED };
                match day {
                    _ if day < job.day || day >= job.end() => Tile::NONE,
                    _ if day == job.day => {
                        Tile { mark: Paint::Blank.number(job.pay as usize).mark, ..bar }
                    }
                    _ if day >= days => TOO_LATE,
                    _ => bar,
                }
            };
            run.show(size, look, |step| {
                match taken.last().map(|job| (job.day + 1, job.length, job.pay)) {
                    Some((day, t, p)) => say!(
                        step,
                        "the job of day {day}: T = {t}, P = {p}",
                        "{day}일의 상담: T = {t}, P = {p}"
                    ),
                    None => say!(step, "the best plan starts", "최적의 일정 시작"),
                }
                step.list(
                    "jobs taken, by day",
                    "맡은 상담의 시작일",
                    taken.iter().map(|job| job.day + 1),
                );
                step.value(
                    "free from day",
                    "다음 상담이 가능한 날",
                    taken.iter().map(Job::end).fold(0, i32::max) + 1,
                );
                step.value("earned", "받은 금액", pay(taken));
            })?;
        }
        Ok(lines([pay(&plan)]))
    }
}

impl Job {
    /// The first day after it.
    fn end(&self) -> i32 {
        self.day + self.length
    }
}

fn pay(plan: &[Job]) -> i32 {
    plan.iter().map(|job| job.pay).sum()
}

/// Tries every way to go on from `plan`.
fn best_plan(jobs: &[Job], plan: Vec<Job>, run: &Run) -> Vec<Job> {
    let may_follow = |job: &&Job| match plan.last() {
        None => !run.makes(TAKES_FIRST_JOB) || **job == jobs[0],
        Some(last) if run.makes(NEVER_WAITS) => job.day == last.end(),
        Some(last) => job.day >= last.end() + run.or(0, RESTS_A_DAY, 1),
    };
    let longer = jobs.iter().filter(may_follow).map(|&job| [&plan[..], &[job]].concat());
    let best = longer.map(|plan| best_plan(jobs, plan, run)).max_by_key(|plan| pay(plan));
    best.unwrap_or(plan)
}

fn greedy(mut jobs: Vec<Job>, run: &Run) -> Vec<Job> {
    jobs.sort_by_key(|job| Reverse(run.or(job.pay, GREEDY_BY_RATE, 60 * job.pay / job.length)));
    let mut plan: Vec<Job> = Vec::new();
    for job in jobs {
        if plan.iter().all(|other| other.end() <= job.day || job.end() <= other.day) {
            plan.push(job);
        }
    }
    plan
}

fn jobs(size: usize, job: Draft) -> Draft {
    draft! { "jobs" => vec![job; scaled(size, 1..=15) as usize] }
}
