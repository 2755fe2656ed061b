//! BOJ 17140: 이차원 배열과 연산.

use std::collections::HashSet;

use crate::model::*;

mistakes! {
    STOPS_AT_99 "does not check the cell after the 100th operation"
        "100번째 연산 뒤에는 그 칸을 확인하지 않는다",
    RUNS_TO_101 "goes on to a 101st operation" "101번째 연산까지 한다",
    SKIPS_THE_START "does not check the cell before the first operation"
        "첫 연산 전에는 그 칸을 확인하지 않는다",
    GIVES_UP_OUTSIDE "prints -1 as soon as the cell is outside the array"
        "그 칸이 배열 밖이면 바로 -1을 출력한다",
    COUNTS_ZEROS "counts zeros like other values" "0도 다른 수처럼 센다",
    STOPS_AT_ZERO "stops reading a line at its first zero" "줄에서 0을 만나면 그 뒤를 읽지 않는다",
    LEAVES_OLD_ENTRIES "leaves old entries behind when a line gets shorter"
        "줄이 짧아질 때 예전 값을 지우지 않는다",
    SORTS_BY_VALUE "orders the pairs by value alone" "횟수가 아닌 값의 순서로 정렬한다",
    LEAVES_TIES "leaves equal counts in the order of first appearance"
        "횟수가 같은 값을 처음 나온 순서대로 둔다",
    COUNT_FIRST "writes the count before the value" "값보다 횟수를 먼저 적는다",
    SQUARE_BY_COLUMNS "rewrites the columns, not the rows, of a square array"
        "행과 열의 수가 같을 때 행이 아니라 열을 고쳐 쓴다",
    DROPS_100 "leaves out the value 100 when it counts a line" "줄의 값을 셀 때 100을 빠뜨린다",
}

pub struct Array {
    cell: Pos,
    wanted: i32,
    start: Board<i32>,
}

impl Model for Array {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("anywhere", |_, size| draft! { "k" => 1..=3 + size as i32 }),
        ("small-values", |rng, size| first_met(rng, size / 2, 1, 3)),
        ("any-values", |rng, size| first_met(rng, size, 1, 100)),
        ("large-values", |rng, size| first_met(rng, size * 3 / 4, 97, 100)),
    ];
    const SIZES: &'static [usize] = &[0, 2, 4, 7, 12, 20, 35, 60, 90];
    const EXTREMES: &'static [Extreme] = &[
        ("all-ones", |_| question(Board::new(Size(3, 3), 1), Pos(2, 2), 1)),
        ("last-cell", |_| question(Board::new(Size(3, 3), 100), Pos(99, 99), 100)),
        ("100-moves", |_| question(Board::of(Size(3, 3), (92..=100).collect()), Pos(2, 4), 100)),
        ("second-99", |rng| first_met(rng, 99, 1, 100)),
        ("hard-second-100", |rng| first_met(rng, 100, 1, 100)),
        ("hard-second-101", |rng| first_met(rng, 101, 1, 100)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Blue.number(4).faint(), "a value", "값"),
        (Paint::Blank.number(0), "padding", "채워 넣은 0"),
        (Paint::Red.number(4), "the cell that is asked about", "r행 c열"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let cell = form.line().cell("cell", Size(100, 100), FROM_1)?;
        let wanted = form.number("k", 1..=100)?;
        Ok(Self { cell, wanted, start: form.numbers("A", Size(3, 3), 1..=100, &[])? })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut array, mut deed) = (self.start.clone(), Words("the start", "시작"));
        let last = 100 - run.or(0, STOPS_AT_99, 1) + run.or(0, RUNS_TO_101, 1);
        for second in 0..=last {
            let look = |pos| match array[pos] as usize {
                value if pos == self.cell => Paint::Red.number(value),
                0 => Paint::Blank.number(0),
                value => Paint::Blue.number(value).faint(),
            };
            let size @ Size(rows, cols) = array.size();
            run.show(size, look, |step| {
                say!(
                    step,
                    "second {second}: {deed}, {rows} × {cols}",
                    "{second}초: {deed:#}, {rows} × {cols}"
                );
                step.board("array", "배열", &array);
            })?;
            match array.get(self.cell) {
                Some(_) if second == 0 && run.makes(SKIPS_THE_START) => {}
                Some(value) if value == self.wanted => return Ok(lines([second])),
                None if run.makes(GIVES_UP_OUTSIDE) => break,
                _ => {}
            }
            (array, deed) = operate(&array, run);
        }
        Ok(lines([-1]))
    }
}

fn operate(array: &Board<i32>, run: &Run) -> (Board<i32>, Words) {
    let Size(rows, cols) = array.size();
    if run.or(rows >= cols, SQUARE_BY_COLUMNS, rows > cols) {
        (rewrite_rows(array, run), Words("rows rewritten", "행 연산"))
    } else {
        (rewrite_rows(&array.transposed(), run).transposed(), Words("columns rewritten", "열 연산"))
    }
}

fn rewrite_rows(array: &Board<i32>, run: &Run) -> Board<i32> {
    let lines = Vec::from_iter(array.rows().map(|line| rewrite(line, run)));
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0).min(100) as i32;
    Board::build(Size(array.size().0, longest), |pos| {
        let padding = array.get(pos).filter(|_| run.makes(LEAVES_OLD_ENTRIES)).unwrap_or(0);
        lines[pos.0 as usize].get(pos.1 as usize).copied().unwrap_or(padding)
    })
}

fn rewrite(line: &[i32], run: &Run) -> Vec<i32> {
    let counted = run.or(1, COUNTS_ZEROS, 0)..=run.or(100, DROPS_100, 99);
    let read = line.iter().take_while(|&&value| value != 0 || !run.makes(STOPS_AT_ZERO));
    let mut pairs: Vec<[i32; 2]> = Vec::new();
    for &value in read.filter(|&value| counted.contains(value)) {
        match pairs.iter_mut().find(|pair| pair[0] == value) {
            Some(pair) => pair[1] += 1,
            None => pairs.push([value, 1]),
        }
    }
    pairs.sort_by_key(|&[value, count]| {
        (run.or(count, SORTS_BY_VALUE, 0), run.or(value, LEAVES_TIES, 0))
    });
    pairs.into_iter().flat_map(|[v, count]| run.or([v, count], COUNT_FIRST, [count, v])).collect()
}

fn question(start: Board<i32>, cell: Pos, wanted: i32) -> Draft {
    draft! { "cell" => cell, "k" => wanted, "A" => start }
}

/// Asks for a value that first appears in its cell at `second`: a random question gets -1.
fn first_met(rng: &mut Rng, second: usize, least: i32, most: i32) -> Draft {
    let (mut start, mut latest) = (Board::new(Size(3, 3), least), vec![(Pos(0, 0), least)]);
    // Some arrays fall into a cycle before then.
    for _ in 0..20 {
        start = Board::build(Size(3, 3), |_| rng.int(least..=most));
        let (mut array, mut seen, mut news) = (start.clone(), HashSet::new(), Vec::new());
        for _ in 0..=second {
            let entries = array.positions().map(|pos| (pos, array[pos]));
            news = entries.filter(|&entry| entry.1 != 0 && seen.insert(entry)).collect();
            array = operate(&array, &Run::default()).0;
        }
        if !news.is_empty() {
            latest = news;
            break;
        }
    }
    let (cell, wanted) = rng.pick(&latest);
    question(start, cell, wanted)
}
