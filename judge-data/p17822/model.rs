//! BOJ 17822: 원판 돌리기.

use crate::model::*;

const BLANK: i32 = 0;
const FULL: Size = Size(50, 50);

mistakes! {
    ROUNDS_MEAN "rounds the mean down" "평균의 소수점 아래를 버린다",
    ENDS_DO_NOT_TOUCH "does not compare places M and 1" "M번과 1번 자리를 비교하지 않는다",
    DISCS_WRAP "lets discs 1 and N touch" "1번 원판과 N번 원판을 이웃으로 본다",
    ERASES_IN_PAIRS "erases pair by pair, so that the third number of a run survives"
        "찾는 즉시 둘씩 지워서 세 번째 수가 남는다",
    BLANKS_MATCH "takes two blanks for equal numbers" "지워진 자리끼리도 같은 수로 본다",
    BLANKS_IN_MEAN "counts the blanks in the mean" "지워진 자리도 평균의 개수에 넣는다",
    RAISES_BLANKS "raises blanks to 1" "지워진 자리에도 1을 더한다",
    RAISES_THE_MEAN "adds 1 to a number that equals the mean" "평균과 같은 수에도 1을 더한다",
    LOWERS_THEN_RAISES "raises a number again that it has just lowered below the mean"
        "1을 뺀 수가 평균보다 작아지면 다시 1을 더한다",
    TURNS_ONE_DISC "turns only disc x" "x번 원판만 돌린다",
    DISCS_FROM_0 "takes the multiples of x with discs counted from 0"
        "원판 번호를 0부터 세어 x의 배수를 고른다",
    TURNS_BACKWARDS "swaps clockwise and anticlockwise" "시계 방향과 반시계 방향을 바꿔 돌린다",
    DIVIDES_BY_ZERO "divides by zero when no number is left" "남은 수가 없을 때 0으로 나눈다",
}

pub struct Discs {
    /// A row is a disc.
    numbers: Board<i32>,
    /// x, and the places to turn clockwise.
    commands: Vec<(i32, i32)>,
}

impl Model for Discs {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("many-equal", |rng, size| spread(rng, size, 5, 3)),
        ("some-equal", |rng, size| spread(rng, size, 12 + size as i32, 8 + size as i32 / 3)),
        // A few numbers that close in on their mean, which is then often whole.
        ("closing-in", |rng, size| spread(rng, size / 8, 25, 15)),
        ("seldom-equal", |rng, size| spread(rng, size / 2, 1000, 50)),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 18, 25, 35, 50, 75];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("two-discs", |rng| numbers(rng, Size(2, 50), 30, 50)),
        ("two-places", |rng| numbers(rng, Size(50, 2), 30, 50)),
        ("all-equal", |_| draft! { "discs" => Board::new(FULL, 1000), "commands" => 3 }),
        ("hard-largest", LARGEST.1),
        ("hard-every-second-disc", |rng| {
            let discs = Board::build(FULL, |_| rng.int(1..=1000));
            draft! { "discs" => discs, "commands" => vec![draft! { "x" => 2 }; 50] }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (
            Paint::Blue.number(4).faint(),
            "a number; a row is a disc, the innermost at the top",
            "수 (한 행이 원판 하나, 맨 위가 가장 안쪽)",
        ),
        (Paint::Red.number(4), "about to be erased", "곧 지울 수"),
        (Paint::Blank.plain(), "erased", "지운 자리"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("discs", 2..=50, 2..=50)?;
        let count = form.count("commands", 1..=50)?;
        let numbers = form.numbers("discs", size, 1..=1000, &[])?;
        let commands = form.list("commands", count, |form, _| {
            let every = form.line().number("x", 2..=size.0)?;
            let sign = form.one_of("d", &[("0", 1), ("1", -1)])?;
            Ok((every, sign * form.number("k", 1..=size.1 - 1)?))
        })?;
        Ok(Self { numbers, commands })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let show = |discs: &Board<i32>, kept: &Board<i32>, command: usize, deed: Words| {
            let look = |pos| match discs[pos] {
                BLANK => Paint::Blank.plain(),
                number if kept[pos] == BLANK => Paint::Red.number(number as usize),
                number => Paint::Blue.number(number as usize).faint(),
            };
            run.show(discs.size(), look, |step| {
                say!(step, "command {command}: {deed}", "{command}번째 명령: {deed:#}");
                step.value("sum", "합", sum(discs));
                step.value(
                    "numbers left",
                    "남은 수의 개수",
                    discs.size().area() as i32 - discs.count(BLANK),
                );
                step.board("discs (0 is erased)", "원판 (0은 지운 자리)", discs);
            })
        };
        let mut discs = self.numbers.clone();
        show(&discs, &discs, 1, Words("before it", "수행 전"))?;
        for (command, &(every, places)) in (1..).zip(&self.commands) {
            discs = turn(&discs, every, run.or(places, TURNS_BACKWARDS, -places), run);
            let erased = erase(&discs, run);
            show(
                &discs,
                erased.as_ref().unwrap_or(&discs),
                command,
                Words("the discs turn", "원판 회전"),
            )?;
            let is_empty = sum(&discs) == 0;
            let deed = match erased {
                _ if is_empty => Words("no number is left", "남은 수 없음"),
                Some(_) => Words("equal neighbours go", "이웃과 같은 수를 지움"),
                None => Words("towards the mean", "평균 쪽으로 조정"),
            };
            promise(!(is_empty && run.makes(DIVIDES_BY_ZERO)), "it divides by zero")?;
            discs = erased.unwrap_or_else(|| towards_mean(&discs, run));
            show(&discs, &discs, command, deed)?;
        }
        Ok(lines([sum(&discs)]))
    }
}

fn sum(discs: &Board<i32>) -> i32 {
    discs.cells().iter().sum()
}

fn turn(discs: &Board<i32>, every: i32, places: i32, run: &Run) -> Board<i32> {
    Board::build(discs.size(), |pos| {
        let number = pos.0 + run.or(1, DISCS_FROM_0, 0);
        let turns = run.or(number % every == 0, TURNS_ONE_DISC, number == every);
        discs[if turns { discs.size().wrap(pos + LEFT * places) } else { pos }]
    })
}

/// The discs without their equal neighbours, if they have any.
fn erase(discs: &Board<i32>, run: &Run) -> Option<Board<i32>> {
    let (size, mut kept, mut found) = (discs.size(), discs.clone(), false);
    for pos in size.positions() {
        for dir in SIDES {
            let wraps =
                if dir.0 == 0 { !run.makes(ENDS_DO_NOT_TOUCH) } else { run.makes(DISCS_WRAP) };
            let near = if wraps { size.wrap(pos + dir) } else { pos + dir };
            let seen = run.or(discs, ERASES_IN_PAIRS, &kept);
            let counts = seen[pos] != BLANK || run.makes(BLANKS_MATCH);
            if counts && seen.get(near) == Some(seen[pos]) {
                (kept[pos], kept[near], found) = (BLANK, BLANK, true);
            }
        }
    }
    found.then_some(kept)
}

fn towards_mean(discs: &Board<i32>, run: &Run) -> Board<i32> {
    let count = discs.size().area() as i32 - run.or(discs.count(BLANK), BLANKS_IN_MEAN, 0);
    let mean = f64::from(sum(discs)) / f64::from(count);
    let mean = run.or(mean, ROUNDS_MEAN, mean.floor());
    discs.map(|number| match f64::from(number) {
        _ if number == BLANK && !run.makes(RAISES_BLANKS) => BLANK,
        value if value > mean && value - 1.0 < mean && run.makes(LOWERS_THEN_RAISES) => number,
        value if value > mean => number - 1,
        value if value < mean || run.makes(RAISES_THE_MEAN) => number + 1,
        _ => number,
    })
}

fn spread(rng: &mut Rng, size: usize, values: i32, most_commands: i32) -> Draft {
    let (size, commands) = (rectangle(rng, size + 8, 2..=50), rng.int(1..=most_commands));
    numbers(rng, size, values, commands)
}

/// Discs whose numbers come from a run of so many `values`.
fn numbers(rng: &mut Rng, size: Size, values: i32, commands: i32) -> Draft {
    let least = rng.pick(&[1, 1, 1001 - values]);
    let discs = Board::build(size, |_| rng.int(least..=least + values - 1));
    draft! { "discs" => discs, "commands" => commands }
}
