//! BOJ 2206 with one visited mark for each cell. It tries walls before floor.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let map = Vec::from_iter(text.lines().skip(1).map(str::as_bytes));
    let mut distance = vec![vec![-1; map[0].len()]; map.len()];
    distance[0][0] = 1;
    let mut queue = std::collections::VecDeque::from([(0_usize, 0_usize, false)]);
    while let Some((row, col, has_broken)) = queue.pop_front() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for &kind in &b"10"[usize::from(has_broken)..] {
            for (y, x) in [(row + 1, col), (row, col + 1), (up, col), (row, left)] {
                if map.get(y).and_then(|line| line.get(x)) == Some(&kind) && distance[y][x] < 0 {
                    distance[y][x] = distance[row][col] + 1;
                    queue.push_back((y, x, has_broken || kind == b'1'));
                }
            }
        }
    }
    println!("{}", distance[map.len() - 1][map[0].len() - 1]);
}
