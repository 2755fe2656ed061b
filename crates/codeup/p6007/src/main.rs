//! CodeUp 6007: 출력하기07
//! <https://codeup.kr/problem.php?id=6007>
//!
//! Print a path in quotes. A raw string, `r#"..."#`, takes backslashes and quotes as they are.

fn main() {
    println!(r#""C:\Download\'hello'.py""#);
}
