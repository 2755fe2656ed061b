//! BOJ 14888: 연산자 끼워넣기.

use crate::model::*;

const PLUS: usize = 0;
const MINUS: usize = 1;
const TIMES: usize = 2;
const DIVIDE: usize = 3;
const BOUND: f64 = 1e9;

mistakes! {
    ROUNDS_DOWN "rounds a negative quotient down, not towards zero" "음수의 몫을 0 쪽이 아니라 아래로 내린다",
    MAXIMUM_FROM_0 "starts the maximum at 0" "최댓값을 0에서 시작한다",
    BOTH_FROM_0 "starts both the maximum and the minimum at 0" "최댓값과 최솟값을 모두 0에서 시작한다",
    MINIMUM_TOO_LOW "starts the minimum at 100,000,000" "최솟값을 1억에서 시작한다",
    MINIMUM_IN_ELSE "updates the minimum only when the maximum stays"
        "최댓값이 갱신되지 않을 때만 최솟값을 갱신한다",
    USES_PRECEDENCE "multiplies and divides before it adds and subtracts" "곱셈과 나눗셈을 먼저 계산한다",
    KEEPS_FRACTIONS "keeps fractions until the end" "나눗셈의 소수 부분을 끝까지 남겨 둔다",
    SWAPS_COUNTS "swaps the counts of × and ÷" "곱셈과 나눗셈의 개수를 바꿔 읽는다",
    REUSES_OPERATORS "uses an operator more often than it is given" "연산자를 주어진 개수보다 많이 쓴다",
}

pub struct Expression {
    numbers: Vec<i32>,
    stock: [i32; 4],
}

impl Model for Expression {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("mixed", |rng, size| mixed(rng, size, 100, &[PLUS, MINUS, TIMES, DIVIDE])),
        ("small-numbers", |rng, size| mixed(rng, size, 7, &[PLUS, MINUS, TIMES, DIVIDE])),
        ("negative-quotients", |rng, size| mixed(rng, size, 20, &[MINUS, MINUS, TIMES, DIVIDE])),
        ("large-products", |rng, size| {
            let count = scaled(size, 3..=11).min(5);
            let numbers = Vec::from_iter((0..count).map(|_| rng.int(30..=70)));
            given(&numbers, [0, 0, count - 1, 0])
        }),
    ];
    const SIZES: &'static [usize] = &[0, 15, 25, 35, 50, 70, 90];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| given(&[1, 1], [0, 1, 0, 0])),
        ("greatest-result", |_| given(&[100, 100, 100, 100, 10], [0, 0, 4, 0])),
        ("least-result", |_| given(&[1, 11, 100, 100, 100, 100], [0, 1, 4, 0])),
        ("only-minus", |_| given(&[100; 11], [0, 10, 0, 0])),
        ("only-plus", |_| given(&[100; 11], [10, 0, 0, 0])),
        ("only-divide", |_| given(&[100, 1, 2, 1, 3, 1, 1, 1, 2, 1, 3], [0, 0, 0, 10])),
        ("negative-to-zero", |_| given(&[1, 2, 3], [0, 1, 0, 1])),
        ("hard-most-arrangements", |rng| {
            given(&Vec::from_iter((0..11).map(|_| rng.int(2..=100))), [3, 3, 2, 2])
        }),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let count = form.line().count("numbers", 2..=11)?;
        let numbers = form.line().list("numbers", count, |form, _| form.number("A", 1..=100))?;
        let plus = form.line().number("+", 0..=count - 1)?;
        let minus = form.number("-", 0..=count - 1 - plus)?;
        let times = form.number("×", 0..=count - 1 - plus - minus)?;
        let rest = count - 1 - plus - minus - times;
        Ok(Self { numbers, stock: [plus, minus, times, form.number("÷", rest..=rest)?] })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut greatest = run.or(-BOUND, MAXIMUM_FROM_0, 0.0);
        let mut least = run.or(BOUND, MINIMUM_TOO_LOW, 1e8);
        if run.makes(BOTH_FROM_0) {
            (greatest, least) = (0.0, 0.0);
        }
        let mut stock = self.stock;
        stock.swap(TIMES, run.or(TIMES, SWAPS_COUNTS, DIVIDE));
        let mut is_bounded = true;
        arrange(stock, &mut Vec::new(), self.numbers.len() - 1, run, &mut |operators| {
            let (result, peak) = self.evaluate(operators, run);
            is_bounded &= peak <= BOUND;
            if !(run.makes(MINIMUM_IN_ELSE) && result > greatest) {
                least = least.min(result);
            }
            greatest = greatest.max(result);
        })?;
        promise(is_bounded, "every value on the way must be from -10^9 to 10^9")?;
        Ok(lines([greatest as i64, least as i64]))
    }

    fn guarantees(&self) -> Result<()> {
        self.solve(&Run::default()).map(drop)
    }
}

impl Expression {
    /// The result, and the largest magnitude on the way. An `f64` is exact far past the bound,
    /// and cannot overflow on an input that breaks it.
    fn evaluate(&self, operators: &[usize], run: &Run) -> (f64, f64) {
        let (mut earlier_terms, mut value, mut peak) = (0.0, f64::from(self.numbers[0]), 0.0);
        for (&operator, &number) in operators.iter().zip(&self.numbers[1..]) {
            if run.makes(USES_PRECEDENCE) && operator < TIMES {
                earlier_terms += std::mem::take(&mut value);
            }
            let number = f64::from(number);
            value = match operator {
                PLUS => value + number,
                MINUS => value - number,
                TIMES => value * number,
                _ if run.makes(KEEPS_FRACTIONS) => value / number,
                _ if run.makes(ROUNDS_DOWN) => (value / number).floor(),
                _ => (value / number).trunc(),
            };
            peak = value.abs().max(peak);
        }
        (earlier_terms + value, peak)
    }
}

/// Calls `visit` with every way to fill the `gaps` from `stock`.
fn arrange(
    stock: [i32; 4],
    placed: &mut Vec<usize>,
    gaps: usize,
    run: &Run,
    visit: &mut dyn FnMut(&[usize]),
) -> Result<()> {
    if placed.len() == gaps {
        visit(placed);
        return run.step();
    }
    for operator in (0..4).filter(|&operator| stock[operator] > 0) {
        let mut left = stock;
        left[operator] -= run.or(1, REUSES_OPERATORS, 0);
        placed.push(operator);
        arrange(left, placed, gaps, run, visit)?;
        placed.pop();
    }
    Ok(())
}

fn given(numbers: &[i32], [plus, minus, times, divide]: [i32; 4]) -> Draft {
    draft! { "numbers" => numbers.to_vec(), "+" => plus, "-" => minus, "×" => times, "÷" => divide }
}

fn mixed(rng: &mut Rng, size: usize, most: i32, operators: &[usize]) -> Draft {
    let numbers = Vec::from_iter((0..scaled(size, 3..=11)).map(|_| rng.int(1..=most)));
    let mut stock = [0; 4];
    (1..numbers.len()).for_each(|_| stock[rng.pick(operators)] += 1);
    given(&numbers, stock)
}
