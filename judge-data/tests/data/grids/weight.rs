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

/// A board of numbers that follows a header of so many others.
struct Board {
    cells: Vec<i32>,
    cols: usize,
}

impl Board {
    /// The header starts with the width.
    fn of(problem: &str, name: &str, header: usize) -> Self {
        let numbers = numbers(&case(problem, name).0);
        Self { cells: numbers[header..].to_vec(), cols: numbers[0] as usize }
    }

    fn all(&self, value: i32) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == value).collect()
    }

    fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (cols, col) = (self.cols, cell % self.cols);
        let sides = [
            cell.checked_sub(cols),
            (cell + cols < self.cells.len()).then_some(cell + cols),
            (col > 0).then(|| cell - 1),
            (col + 1 < cols).then_some(cell + 1),
        ];
        sides.into_iter().flatten()
    }

    /// The cells that a BFS takes from its queue, in order. `seen` keeps its marks.
    fn search(
        &self,
        start: usize,
        seen: &mut [bool],
        can_step: impl Fn(i32, i32) -> bool,
    ) -> Vec<usize> {
        let (mut queue, mut taken) = (vec![start], 0);
        seen[start] = true;
        while let Some(&from) = queue.get(taken) {
            taken += 1;
            for to in self.beside(from) {
                if !seen[to] && can_step(self.cells[from], self.cells[to]) {
                    seen[to] = true;
                    queue.push(to);
                }
            }
        }
        queue
    }

    fn unseen(&self) -> Vec<bool> {
        vec![false; self.cells.len()]
    }
}

#[test]
fn tomatoes_scanned_once_a_day() {
    let cells = Board::of("p7576", "hard-maze", 2).cells.len() as u64;
    assert!(answer("p7576", "hard-maze") * cells > HOPELESS);
}

#[test]
fn tomatoes_searched_from_each_source_in_turn() {
    let board = Board::of("p7576", "hard-many-sources", 2);
    let (mut seen, mut steps) = (board.unseen(), 0);
    for source in board.all(1) {
        if !seen[source] {
            // Every source in this region searches all of it.
            let region = board.search(source, &mut seen, |_, to| to != -1);
            let sources = region.iter().filter(|&&cell| board.cells[cell] == 1).count();
            steps += sources as u64 * region.len() as u64;
        }
    }
    assert!(steps > HOPELESS, "{steps}");
}

#[test]
fn tomatoes_marked_on_leaving_the_queue() {
    let board = Board::of("p7576", "hard-open-one-source", 2);
    let source = board.all(1)[0];
    // Each copy of a cell in the queue adds a copy of every neighbour that has not left it yet.
    let (mut copies, mut has_left) = (vec![0_u64; board.cells.len()], board.unseen());
    copies[source] = 1;
    for cell in board.search(source, &mut board.unseen(), |_, to| to == 0) {
        has_left[cell] = true;
        for next in board.beside(cell).filter(|&next| board.cells[next] == 0 && !has_left[next]) {
            copies[next] = copies[next].saturating_add(copies[cell]);
        }
    }
    assert!(copies.into_iter().fold(0, u64::saturating_add) > HOPELESS);
}

/// C++ takes about 100 million cells a second from a queue, and has one second.
#[test]
fn a_search_from_each_house_for_each_choice_of_shops() {
    let city = Board::of("p15686", "hard-far-corners", 2);
    let keep = numbers(&case("p15686", "hard-far-corners").0)[1] as u32;
    let choices = (0_u32..1 << city.all(2).len()).filter(|set| set.count_ones() == keep).count();
    // No choice lets a search stop before the nearest of all the shops.
    let until_a_shop = |house| {
        let order = city.search(house, &mut city.unseen(), |_, _| true);
        order.iter().take_while(|&&cell| city.cells[cell] != 2).count()
    };
    let steps = choices * city.all(1).into_iter().map(until_a_shop).sum::<usize>();
    assert!(steps > 300_000_000, "{steps}");
}

/// The routes, finished or not, of a pipe in 17070 whose head came to `cell` by a step of `came`.
fn pipe_routes(house: &Board, cell: usize, came: usize) -> u64 {
    let (right, down) = (1, house.cols);
    let is_clear = |step| house.cells.get(cell + step) == Some(&0);
    let (to_right, below) = (cell % house.cols + 1 < house.cols && is_clear(right), is_clear(down));
    let steps = [
        (right, to_right && came != down),
        (down, below && came != right),
        (right + down, to_right && below && is_clear(right + down)),
    ];
    let allowed = steps.into_iter().filter(|&(_, is_allowed)| is_allowed);
    1 + allowed.map(|(step, _)| pipe_routes(house, cell + step, step)).sum::<u64>()
}

/// PyPy has one second, in which it takes under 10 million routes from a queue.
#[test]
fn every_route_of_a_pipe_is_queued() {
    let routes = pipe_routes(&Board::of("p17070", "heavy-dead-ends", 1), 1, 1);
    assert!(routes > 10_000_000, "{routes}");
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

/// An accepted program makes about 7 million of these calls a second in PyPy, which has 8 seconds.
/// A queue that keeps repeats holds half of the walks at once, too much for Python's memory.
#[test]
fn alphabet_boards_let_plain_backtracking_pass_with_room_to_spare() {
    for (name, input) in judged("p1987") {
        let rows = Vec::from_iter(input.lines().skip(1).map(str::as_bytes));
        let least = if name.starts_with("hard-diagonals") { 8_000_000 } else { 1 };
        assert!((least..20_000_000).contains(&walks(&rows, 0, 0, 0)), "{name}");
    }
}

#[test]
fn the_whole_map_scanned_for_each_union() {
    let gaps = &numbers(&case("p16234", "hard-500-days").0)[1..3];
    let is_open = |from: i32, to: i32| (gaps[0]..=gaps[1]).contains(&(from - to).abs());
    let (mut map, mut steps) = (Board::of("p16234", "hard-500-days", 3), 0);
    for _ in 0..answer("p16234", "hard-500-days") {
        let mut seen = map.unseen();
        for country in 0..seen.len() {
            if !seen[country] {
                let union = map.search(country, &mut seen, is_open);
                let people: i32 = union.iter().map(|&cell| map.cells[cell]).sum();
                union.iter().for_each(|&cell| map.cells[cell] = people / union.len() as i32);
                steps += seen.len() as u64;
            }
        }
    }
    assert!(steps > HOPELESS, "{steps}");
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
