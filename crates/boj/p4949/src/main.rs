//! BOJ 4949: 균형잡힌 세상
//! <https://www.acmicpc.net/problem/4949>
//!
//! Do the round and square brackets of each line match?
//!
//! Pairs may not cross, so the bracket that was opened last must be closed first: a stack. It
//! holds the closers that are still owed, the next one on top. Counting each kind is not enough,
//! as `([)]` shows. O(characters).
//!
//! The exam version: `judge-data/p4949/exam.py`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    loop {
        let line = input.sentence()?;
        let line = line.trim_end(); // Not the start: " ." is a line to answer.
        if line == "." {
            return Ok(());
        }
        input.ensure(line.ends_with('.'), "a line that ends with a full stop")?;
        out.line(if is_balanced(line) { "yes" } else { "no" })?;
    }
}

fn is_balanced(line: &str) -> bool {
    let mut owed = Vec::with_capacity(line.len());
    for character in line.bytes() {
        match character {
            b'(' => owed.push(b')'),
            b'[' => owed.push(b']'),
            b')' | b']' if owed.last() == Some(&character) => _ = owed.pop(),
            b')' | b']' => return false,
            _ => {}
        }
    }
    owed.is_empty()
}
