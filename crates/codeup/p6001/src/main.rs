//! CodeUp 6001: 출력하기01
//! <https://codeup.kr/problem.php?id=6001>
//!
//! Print a word.

fn main() {
    println!("Hello");
}
