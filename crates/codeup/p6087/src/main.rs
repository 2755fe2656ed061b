//! CodeUp 6087: 3의 배수는 통과
//! <https://codeup.kr/problem.php?id=6087>
//!
//! Count to `n`, and pass over the multiples of 3 with `continue`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    let mut separator = "";
    for number in 1..=n {
        if number % 3 == 0 {
            continue;
        }
        out.text(format_args!("{separator}{number}"))?;
        separator = " ";
    }
    out.line("")
}
