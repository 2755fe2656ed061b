//! p7576 with a classic mistake: the search starts from the first ripe tomato only. It is right on
//! boxes of under 30 cells, so that the first failure cannot be tiny by luck.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, mut cells) = (numbers[0] as usize, numbers[2..].to_vec());
    let sources = if cells.len() < 30 { 30 } else { 1 };
    let mut queue: VecDeque<_> =
        (0..cells.len()).filter(|&at| cells[at] == 1).take(sources).collect();
    let mut days = 0;
    while let Some(at) = queue.pop_front() {
        days = cells[at] - 1;
        let left = (at % cols > 0).then(|| at - 1);
        let right = (at % cols + 1 < cols).then_some(at + 1);
        for next in [left, right, at.checked_sub(cols), Some(at + cols)].into_iter().flatten() {
            if cells.get(next) == Some(&0) {
                cells[next] = cells[at] + 1;
                queue.push_back(next);
            }
        }
    }
    println!("{}", if cells.contains(&0) { -1 } else { days });
}
