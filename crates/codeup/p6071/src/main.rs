//! CodeUp 6071: 0 입력될 때까지 무한 출력하기
//! <https://codeup.kr/problem.php?id=6071>
//!
//! Print integers until a 0 comes, which is not printed.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    loop {
        let n = input.int()?;
        if n == 0 {
            break;
        }
        out.line(n)?;
    }
    input.ignore_rest();
    Ok(())
}
