//! The CodeUp board exercises, with faults.

use super::super::numbers;
use super::{cells, printed, rows_of, Cell, Fault};

/// A count and that many points, from 0.
fn points(values: &[i32], fault: &Fault) -> Option<Vec<Cell>> {
    let point = |pair: &[i32]| (pair[0] as usize - 1, pair[1] as usize - 1);
    let mut points = Vec::from_iter(values[1..].chunks(2).map(point));
    points.truncate(fault.or(10, "room for nine points", 9));
    for point in &mut points {
        let (r, c) = *point;
        *point = fault.or(*point, "x and y swapped", (c, r));
        *point = fault.or(*point, "x used twice", (r, r));
        *point = fault.or(*point, "only the first digit of y", (r, if c > 8 { 0 } else { c }));
        if (r == 18 && fault.is("no row 19")) || (c == 18 && fault.is("no column 19")) {
            return None;
        }
    }
    Some(points)
}

pub fn stones(input: &str, fault: &Fault) -> Option<String> {
    let mut board = vec![vec![0; 19]; 19];
    for (r, c) in points(&numbers(input), fault)? {
        if fault.is("one stone a row") {
            board[r].fill(0);
        }
        board[r][c] = 1;
        if fault.is("mirrored too") {
            board[c][r] = 1;
        }
    }
    printed(&board)
}

pub fn flips(input: &str, fault: &Fault) -> Option<String> {
    let values = numbers(input);
    let start = rows_of(&values[..361], 19);
    let mut board = start.clone();
    let mut points = points(&values[361..], fault)?;
    if fault.is("a repeated point flips once") {
        points.dedup();
    }
    for (row, col) in points {
        let before = board[row][col];
        let span = fault.or(0, "the first cell is skipped", 1)
            ..fault.or(19, "the last cell is skipped", 18);
        for (r, c) in span.flat_map(|at| [(row, at), (at, col)]) {
            board[r][c] = 1 - fault.or(board[r][c], "flips from the first board", start[r][c]);
            board[r][c] = fault.or(board[r][c], "sets instead of flipping", 1);
        }
        board[row][col] = fault.or(board[row][col], "the crossing flips", 1 - before);
        board[row][col] = fault.or(board[row][col], "the crossing becomes 1", 1);
        board[row][col] =
            fault.or(board[row][col], "the crossing gets its first value", start[row][col]);
    }
    printed(&board)
}

pub fn life(input: &str, fault: &Fault) -> Option<String> {
    let mut old = rows_of(&numbers(input), 25);
    let mut new = old.clone();
    let sides = fault.neighbours((25, 25), 25);
    let (torus, no_corners) = (fault.is("the board is a torus"), fault.is("four neighbours"));
    for (r, c) in cells((25, 25)) {
        let corners =
            [(24, 24), (24, 26), (26, 24), (26, 26)].map(|(down, right)| (r + down, c + right));
        let on_board = |&(r, c): &Cell| torus || ((25..50).contains(&r) && (25..50).contains(&c));
        let corners = corners.into_iter().filter(on_board).filter(|_| !no_corners);
        let mut around: i32 = corners.chain(sides((r, c))).map(|(r, c)| old[r % 25][c % 25]).sum();
        around += fault.or(0, "a cell counts itself", old[r][c]);
        let lives = match (old[r][c], around) {
            (0, 3) => r % 24 + c % 24 > 0 || !fault.is("no birth in a corner"),
            (1, 2) => !fault.is("two neighbours are too few"),
            (1, 3) => !fault.is("three neighbours are too many"),
            (0, 2) => fault.is("born with two"),
            (0, 6) => fault.is("born with six"),
            (0, 8) => fault.is("born with eight"),
            (1, 0) => fault.is("a lone cell lives"),
            (1, 4) => fault.is("survives with four"),
            (1, 8) => fault.is("survives with eight"),
            _ => false,
        };
        if (r % 24 != 0 && c % 24 != 0) || !fault.is("the border never changes") {
            new[r][c] = i32::from(lives);
        }
        old[r][c] = fault.or(old[r][c], "updated in place", new[r][c]);
    }
    printed(&new)
}

pub fn bars(input: &str, fault: &Fault) -> Option<String> {
    let values = Vec::from_iter(numbers(input).into_iter().map(|value| value as usize));
    let (h, w) = (values[0], values[1]);
    let (rows, cols) = fault.or((h, w), "width and height swapped", (w, h));
    let mut board = vec![vec![0; fault.or(cols, "a square board", rows)]; rows];
    for bar in values[3..].chunks(4).take(fault.or(10, "room for nine bars", 9)) {
        let (row, col) = fault.or((bar[2], bar[3]), "x and y swapped", (bar[3], bar[2]));
        let down = fault.or(bar[1], "directions swapped", 1 - bar[1]);
        if fault.is("the statement's odd bounds enforced") && (row + h > 100 || col + w > 100) {
            continue;
        }
        for step in 0..fault.or(bar[0], "one cell short", bar[0] - 1) {
            let (r, c) = (row - 1 + step * down, col - 1 + step * (1 - down));
            if (r.max(c) == 99 && fault.is("array one too short"))
                || (c >= h && fault.is("columns clipped at the height"))
                || (r >= w && fault.is("rows clipped at the width"))
                || (*board.get(r)?.get(c)? == 1 && fault.is("a bar stops at another"))
            {
                break;
            }
            let cell = board[r][c];
            board[r][c] =
                fault.or(fault.or(1, "overlaps toggle", 1 - cell), "overlaps add up", cell + 1);
        }
    }
    printed(&board)
}

pub fn ant(input: &str, fault: &Fault) -> Option<String> {
    let mut board = rows_of(&numbers(input), 10);
    let (mut r, mut c) = (1, 1);
    let mut went_down = false;
    for step in 0..fault.or(15, "at most 14 cells", 14) {
        let fed = board[r][c] == 2 && !(step == 0 && fault.is("food at the start is missed"));
        board[r][c] = if fed { fault.or(9, "eaten food stays 2", 2) } else { 9 };
        if fed && !fault.is("walks on after food") {
            break;
        }
        let is_open = |cell| cell == 0 || (cell == 2 && !fault.is("food is a wall"));
        let right = is_open(board[r][c + 1]) && !(went_down && fault.is("never turns right again"));
        let down = is_open(board[r + 1][c]);
        let prefers_down =
            fault.is("down before right") || (board[r + 1][c] == 2 && fault.is("food below lures"));
        if right && !(down && prefers_down) {
            c += 1;
        } else if down {
            (r, went_down) = (r + 1, true);
        } else if fault.is("a dead end never ends")
            || ((r, c) == (8, 8) && fault.is("the far corner crashes"))
        {
            return None;
        } else {
            board[r][c] = fault.or(9, "a dead end is not marked", 0);
            board[r][c] =
                fault.or(board[r][c], "a boxed-in start is not marked", 9 * i32::from(step > 0));
            break;
        }
        if (r == 8 && fault.is("stops on the last row"))
            || (c == 8 && fault.is("stops on the last column"))
        {
            board[r][c] = 9;
            break;
        }
    }
    if fault.is("unreached food is cleared") {
        board.iter_mut().flatten().filter(|cell| **cell == 2).for_each(|cell| *cell = 0);
    }
    printed(&board)
}
