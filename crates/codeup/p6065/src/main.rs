//! CodeUp 6065: 정수 3개 입력받아 짝수만 출력하기
//! <https://codeup.kr/problem.php?id=6065>
//!
//! Print the even ones among three integers.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for n in input.ints::<3>()? {
        if n % 2 == 0 {
            out.line(n)?;
        }
    }
    Ok(())
}
