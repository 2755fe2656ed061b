//! Cheese, Puyo Puyo, Population movement and Baby Shark, with faults.

use super::super::numbers;
use super::{cells, flood, letters, rows_of, Board, Cell, Fault};

pub fn cheese(input: &str, fault: &Fault) -> Option<String> {
    let values = numbers(input);
    let (rows, cols) = (values[0] as usize, values[1] as usize);
    let size = fault.or((rows, cols), "width and height swapped", (cols, rows));
    let mut sheet = rows_of(&values[2..], size.1);
    let around = fault.neighbours(size, 100);
    let sides = Fault::Only("").neighbours(size, 100);
    let (mut air, mut carried) = (vec![vec![false; size.1]; size.0], vec![vec![0; size.1]; size.0]);
    let mut hours = 0;
    while sheet.iter().any(|row| row.contains(&1)) {
        if hours == 0 || !fault.is("an opened hole is not flooded") {
            air.iter_mut().for_each(|row| row.fill(false));
            flood((0, 0), &mut air, &around, |_, (r, c)| sheet[r][c] == 0);
        }
        if fault.is("a hole counts as air") {
            cells(size).for_each(|(r, c)| air[r][c] = sheet[r][c] == 0);
        }
        let mut melted = Vec::new();
        for (r, c) in cells(size).filter(|&(r, c)| sheet[r][c] == 1) {
            let count =
                |open: &dyn Fn(&Cell) -> bool| sides((r, c)).into_iter().filter(open).count();
            let mut open = count(&|&(r, c)| air[r][c]);
            if open > 0 && fault.is("a hole counts as the second side") {
                open = count(&|&(r, c)| sheet[r][c] == 0);
            }
            carried[r][c] = open + fault.or(0, "sides carried over", carried[r][c]);
            let melts = fault.or(2..=99, "one side is enough", 1..=99);
            let melts = fault.or(melts, "exactly two sides", 2..=2);
            if fault.or(melts, "four sides do not melt", 2..=3).contains(&carried[r][c]) {
                melted.push((r, c));
                air[r][c] = fault.is("melts in place");
            }
        }
        if melted.is_empty() {
            return None;
        }
        melted.truncate(fault.or(usize::MAX, "room for 400 melting cells", 400));
        melted.into_iter().for_each(|(r, c)| (sheet[r][c], air[r][c]) = (0, true));
        hours += 1;
    }
    let hours = fault.or(hours, "at most 50 hours", hours.min(50));
    Some(fault.or(hours, "the quiet hour is counted", hours + 1).to_string())
}

const GAP: i32 = b'.' as i32;

fn fall(field: &mut Board, fault: &Fault) {
    let top = fault.or(0, "the top row does not fall", 1);
    for c in 0..fault.or(6, "the last column does not fall", 5) {
        let mut column = Vec::from_iter(field[top..].iter().map(|row| row[c]));
        let lowest_gap = column.iter().rposition(|&puyo| puyo == GAP).unwrap_or(0);
        if fault.is("puyos fall one cell only") {
            column[..=lowest_gap].rotate_right(1);
        } else if fault.is("only one gap in a column closes") {
            let above = column[..lowest_gap].iter().rposition(|&puyo| puyo != GAP);
            column[..=lowest_gap].rotate_right(above.map_or(0, |above| lowest_gap - above));
        } else {
            if fault.is("falling reverses a column") {
                column.reverse();
            }
            column.sort_by_key(|&puyo| puyo != GAP);
        }
        field[top..].iter_mut().zip(column).for_each(|(row, puyo)| row[c] = puyo);
    }
}

pub fn puyo(input: &str, fault: &Fault) -> Option<String> {
    let mut field = letters(input, 0);
    let around = fault.neighbours((12, 6), 12);
    let (mut seen, mut chains) = (vec![vec![false; 6]; 12], 0);
    loop {
        if !fault.is("marks kept between rounds") {
            seen = vec![vec![false; 6]; 12];
        }
        let mut groups = 0;
        for (r, c) in cells((12, 6)) {
            let colour = field[r][c];
            if seen[r][c] || colour == GAP || (colour == i32::from(b'P') && fault.is("no purple")) {
                continue;
            }
            let mut group = flood((r, c), &mut seen, &around, |_, (r, c)| field[r][c] == colour);
            let size = fault.or(group.len(), "depth taken for size", group.last()?.1 + 1);
            let pops = fault.or(4..=72, "three are enough", 3..=72);
            let pops = fault.or(pops, "five are needed", 5..=72);
            if fault.or(pops, "exactly four", 4..=4).contains(&size) {
                group.truncate(fault.or(72, "only four of a group pop", 4));
                group.iter().for_each(|&((r, c), _)| field[r][c] = GAP);
                groups += 1;
                if fault.is("falls after each group") {
                    fall(&mut field, fault);
                } else if fault.is("one group a round") {
                    break;
                }
            }
        }
        if groups == 0 || chains == fault.or(99, "at most 12 chains", 12) {
            return Some(fault.or(chains, "at least one chain", chains.max(1)).to_string());
        }
        chains += fault.or(1, "each group is a chain", groups);
        fall(&mut field, fault);
    }
}

pub fn population(input: &str, fault: &Fault) -> Option<String> {
    let values = numbers(input);
    let (n, low, high) = (values[0] as usize, values[1], values[2]);
    let open = fault.or(low, "L excluded", low + 1)..=fault.or(high, "R excluded", high - 1);
    let open = fault.or(open, "R ignored", low..=100);
    let mut people = rows_of(&values[3..], n);
    let around = fault.neighbours((n, n), 50);
    let (signed, closes) =
        (fault.is("no absolute value"), fault.is("one closed border shuts a country out"));
    let (in_place, to_start) =
        (fault.is("averaged while the day goes on"), fault.is("compared with the first country"));
    let mut count = 0;
    for _ in 0..fault.or(2001, "at most 300 days", 300) {
        let (mut morning, mut seen, mut unions) = (people.clone(), vec![vec![false; n]; n], 0);
        let mut shut = seen.clone();
        for start in cells((n, n)) {
            if seen[start.0][start.1] {
                continue;
            }
            let union = flood(start, &mut seen, &around, |from, (r, c)| {
                let from = if to_start { start } else { from };
                let gap = morning[from.0][from.1] - morning[r][c];
                let opens = open.contains(&if signed { gap } else { gap.abs() }) && !shut[r][c];
                shut[r][c] = closes && !opens;
                opens && (morning[r][c] > 0 || !fault.is("0 is taken for no country"))
            });
            if union.len() == 1 || (union.len() == 2 && fault.is("pairs are ignored")) {
                continue;
            }
            let size = union.len() as i32;
            let total: i32 = union.iter().map(|&((r, c), _)| morning[r][c]).sum();
            let total = fault.or(total, "total in 16 bits", i32::from(total as u16));
            let total = fault.or(total, "average rounded to nearest", total + size / 2);
            let total = fault.or(total, "average rounded up", total + size - 1);
            let skipped = usize::from(fault.is("the first country keeps its people"));
            union[skipped..].iter().for_each(|&((r, c), _)| people[r][c] = total / size);
            unions += 1;
            if in_place {
                (morning, seen) = (people.clone(), vec![vec![false; n]; n]);
            } else if fault.is("one union a day") {
                break;
            }
        }
        if unions == 0 {
            return Some(fault.or(count, "the quiet day is counted", count + 1).to_string());
        }
        count += fault.or(1, "unions counted instead of days", unions);
    }
    None
}

pub fn shark(input: &str, fault: &Fault) -> Option<String> {
    let values = numbers(input);
    let n = values[0] as usize;
    let mut sea = rows_of(&values[1..], n);
    let around = fault.neighbours((n, n), 20);
    let mut shark = cells((n, n)).find(|&(r, c)| sea[r][c] == 9)?;
    let home = shark;
    sea[home.0][home.1] = fault.or(0, "the 9 stays", 9);
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    loop {
        let widest = fault.or(size, "equal fish block the way", size - 1);
        let widest = fault.or(widest, "larger fish do not block", 9);
        let mut seen = vec![vec![false; n]; n];
        let mut meals = flood(shark, &mut seen, &around, |_, (r, c)| sea[r][c] <= widest);
        let manhattan = |(r, c): Cell| r.abs_diff(shark.0) + c.abs_diff(shark.1);
        if fault.is("walled-off fish are eaten") {
            meals.extend(cells((n, n)).filter(|&(r, c)| !seen[r][c]).map(|at| (at, manhattan(at))));
        }
        let food = fault.or(1..size, "equal fish are food", 1..size + 1);
        let food = fault.or(food, "fish of size 6 are never food", 1..size.min(6));
        let ghost = size > 9 && fault.is("the 9 is swum through but eaten at size 10");
        if ghost && sea[home.0][home.1] == 0 && eaten == 0 && size == 10 {
            sea[home.0][home.1] = 9;
        }
        let reach = fault.or(usize::MAX, "no swim is longer than 40", 40);
        meals.retain(|&((r, c), distance)| food.contains(&sea[r][c]) && distance <= reach);
        let order = |&(at @ (r, c), distance): &(Cell, usize)| {
            let tie = fault.or(at, "the first fish found wins a tie", (0, 0));
            let tie = fault.or(tie, "leftmost before topmost", (c, r));
            let tie = fault.or(tie, "rightmost wins a tie", (r, n - c));
            let tie = fault.or(tie, "lowest wins a tie", (n - r, c));
            let tie = fault.or(tie, "ties by row * 10 + column", (r * 10 + c, 0));
            let tie = fault.or(tie, "smallest fish wins a tie", (sea[r][c] as usize, r * n + c));
            (fault.or(distance, "chosen by Manhattan distance", manhattan(at)), tie)
        };
        let Some((meal, distance)) = meals.into_iter().min_by_key(order) else {
            return Some(fault.or(seconds, "seconds in 8 bits", seconds % 256).to_string());
        };
        seconds += fault.or(distance, "timed by Manhattan distance", manhattan(meal));
        eaten += fault.or(1, "a meal counts as its size", sea[meal.0][meal.1]);
        (shark, sea[meal.0][meal.1]) = (fault.or(meal, "the shark stays at home", home), 0);
        let needed = fault.or(size, "grows one meal late", size + 1);
        if eaten >= fault.or(needed, "grows every two meals", 2) {
            size = fault.or(size + 1, "stops growing at 6", (size + 1).min(6));
            eaten = fault.or(0, "meals not counted afresh", eaten);
        }
    }
}
