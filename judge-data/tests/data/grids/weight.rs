//! The cases that other people's programs are judged on let the usual method pass, and fail the
//! usual slow one. Steps are counted, since times depend on the machine.

use super::{case, cases_of, numbers, texts};

/// More simple steps than a processor takes in the time limit.
const HOPELESS: u64 = 3_000_000_000;

/// The name and input of each.
fn judged(problem: &str) -> impl Iterator<Item = (String, String)> {
    let cases = cases_of(problem).filter(|case| !case.is_beyond());
    cases.map(|case| (case.name().to_owned(), texts(&case).0))
}

fn answer(problem: &str, name: &str) -> u64 {
    case(problem, name).1.trim().parse().unwrap()
}

#[test]
fn tomatoes_scanned_once_a_day() {
    assert!(answer("p7576", "hard-maze") * 1_000_000 > HOPELESS);
}

#[test]
fn tomatoes_searched_from_each_source_in_turn() {
    let input = &case("p7576", "hard-many-sources").0;
    let count = |pattern| input.matches(pattern).count() as u64;
    // Nine cells in ten hold a tomato, so each search covers most of them.
    assert!(count(" 1") * count(" 0") / 2 > HOPELESS);
}

#[test]
fn tomatoes_marked_on_leaving_the_queue() {
    // A cell is then queued once for each shortest route to it, and the box is open.
    let input = &case("p7576", "hard-open-one-source").0;
    assert!(input.starts_with("1000 1000\n1 0") && !input.contains('-'));
    let routes_to_row_and_column_20 = (1..=20).fold(1, |routes, k| routes * (20 + k) / k);
    assert!(routes_to_row_and_column_20 > HOPELESS);
}

/// The calls that plain backtracking makes on a board of 1987, from a cell on.
fn walks(rows: &[&[u8]], r: usize, c: usize, used: u32) -> u64 {
    if r >= rows.len() || c >= rows[r].len() || used >> (rows[r][c] - b'A') & 1 == 1 {
        return 0;
    }
    let used = used | 1 << (rows[r][c] - b'A');
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    let vertical = walks(rows, up, c, used) + walks(rows, r + 1, c, used);
    1 + vertical + walks(rows, r, left, used) + walks(rows, r, c + 1, used)
}

/// PyPy makes about 3 million of these calls a second, and has 8 seconds. A queue that keeps
/// repeats holds half of the walks at once, which is too much for Python's memory.
#[test]
fn alphabet_boards_let_plain_backtracking_pass_with_room_to_spare() {
    for (name, input) in judged("p1987") {
        let rows = Vec::from_iter(input.lines().skip(1).map(str::as_bytes));
        let least = if name.starts_with("hard-diagonals") { 8_000_000 } else { 1 };
        assert!((least..10_000_000).contains(&walks(&rows, 0, 0, 0)), "{name}");
    }
}

#[test]
fn the_whole_map_scanned_for_each_union() {
    // Nearly every country is a union of its own, every day.
    let cells = numbers(&case("p16234", "hard-500-days").0).len() as u64 - 3;
    assert!(answer("p16234", "hard-500-days") * cells * cells > HOPELESS);
}

#[test]
fn the_most_days_are_reached_on_a_map_that_python_is_judged_on() {
    assert_eq!(answer("p16234", "most-days-on-a-small-map"), 2000);
}

/// How many digits backtracking places, in reading order or in the cell with the fewest candidates.
fn guesses(board: &[i32], fewest_first: bool) -> u64 {
    fn units(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }
    fn with(mut held: [u16; 27], cell: usize, digit: i32) -> [u16; 27] {
        units(cell).into_iter().for_each(|unit| held[unit] |= 1 << digit);
        held
    }
    fn fill(blanks: &[usize], held: [u16; 27], fewest_first: bool, placed: &mut u64) -> bool {
        let free = |cell| units(cell).iter().fold(0x3FE, |free, &unit| free & !held[unit]);
        let looked_at = blanks.iter().take(if fewest_first { 81 } else { 1 }).enumerate();
        let Some((at, &cell)) = looked_at.min_by_key(|(_, &cell)| free(cell).count_ones()) else {
            return true;
        };
        let (rest, digits) = ([&blanks[..at], &blanks[at + 1..]].concat(), free(cell));
        (1..=9).filter(|digit| digits >> digit & 1 == 1).any(|digit| {
            *placed += 1;
            fill(&rest, with(held, cell, digit), fewest_first, placed)
        })
    }
    let held = (0..81).fold([0; 27], |held, cell| with(held, cell, board[cell]));
    let mut placed = 0;
    fill(
        &Vec::from_iter((0..81).filter(|&cell| board[cell] == 0)),
        held,
        fewest_first,
        &mut placed,
    );
    placed
}

/// A million guesses take Python about 2 of its 5 seconds with tables of the digits in use, and
/// more than all 5 if it scans the board for each digit.
#[test]
fn sudoku_boards_punish_one_method_each_and_spare_the_usual_ones_in_python() {
    for (name, input) in judged("p2580") {
        let board = numbers(&input);
        let in_order = guesses(&board, false);
        let by_fewest = guesses(&board, true);
        assert!(in_order < 1_300_000 && by_fewest < 20_000, "{name}");
        assert_eq!(in_order > 1_000_000, name == "hard-longest-backtracking", "{name}: {in_order}");
        assert_eq!(by_fewest > 10_000, name == "hard-against-fewest-candidates", "{name}");
    }
}
