//! CodeUp 6005: 출력하기05
//! <https://codeup.kr/problem.php?id=6005>
//!
//! Print double quotes. A backslash keeps them from ending the string.

fn main() {
    println!("\"Hello World\"");
}
