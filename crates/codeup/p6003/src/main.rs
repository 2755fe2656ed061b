//! CodeUp 6003: 출력하기03
//! <https://codeup.kr/problem.php?id=6003>
//!
//! Print two lines. In a string, `\n` stands for a line break.

fn main() {
    println!("Hello\nWorld");
}
