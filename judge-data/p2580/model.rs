//! BOJ 2580: 스도쿠.

use crate::error::Error;
use crate::model::*;

const SIZE: Size = Size(9, 9);
const BLANK: i32 = 0;
/// The blank comes last, so that a board with fewer blanks is the simpler one.
const CELLS: [i32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, BLANK];
/// The problem promises that backtracking in reading order ends before this call.
const PROMISED_CALLS: usize = 10_000_000;
/// The shapes stay far below it. Stored boards have the weight of the real cases.
const EASY_CALLS: usize = 20_000;
const NO_CLASH: crate::form::Rule<i32> =
    Own("a digit that its row, column and box do not have yet", &unclash);

mistakes! {
    SEARCHES_ON "goes on after the first solution, and prints the others too"
        "첫 번째 답을 찾고도 멈추지 않아 다른 답까지 출력한다",
    NO_SPACES "prints the digits without spaces" "숫자 사이에 공백을 넣지 않는다",
    NEVER_GUESSES "fills only the cells that have a single candidate" "후보가 하나뿐인 칸만 채운다",
    SKIPS_BOXES "does not check the 3 × 3 boxes" "3×3 구역을 검사하지 않는다",
    SKIPS_COLUMNS "does not check the columns" "열을 검사하지 않는다",
    WRONG_BOX "numbers the boxes row / 3 + column / 3" "구역 번호를 행 / 3 + 열 / 3으로 계산한다",
    NO_UNDO "does not blank a cell again when it backtracks"
        "되돌아올 때 넣었던 숫자를 0으로 되돌리지 않는다",
    NEVER_TRIES_9 "tries only the digits 1 to 8" "1부터 8까지만 넣어 본다",
}

pub struct Sudoku(Board<i32>);

impl Model for Sudoku {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("scattered", |rng, size| dug(rng, size, |_, _| 0)),
        ("blank-rows", |rng, size| dug(rng, size, |pos, _| pos.0)),
        ("blank-columns", |rng, size| dug(rng, size, |pos, _| pos.1)),
        ("blank-boxes", |rng, size| dug(rng, size, |pos, _| pos.0 / 3 * 3 + pos.1 / 3)),
        ("missing-digits", |rng, size| dug(rng, size, |_, digit| digit - 1)),
    ];
    const SIZES: &'static [usize] = &[25, 55, 75, 88, 100];
    const EXTREMES: &'static [Extreme] = &[];
    const LEGEND: &'static [(Tile, &'static str)] =
        &[(tile(5, true), "given"), (tile(BLANK, true), "blank"), (tile(5, false), "filled in")];
    const BOXES: Option<usize> = Some(3);
    const CHECKER: Option<Checker> = Some(check);

    fn input(form: &mut Form) -> Result<Self> {
        form.board("board", SIZE, &CELLS, &[NO_CLASH]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        let found = Search::new(&self.0, &Run::default()).within(PROMISED_CALLS)?;
        let slow = "backtracking in reading order must take fewer than 10,000,000 calls";
        promise(found.is_some(), slow)?;
        promise(found.is_some_and(|found| !found.is_empty()), "the board has no solution")?;
        promise(self.0.count(BLANK) > 0, "the board must have a blank")
    }

    fn caps(&self) -> Result<()> {
        promise(is_easy(&self.0), "the board must be easy from every side")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let blanks = self.0.all(BLANK);
        let start = counted(blanks.len(), "blank", "blanks");
        run.frame(SIZE, |pos| tile(self.0[pos], true), format_args!("{start} to fill"))?;
        let found = match self.0.clone() {
            board if run.makes(NEVER_GUESSES) => vec![Search::new(&board, run).singles()],
            mut board if run.makes(NO_UNDO) => {
                Vec::from_iter(fill_for_good(&mut board, &blanks, run)?.then_some(board))
            }
            board => solutions(&board, run)?,
        };
        for (done, &at) in (1..).zip(&blanks).filter(|_| !found.is_empty()) {
            let shown = |pos| if pos <= at { found[0][pos] } else { self.0[pos] };
            let look = |pos| tile(shown(pos), self.0[pos] != BLANK);
            let (digit, all) = (found[0][at], blanks.len());
            run.frame(SIZE, look, format_args!("blank {done} of {all}: {digit} at {at}"))?;
        }
        let text: String = found.iter().map(Board::spaced).collect();
        Ok(if run.makes(NO_SPACES) { text.replace(' ', "") } else { text })
    }

    /// Fills in the blanks of three rows, of a row, of a column or of one cell.
    fn simpler(&self) -> Vec<Draft> {
        let Ok(found) = solutions(&self.0, &Run::default()) else { return Vec::new() };
        let parts: [fn(Pos) -> i32; 4] =
            [|pos| pos.0 / 3, |pos| pos.0, |pos| pos.1, |pos| pos.0 * 9 + pos.1];
        let mut drafts = Vec::new();
        for part in parts {
            for filled in 0..=part(SIZE.last()) {
                let cell = |pos| if part(pos) == filled { found[0][pos] } else { self.0[pos] };
                drafts.push(draft! { "board" => Board::build(SIZE, cell) });
            }
        }
        drafts
    }
}

/// Any white space may stand between the digits.
fn check(input: &str, output: &str) -> Result<()> {
    let Sudoku(given) = Sudoku::input(&mut Form::reading(input, false))?;
    let mut form = Form::checking(output);
    let solved = form.board("board", SIZE, &CELLS[..9], &[NO_CLASH])?;
    form.finish()?;
    for (pos, token) in SIZE.positions().zip(output.split_whitespace()) {
        let (given, found) = (given[pos], solved[pos]);
        promise(token.len() == 1, format_args!("{pos}: expected one digit, found {token:?}"))?;
        let kept = given == BLANK || given == found;
        promise(kept, format_args!("{pos}: expected the given {given}, found {found}"))?;
    }
    Ok(())
}

/// Blanks each digit that its row, column or box already has.
fn unclash(board: &mut Board<i32>, _: &mut Rng) {
    let run = Run::default();
    let mut search = Search::new(&Board::new(SIZE, BLANK), &run);
    for pos in SIZE.positions().filter(|&pos| board[pos] != BLANK) {
        if search.candidates(pos) >> board[pos] & 1 == 1 {
            search.place(pos, board[pos]);
        }
    }
    *board = search.board;
}

/// A board that stalls the search is nearly always easy from another corner. So try it all eight
/// ways round, with more patience each time.
fn solutions(board: &Board<i32>, run: &Run) -> Result<Vec<Board<i32>>> {
    for calls in [PROMISED_CALLS / 100, PROMISED_CALLS / 10, PROMISED_CALLS * 2] {
        for way in 0..8 {
            if let Some(found) =
                Search::new(&turned(board, way).mirrored(way), run).within(calls)?
            {
                // A mistaken search that finds nothing prints nothing.
                promise(!found.is_empty() || !run.is_right(), "the board has no solution")?;
                return Ok(found.iter().map(|board| turned(&board.mirrored(way), way)).collect());
            }
        }
    }
    Err(Error("plain backtracking gave up on this board; it may have no solution".to_owned()))
}

/// Backtracking that leaves its digits behind, where they bar the `blanks` before them.
fn fill_for_good(board: &mut Board<i32>, blanks: &[Pos], run: &Run) -> Result<bool> {
    run.step()?;
    let Some((&pos, rest)) = blanks.split_first() else { return Ok(true) };
    let candidates = Search::new(board, run).candidates(pos);
    for digit in (1..=9).filter(|digit| candidates >> digit & 1 == 1) {
        board[pos] = digit;
        if fill_for_good(board, rest, run)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn turned(board: &Board<i32>, way: usize) -> Board<i32> {
    [Board::clone, Board::transposed][way / 4](board)
}

/// Backtracking in reading order, smallest digit first.
struct Search<'a> {
    board: Board<i32>,
    run: &'a Run,
    /// For each row, column and box: bit d is set if it holds the digit d.
    held: [u16; 27],
    calls_left: usize,
    found: Vec<Board<i32>>,
}

impl<'a> Search<'a> {
    fn new(given: &Board<i32>, run: &'a Run) -> Self {
        let mut search =
            Self { board: given.clone(), run, held: [0; 27], calls_left: 0, found: Vec::new() };
        SIZE.positions().for_each(|pos| search.place(pos, given[pos]));
        search
    }

    /// The solutions that it stops at, or `None` if it would take so many `calls`.
    fn within(mut self, calls: usize) -> Result<Option<Vec<Board<i32>>>> {
        self.calls_left = calls;
        self.fill(0)?;
        Ok((self.calls_left > 0).then_some(self.found))
    }

    /// Fills the blanks from `cell` (0 to 80) on, and says whether the search is over.
    fn fill(&mut self, cell: i32) -> Result<bool> {
        self.run.step()?;
        self.calls_left -= 1;
        let pos = Pos(cell / 9, cell % 9);
        if self.calls_left == 0 {
            return Ok(true);
        } else if cell == 81 {
            self.found.push(self.board.clone());
            return Ok(!self.run.makes(SEARCHES_ON));
        } else if self.board[pos] != BLANK {
            return self.fill(cell + 1);
        }
        let (held, candidates) = (self.held, self.candidates(pos));
        for digit in 1..self.run.or(10, NEVER_TRIES_9, 9) {
            if candidates >> digit & 1 == 1 {
                self.place(pos, digit);
                if self.fill(cell + 1)? {
                    return Ok(true);
                }
                (self.board[pos], self.held) = (BLANK, held);
            }
        }
        Ok(false)
    }

    fn singles(mut self) -> Board<i32> {
        let is_single = |search: &Self, pos| search.candidates(pos).count_ones() == 1;
        while let Some(pos) = self.board.all(BLANK).into_iter().find(|&pos| is_single(&self, pos)) {
            self.place(pos, self.candidates(pos).ilog2() as i32);
        }
        self.board
    }

    fn candidates(&self, pos: Pos) -> u16 {
        let [row, col, square] = self.units(pos);
        0b11_1111_1110 & !(self.held[row] | self.held[col] | self.held[square])
    }

    fn place(&mut self, pos: Pos, digit: i32) {
        self.board[pos] = digit;
        for unit in self.units(pos) {
            self.held[unit] |= 1 << digit;
        }
    }

    /// Where `held` has the row, column and box of a cell. A skipped one checks the row again.
    fn units(&self, Pos(row, col): Pos) -> [usize; 3] {
        let (run, row, col) = (self.run, row as usize, col as usize);
        let square = 18 + row / 3 * run.or(3, WRONG_BOX, 1) + col / 3;
        [row, run.or(9 + col, SKIPS_COLUMNS, row), run.or(square, SKIPS_BOXES, row)]
    }
}

const fn tile(digit: i32, given: bool) -> Tile {
    match digit {
        BLANK => Paint::Blank.plain(),
        _ if given => Paint::Wall.number(digit as usize).faint(),
        _ => Paint::Blue.number(digit as usize),
    }
}

fn shuffled(rng: &mut Rng) -> [i32; 9] {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits);
    digits
}

fn full_board(rng: &mut Rng) -> Board<i32> {
    // The three boxes on the diagonal share no row or column, so any digits fit there.
    let boxes = [shuffled(rng), shuffled(rng), shuffled(rng)];
    let start = Board::build(SIZE, |Pos(row, col)| match row / 3 == col / 3 {
        true => boxes[row as usize / 3][(row % 3 * 3 + col % 3) as usize],
        false => BLANK,
    });
    let found = solutions(&start, &Run::default()).expect("three separate boxes can be completed");
    // Renamed, or the search would find its own first choices again without a wrong turn.
    let names = shuffled(rng);
    found[0].map(|digit| names[digit as usize - 1])
}

/// Easy from whichever corner, and in whichever direction, a program goes through the cells.
fn is_easy(board: &Board<i32>) -> bool {
    let run = Run::default();
    let search = |way| Search::new(&turned(board, way).mirrored(way), &run);
    (0..8).all(|way| matches!(search(way).within(EASY_CALLS), Ok(Some(_))))
}

/// Blanks one `group` of cells after another (0 to 8, by position and digit), with some strays.
fn dug(rng: &mut Rng, size: usize, group: fn(Pos, i32) -> i32) -> Draft {
    let (full, turns, mut cells) = (full_board(rng), shuffled(rng), rng.spots(SIZE, 81));
    cells.sort_by_cached_key(|&pos| {
        let (turn, stray) = (turns[group(pos, full[pos]) as usize], rng.int(1..=9));
        turn.min(if rng.chance(15) { stray } else { turn })
    });
    cells.truncate(scaled(size, 1..=8) as usize + size * 54 / 100);
    loop {
        let board = Board::build(SIZE, |pos| if cells.contains(&pos) { BLANK } else { full[pos] });
        if is_easy(&board) {
            return draft! { "board" => board };
        }
        cells.truncate(cells.len().saturating_sub(3));
    }
}
