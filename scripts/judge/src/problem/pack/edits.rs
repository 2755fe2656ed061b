//! Smaller versions of an input whose format is not known. A validator must tell which are valid.
//!
//! Formats state how much follows, so each cut is also tried with a number before it lowered.

use std::iter;
use std::ops::Range;
use std::rc::Rc;

/// Up to this many lines or items, a cut of any width is tried at any place.
const FEW: usize = 14;
/// How many numbers at the start of a line may be counts.
const COUNTS_IN_A_LINE: usize = 4;

/// The words of each line.
type Table = Vec<Vec<String>>;

/// What to take out. A line of one word loses characters, and any other loses words.
#[derive(Clone, Default)]
struct Cut {
    lines: Range<usize>,
    /// The lines that lose `columns`.
    block: Range<usize>,
    columns: Range<usize>,
}

/// Inputs that are shorter than `input`, or as long and earlier in order. The boldest come first.
pub fn smaller(input: &str) -> impl Iterator<Item = Vec<u8>> {
    let words = |line: &str| line.split(' ').map(str::to_owned).collect();
    let table: Rc<Table> = Rc::new(input.lines().map(words).collect());
    let shared = Rc::clone(&table);
    let shorter = cuts(&table).flat_map(move |cut| cut.results(&shared));
    let original = input.to_owned();
    shorter.chain(lowered(table)).map(|table| text(&table)).filter_map(move |text| {
        ((text.len(), &text) < (original.len(), &original)).then_some(text.into_bytes())
    })
}

fn text(table: &Table) -> String {
    table.iter().map(|line| line.join(" ") + "\n").collect()
}

/// How many words a line has, or how many characters if it is one word.
fn width(line: &[String]) -> usize {
    match line {
        [word] => word.chars().count(),
        _ => line.len(),
    }
}

/// Parts of `0..len`, the widest first.
fn gaps(len: usize) -> impl Iterator<Item = Range<usize>> {
    let narrower = move |&width: &usize| if len <= FEW { width - 1 } else { width / 2 };
    let widths = iter::successors(Some(len), move |width| (*width > 1).then(|| narrower(width)));
    widths.filter(|&width| width > 0).flat_map(move |width| {
        // A short record may start on any line.
        let step = if len <= FEW || width <= 3 { 1 } else { width };
        (0..=len - width).rev().step_by(step).map(move |start| start..start + width)
    })
}

/// The rows and columns of a square; then lines; then columns, of a block and of single lines.
fn cuts(table: &Rc<Table>) -> impl Iterator<Item = Cut> {
    let mut blocks = Vec::new();
    let mut start = 0;
    for run in table.chunk_by(|a, b| (a.len(), width(a)) == (b.len(), width(b))) {
        let (end, width) = (start + run.len(), width(&run[0]));
        // The first line may be a header that only happens to be as wide.
        blocks.extend([start..end, start + 1..end].map(|block| (block, width)));
        start = end;
    }
    blocks.retain(|(block, width)| block.len() > 1 && *width > 1);
    let squares = blocks.clone().into_iter().filter(|(block, width)| block.len() == *width);
    let squares = squares.flat_map(|(block, width)| {
        gaps(width).map(move |columns| {
            let lines = block.start + columns.start..block.start + columns.end;
            Cut { lines, block: block.clone(), columns }
        })
    });
    blocks.extend(table.iter().enumerate().map(|(at, line)| (at..at + 1, width(line))));
    let columns = blocks.into_iter().flat_map(|(block, width)| {
        let gaps = gaps(width).filter(move |columns| columns.len() < width);
        gaps.map(move |columns| Cut { block: block.clone(), columns, ..Cut::default() })
    });
    let lines = gaps(table.len()).chain(records(table));
    squares.chain(lines.map(|lines| Cut { lines, ..Cut::default() })).chain(columns)
}

/// Each line that may say how many lines follow, together with those. It may be one test of many.
fn records(table: &Table) -> Vec<Range<usize>> {
    let announced = table.iter().enumerate().rev().flat_map(|(at, line)| {
        let counts = line.iter().filter(|_| line.len() <= COUNTS_IN_A_LINE);
        counts.filter_map(move |count| Some(at..at + 1 + count.parse::<u16>().ok()? as usize))
    });
    announced.filter(|lines| lines.end <= table.len()).collect()
}

impl Cut {
    /// `table` after this cut: with each count that may go with it lowered, and as it is.
    fn results(self, table: &Rc<Table>) -> impl Iterator<Item = Table> {
        let (first, lost) = match self.block.is_empty() {
            true => (self.lines.start, self.lines.len()),
            false => (self.block.start, self.columns.len()),
        };
        let is_like_first = |at: &usize| table[*at].len() == table[first].len();
        let header = (0..first).rev().find(|at| !is_like_first(at));
        let mut headers = vec![0, 1, first.saturating_sub(1), header.unwrap_or(0)];
        headers.extend((!self.block.is_empty()).then_some(first));
        headers.retain(|&at| at <= first && !self.lines.contains(&at));
        headers.sort_unstable();
        headers.dedup();

        let mut counts = Vec::new();
        for line in headers {
            for (at, word) in table[line].iter().enumerate().take(COUNTS_IN_A_LINE) {
                let Ok(count) = word.parse::<usize>() else { continue };
                // Several lines may be one record, or all the tests but one.
                let records = [count.wrapping_sub(1), 1].into_iter();
                let records = records.filter(|_| self.block.is_empty() && lost > 1);
                let lower = iter::once(count.wrapping_sub(lost)).chain(records);
                counts.extend(lower.filter(|&lower| lower < count).map(|lower| (line, at, lower)));
            }
        }
        let table = Rc::clone(table);
        counts.into_iter().map(Some).chain([None]).map(move |count| self.apply(&table, count))
    }

    fn apply(&self, table: &Table, count: Option<(usize, usize, usize)>) -> Table {
        let kept = table.iter().enumerate().filter(|(at, _)| !self.lines.contains(at));
        let edited = kept.map(|(at, line)| {
            let mut line = line.clone();
            if let Some((_, word, lower)) = count.filter(|count| count.0 == at) {
                line[word] = lower.to_string();
            }
            match &mut line[..] {
                _ if !self.block.contains(&at) => {}
                [word] => {
                    let stays = |(at, _): &(usize, char)| !self.columns.contains(at);
                    *word = word.chars().enumerate().filter(stays).map(|(_, c)| c).collect();
                }
                _ => _ = line.drain(self.columns.clone()),
            }
            line
        });
        edited.collect()
    }
}

/// `table` with numbers nearer to 0: those of each part of its words together, down to one alone.
fn lowered(table: Rc<Table>) -> impl Iterator<Item = Table> {
    const WAYS: [fn(i128) -> i128; 6] =
        [|_| 0, |_| 1, |n| n / 10, |n| n / 2, |n| n - n / 8, |n| n - n.signum()];
    let words = table.iter().map(Vec::len).sum();
    let tries = gaps(words).flat_map(|gap| WAYS.map(|way| (gap.clone(), way)));
    tries.map(move |(gap, way)| {
        let mut table = Table::clone(&table);
        for word in table.iter_mut().flatten().take(gap.end).skip(gap.start) {
            // With a leading zero it is a row of digits.
            let number = word.parse::<i128>().ok().filter(|number| number.to_string() == *word);
            if let Some(number) = number.filter(|&number| number != 0) {
                *word = way(number).to_string();
            }
        }
        table
    })
}

#[cfg(test)]
mod tests {
    use super::smaller;

    /// Shrinks `input` for as long as `keeps` holds for its lines of numbers.
    fn shrunk(input: &str, keeps: impl Fn(&[Vec<usize>]) -> bool) -> String {
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
        let keeps = |text: &String| {
            let lines: Option<Vec<Vec<usize>>> = text.lines().map(numbers).collect();
            lines.is_some_and(|lines| lines.len() > 1 && keeps(&lines))
        };
        let next = |text: &String| smaller(text).flat_map(String::from_utf8).find(keeps);
        std::iter::successors(Some(input.to_owned()), next).last().unwrap()
    }

    #[test]
    fn a_list_loses_items_together_with_its_count() {
        let keeps = |it: &[Vec<usize>]| it[0] == [it[1].len()] && it[1].iter().any(|&n| n > 76);
        assert_eq!(shrunk("6\n12 5 980 3 44 7\n", keeps), "1\n77\n");
    }

    #[test]
    fn a_square_loses_rows_and_columns_together() {
        let keeps = |it: &[Vec<usize>]| {
            let is_square =
                it[0] == [it.len() - 1] && it[1..].iter().all(|row| it[0] == [row.len()]);
            is_square && it[1..].concat().contains(&7)
        };
        assert_eq!(shrunk("3\n1 2 3\n4 7 6\n5 8 9\n", keeps), "1\n7\n");
    }

    #[test]
    fn tests_of_several_lines_go_whole() {
        let keeps = |it: &[Vec<usize>]| {
            let fits = |test: &[Vec<usize>]| test.len() == 2 && test[0] == [test[1].len()];
            it[0] == [it.len() / 2] && it[1..].chunks(2).all(fits) && it.concat().contains(&9)
        };
        assert_eq!(shrunk("3\n2\n1 2\n3\n4 9 6\n1\n5\n", keeps), "1\n1\n9\n");
    }

    #[test]
    fn tests_that_cannot_get_shorter_go_whole_from_a_long_input() {
        let keeps = |it: &[Vec<usize>]| {
            let fits = |test: &[Vec<usize>]| test.len() == 7 && test[0] == [6];
            it[0] == [it.len() / 7] && it[1..].chunks(7).all(fits) && it.concat().contains(&9)
        };
        let test = |item: &str| format!("6\n{}{item}\n", "0\n".repeat(5));
        let input = format!("5\n{}", ["1", "2", "9", "3", "4"].map(test).concat());
        assert_eq!(shrunk(&input, keeps), format!("1\n{}", test("9")));
    }
}
