//! CodeUp 6069: 평가 입력받아 다르게 출력하기
//! <https://codeup.kr/problem.php?id=6069>
//!
//! Print a remark for a grade. In a `match`, `_` takes everything else.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let grade = input.character()?;
    out.line(match grade {
        'A' => "best!!!",
        'B' => "good!!",
        'C' => "run!",
        'D' => "slowly~",
        _ => "what?",
    })
}
