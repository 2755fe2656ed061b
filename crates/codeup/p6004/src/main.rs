//! CodeUp 6004: 출력하기04
//! <https://codeup.kr/problem.php?id=6004>
//!
//! Print single quotes, which need no escape in a string.

fn main() {
    println!("'Hello'");
}
