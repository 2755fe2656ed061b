//! BOJ 16236 with two mistakes: the 9 stays on the first cell, and the meals are never reset.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let (side, mut sea) = (numbers.next().unwrap(), Vec::from_iter(numbers));
    let mut at = sea.iter().position(|&cell| cell == 9).unwrap();
    let (mut size, mut meals, mut seconds) = (2, 0, 0);
    loop {
        let mut reached = vec![(0, at)];
        for next in 0.. {
            let Some(&(steps, from)) = reached.get(next) else { break };
            for to in 0..sea.len() {
                let gap = (to / side).abs_diff(from / side) + (to % side).abs_diff(from % side);
                if gap == 1 && sea[to] <= size && reached.iter().all(|it| it.1 != to) {
                    reached.push((steps + 1, to));
                }
            }
        }
        let food = reached[1..].iter().filter(|it| (1..size).contains(&sea[it.1])).min();
        let Some(&(steps, fish)) = food else { break };
        (sea[fish], at, seconds, meals) = (0, fish, seconds + steps, meals + 1);
        size += usize::from(meals == size);
    }
    println!("{seconds}");
}
