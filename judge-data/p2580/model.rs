//! BOJ 2580: 스도쿠.

#[path = "search.rs"]
mod search;

use crate::model::*;
use search::*;

const SIZE: Size = Size(9, 9);
const BLANK: i32 = 0;
/// The blank comes last, so that a board with fewer blanks is the simpler one.
const CELLS: [i32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, BLANK];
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
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(5, true), "given", "주어진 숫자"),
        (tile(BLANK, true), "blank", "빈칸"),
        (tile(5, false), "filled in", "채운 숫자"),
    ];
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
        let (all, start) = (blanks.len(), counted(blanks.len(), "blank", "blanks"));
        self.show(&self.0, run, |step| say!(step, "{start} to fill", "채울 빈칸 {all}개"))?;
        let found = match self.0.clone() {
            board if run.makes(NEVER_GUESSES) => vec![Search::new(&board, run).singles()],
            mut board if run.makes(NO_UNDO) => {
                Vec::from_iter(fill_for_good(&mut board, &blanks, run)?.then_some(board))
            }
            board => solutions(&board, run)?,
        };
        let Some(first) = found.first() else {
            self.show(&self.0, run, |step| say!(step, "no solution is found", "답을 찾지 못함"))?;
            return Ok(String::new());
        };
        let mut board = self.0.clone();
        for (done, &pos) in (1..).zip(&blanks) {
            board[pos] = first[pos];
            self.show(&board, run, |step| {
                let (digit, at) = (board[pos], step.at(pos));
                say!(
                    step,
                    "blank {done} of {all}: {digit} at {at}",
                    "빈칸 {done}/{all}: {at}에 {digit}"
                );
            })?;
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

impl Sudoku {
    fn show(&self, board: &Board<i32>, run: &Run, caption: impl Fn(&mut Step)) -> Result<()> {
        let look = |pos| tile(board[pos], self.0[pos] != BLANK);
        run.show(SIZE, look, |step| {
            caption(step);
            step.board("board", "판", board);
        })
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
