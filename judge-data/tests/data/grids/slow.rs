//! Methods that are right but too slow, shown by counting their steps on a case that is judged.

use super::wrong::sudoku;
use super::{case, judged, numbers};

/// More simple steps than a processor takes in the time limit.
const HOPELESS: u64 = 3_000_000_000;

fn answer(problem: &str, name: &str) -> u64 {
    case(problem, name).expected().trim().parse().unwrap()
}

#[test]
fn tomatoes_scanned_once_a_day() {
    assert!(answer("p7576", "hard-maze") * 1_000_000 > HOPELESS);
}

#[test]
fn tomatoes_searched_from_each_source_in_turn() {
    let input = case("p7576", "hard-many-sources").input();
    let count = |pattern| input.matches(pattern).count() as u64;
    // Nine cells in ten hold a tomato, so each search covers most of them.
    assert!(count(" 1") * count(" 0") / 2 > HOPELESS);
}

#[test]
fn tomatoes_marked_on_leaving_the_queue() {
    // A cell is then queued once for each shortest route to it, and the box is open.
    let input = case("p7576", "hard-open-one-source").input();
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
    for shared in judged("p1987") {
        let name = shared.case.name();
        let rows = Vec::from_iter(shared.input().lines().skip(1).map(str::as_bytes));
        let least = if name.starts_with("hard-diagonals") { 8_000_000 } else { 1 };
        assert!((least..10_000_000).contains(&walks(&rows, 0, 0, 0)), "{name}");
    }
}

#[test]
fn the_whole_map_scanned_for_each_union() {
    // Nearly every country is a union of its own, every day.
    let cells = numbers(case("p16234", "hard-500-days").input()).len() as u64 - 3;
    assert!(answer("p16234", "hard-500-days") * cells * cells > HOPELESS);
}

#[test]
fn the_most_days_are_reached_on_a_map_that_python_is_judged_on() {
    assert_eq!(answer("p16234", "most-days-on-a-small-map"), 2000);
}

/// A million guesses take Python about 2 of its 5 seconds with tables of the digits in use, and
/// more than all 5 if it scans the board for each digit.
#[test]
fn sudoku_boards_punish_one_method_each_and_spare_the_usual_ones_in_python() {
    for shared in judged("p2580") {
        let (name, board) = (shared.case.name(), numbers(shared.input()));
        let in_order = sudoku::guesses(&board, false, 1_300_000);
        let by_fewest = sudoku::guesses(&board, true, 20_000);
        assert!(in_order < 1_300_000 && by_fewest < 20_000, "{name}");
        assert_eq!(in_order > 1_000_000, name == "hard-longest-backtracking", "{name}: {in_order}");
        assert_eq!(by_fewest > 10_000, name == "hard-against-fewest-candidates", "{name}");
    }
}
