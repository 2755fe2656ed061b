//! CodeUp 6006: 출력하기06
//! <https://codeup.kr/problem.php?id=6006>
//!
//! Print special characters. Of these, only the double quote needs an escape.

fn main() {
    println!("\"!@#$%^&*()'");
}
