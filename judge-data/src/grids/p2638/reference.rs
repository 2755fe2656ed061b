//! BOJ 2638 as in an exam: each hour, flood the outside air from a corner, list the cheese that it
//! touches on two sides, and only then melt it. O(hours × rows × cols).

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

/// The hours until no cheese is left. `watch` is only for the replay.
pub fn hours(
    mut cheese: Board<bool>,
    mut watch: impl FnMut(&Board<bool>, &[(usize, usize)]),
) -> usize {
    let mut hours = 0;
    loop {
        let outside = outside_air(&cheese);
        let mut melting = Vec::new();
        // The border holds no cheese, so no neighbour is off the sheet.
        for (r, row) in cheese.iter().enumerate() {
            for c in (0..row.len()).filter(|&c| row[c]) {
                let open_sides = neighbours(r, c).iter().filter(|&&(r, c)| outside[r][c]).count();
                if open_sides >= 2 {
                    melting.push((r, c));
                }
            }
        }
        watch(&outside, &melting);
        if melting.is_empty() {
            return hours;
        }
        for (r, c) in melting {
            cheese[r][c] = false;
        }
        hours += 1;
    }
}

fn outside_air(cheese: &Board<bool>) -> Board<bool> {
    let (rows, cols) = (cheese.len(), cheese[0].len());
    let mut outside = vec![vec![false; cols]; rows];
    outside[0][0] = true;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some((r, c)) = queue.pop_front() {
        for (nr, nc) in neighbours(r, c) {
            if nr < rows && nc < cols && !cheese[nr][nc] && !outside[nr][nc] {
                outside[nr][nc] = true;
                queue.push_back((nr, nc));
            }
        }
    }
    outside
}
