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

#[test]
fn letters_kept_in_a_string_or_queued_without_removing_repeats() {
    // Counts the walks that only go right or down. Each is hashed, or takes 8 bytes of a queue.
    let rows = Vec::from_iter(case("p1987", "hard-diagonals").input().lines().skip(1));
    let mut walks = [[0_u64; 21]; 21];
    walks[0][1] = 1;
    for (r, c) in (0..400).map(|cell| (cell / 20, cell % 20)).filter(|(r, c)| r + c < 26) {
        assert_eq!(usize::from(rows[r].as_bytes()[c] - b'A'), r + c);
        walks[r + 1][c + 1] = walks[r][c + 1] + walks[r + 1][c];
    }
    let longest: u64 = (7..=20).map(|r| walks[r][27 - r]).sum();
    assert!(8 * longest > 250 << 20, "{longest}");
}

#[test]
fn the_whole_map_scanned_for_each_union() {
    // Nearly every country is a union of its own, every day.
    let cells = numbers(case("p16234", "hard-500-days").input()).len() as u64 - 3;
    assert!(answer("p16234", "hard-500-days") * cells * cells > HOPELESS);
}

#[test]
fn sudoku_boards_punish_one_method_each_and_spare_the_usual_ones_in_python() {
    for shared in judged("p2580") {
        let (name, board) = (shared.case.name(), numbers(shared.input()));
        let in_order = sudoku::guesses(&board, false, 100_000);
        let by_fewest = sudoku::guesses(&board, true, 20_000);
        assert!(in_order < 100_000 && by_fewest < 20_000, "{name}");
        assert_eq!(in_order > 30_000, name == "hard-long-backtracking", "{name}: {in_order}");
        assert_eq!(by_fewest > 10_000, name == "hard-against-fewest-candidates", "{name}");
    }
}
