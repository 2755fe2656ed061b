//! CodeUp 6068: 점수 입력받아 평가 출력하기
//! <https://codeup.kr/problem.php?id=6068>
//!
//! Grade a score. `match` takes the first range that fits.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let score = input.int()?;
    out.line(match score {
        90.. => 'A',
        70.. => 'B',
        40.. => 'C',
        _ => 'D',
    })
}
