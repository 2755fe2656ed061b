//! CodeUp 6078: 원하는 문자가 입력될 때까지 반복 출력하기
//! <https://codeup.kr/problem.php?id=6078>
//!
//! Print characters until a `q` comes, which is printed too.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    loop {
        let character = input.character()?;
        out.line(character)?;
        if character == 'q' {
            break;
        }
    }
    input.ignore_rest();
    Ok(())
}
