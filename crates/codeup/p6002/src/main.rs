//! CodeUp 6002: 출력하기02
//! <https://codeup.kr/problem.php?id=6002>
//!
//! Print two words.

fn main() {
    println!("Hello World");
}
