//! BOJ 16234 as in an exam: each day, find every union by breadth-first search, and only then
//! share out the people. O(days × n²).

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

pub type Union = Vec<(usize, usize)>;

/// The days on which a border opens. `watch` is only for the replay.
pub fn days(
    mut people: Board<i32>,
    (low, high): (i32, i32),
    mut watch: impl FnMut(&Board<i32>, &[Union]),
) -> usize {
    let mut days = 0;
    loop {
        let unions = unions(&people, low, high);
        if unions.is_empty() {
            return days;
        }
        for union in &unions {
            let total: i32 = union.iter().map(|&(r, c)| people[r][c]).sum();
            for &(r, c) in union {
                people[r][c] = total / union.len() as i32;
            }
        }
        watch(&people, &unions);
        days += 1;
    }
}

/// The unions of two countries or more.
fn unions(people: &Board<i32>, low: i32, high: i32) -> Vec<Union> {
    let n = people.len();
    let mut seen = vec![vec![false; n]; n];
    let mut unions = Vec::new();
    let mut queue = VecDeque::new();
    let mut union = Vec::new();
    for row in 0..n {
        for col in 0..n {
            if seen[row][col] {
                continue;
            }
            seen[row][col] = true;
            queue.push_back((row, col));
            union.clear();
            while let Some((r, c)) = queue.pop_front() {
                union.push((r, c));
                for (nr, nc) in neighbours(r, c) {
                    if nr < n && nc < n && !seen[nr][nc] {
                        let gap = (people[r][c] - people[nr][nc]).abs();
                        // Only an open border marks a country: another may still let it in.
                        if low <= gap && gap <= high {
                            seen[nr][nc] = true;
                            queue.push_back((nr, nc));
                        }
                    }
                }
            }
            if union.len() > 1 {
                unions.push(union.clone());
            }
        }
    }
    unions
}
