//! CodeUp 6008: 출력하기08
//! <https://codeup.kr/problem.php?id=6008>
//!
//! Print a line of Python. In a raw string, `\n` is a backslash and an `n`.

fn main() {
    println!(r#"print("Hello\nWorld")"#);
}
