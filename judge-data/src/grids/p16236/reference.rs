//! BOJ 16236 as in an exam: before each meal, search the whole sea breadth first, then compare
//! every fish that can be eaten. O(fish × n²).

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

pub const SHARK: i32 = 9;

/// The seconds to each cell, if the shark can get there.
pub type Distances = Board<Option<usize>>;

/// The seconds until the shark stops. `watch` is only for the replay.
pub fn seconds(
    mut sea: Board<i32>,
    mut shark: (usize, usize),
    mut watch: impl FnMut(&Distances, (usize, usize), i32),
) -> usize {
    sea[shark.0][shark.1] = 0; // Left there, the 9 would be a wall, and later a meal.
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    loop {
        let distances = distances(&sea, shark, size);
        let mut meals = Vec::new();
        for (r, row) in sea.iter().enumerate() {
            for (c, &fish) in row.iter().enumerate() {
                if 0 < fish && fish < size {
                    meals.extend(distances[r][c].map(|distance| (distance, r, c)));
                }
            }
        }
        // Tuples compare in order: the nearest, then the topmost, then the leftmost.
        let Some(&(distance, r, c)) = meals.iter().min() else { return seconds };

        seconds += distance;
        shark = (r, c);
        sea[r][c] = 0;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
        watch(&distances, shark, size);
    }
}

fn distances(sea: &Board<i32>, shark: (usize, usize), size: i32) -> Distances {
    let n = sea.len();
    let mut distances = vec![vec![None; n]; n];
    distances[shark.0][shark.1] = Some(0);
    let mut queue = VecDeque::from([(shark, 0)]);
    while let Some(((r, c), distance)) = queue.pop_front() {
        for (nr, nc) in neighbours(r, c) {
            if nr < n && nc < n && distances[nr][nc].is_none() && sea[nr][nc] <= size {
                distances[nr][nc] = Some(distance + 1);
                queue.push_back(((nr, nc), distance + 1));
            }
        }
    }
    distances
}
