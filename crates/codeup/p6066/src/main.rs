//! CodeUp 6066: 정수 3개 입력받아 짝/홀 출력하기
//! <https://codeup.kr/problem.php?id=6066>
//!
//! Say of each of three integers whether it is even or odd.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for n in input.ints::<3>()? {
        out.line(if n % 2 == 0 { "even" } else { "odd" })?;
    }
    Ok(())
}
