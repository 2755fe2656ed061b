//! CodeUp 6091: 함께 문제 푸는 날
//! <https://codeup.kr/problem.php?id=6091>
//!
//! Three people each come every so many days. When do they all meet again?
//!
//! On the least common multiple of their periods. Euclid's algorithm finds it in O(log
//! period), where trying day after day takes up to a million steps.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut day = 1;
    for _ in 0..3 {
        let period = i128::from(input.int_in(1..=i64::MAX)?);
        day = input.exact(period.checked_mul(day / gcd(day, period)))?;
    }
    out.line(day)
}

/// The greatest common divisor: what divides `a` and `b` also divides `a % b`.
fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
