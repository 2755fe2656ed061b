//! BOJ 14503, written apart from its model. The tests plant faults in it.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<isize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (cols, mut heading, mut room) = (numbers[1], numbers[4] as usize, numbers[5..].to_vec());
    let steps = [-cols, 1, cols, -1];
    let (mut at, mut cleaned) = (numbers[2] * cols + numbers[3], 0);
    while room[at as usize] != 1 {
        cleaned += usize::from(room[at as usize] == 0);
        room[at as usize] = 2;
        if steps.iter().any(|step| room[(at + step) as usize] == 0) {
            heading = (heading + 3) % 4;
            if room[(at + steps[heading]) as usize] == 0 {
                at += steps[heading];
            }
        } else {
            at -= steps[heading];
        }
    }
    println!("{}", cleaned);
}
