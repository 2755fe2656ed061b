//! BOJ 10026 as in an exam: flood each region from its first unseen cell, and count the floods.
//!
//! For the second count, paint green red and do the same again. O(n²).

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

/// The regions for a viewer who sees three colours, and for one who cannot tell red from green.
pub fn both_counts(picture: &Board<u8>) -> (usize, usize) {
    (regions(picture, |_, _, _| ()), regions(&without_green(picture), |_, _, _| ()))
}

pub fn without_green(picture: &Board<u8>) -> Board<u8> {
    let look = |&colour: &u8| if colour == b'G' { b'R' } else { colour };
    picture.iter().map(|row| row.iter().map(look).collect()).collect()
}

/// `watch` is only for the replay.
pub fn regions(picture: &Board<u8>, mut watch: impl FnMut(usize, usize, usize)) -> usize {
    let n = picture.len();
    let mut seen = vec![vec![false; n]; n];
    let mut count = 0;
    for row in 0..n {
        for col in 0..n {
            if seen[row][col] {
                continue;
            }
            count += 1;
            seen[row][col] = true;
            let mut queue = VecDeque::from([(row, col)]);
            while let Some((r, c)) = queue.pop_front() {
                watch(r, c, count);
                for (nr, nc) in neighbours(r, c) {
                    if nr < n && nc < n && !seen[nr][nc] && picture[nr][nc] == picture[r][c] {
                        seen[nr][nc] = true;
                        queue.push_back((nr, nc));
                    }
                }
            }
        }
    }
    count
}
