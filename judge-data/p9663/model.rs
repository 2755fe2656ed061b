//! BOJ 9663: N-Queen.

use crate::model::*;

const QUEEN: Tile = Paint::Purple.sign('Q');
const ATTACKED: Tile = Paint::Red.sign('×').faint();

mistakes! {
    ONE_DIAGONAL "checks only one of the two diagonals" "대각선을 한 방향만 검사한다",
    PREVIOUS_ROW_ONLY "checks the diagonals against the previous row alone" "대각선을 바로 윗줄과만 비교한다",
    ABSOLUTE_DIFFERENCE "numbers a diagonal by the absolute value of row - column"
        "대각선 번호로 행과 열의 차의 절댓값을 쓴다",
    DIAGONALS_WRAP "has N marks for 2N - 1 diagonals, so a negative index wraps round"
        "대각선 배열의 크기가 N이어서 음수 인덱스가 다른 대각선을 가리킨다",
    DOUBLES_THE_MIDDLE "doubles the middle column too when it uses the mirror image"
        "좌우 대칭을 쓰면서 가운데 열도 두 배로 센다",
    DROPS_THE_MIDDLE "leaves out the middle column when it uses the mirror image"
        "좌우 대칭을 쓰면서 가운데 열을 빠뜨린다",
}

pub struct Queens(i32);

impl Model for Queens {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    // 13 and 14 are stored, since the plain search takes a while over them.
    const SHAPES: &'static [Shape] =
        &[("board", |_, size| draft! { "N" => size.clamp(1, 12) as i32 })];
    const SIZES: &'static [usize] = &[1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12];
    const EXTREMES: &'static [Extreme] = &[];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(QUEEN, "a queen", "퀸"), (ATTACKED, "under attack", "공격받는 칸")];

    fn input(form: &mut Form) -> Result<Self> {
        form.line().number("N", 1..=14).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut search = Search { side: self.0, queens: Vec::new(), found: 0, run };
        search.place(0, 0, 0)?;
        Ok(lines([search.found]))
    }
}

struct Search<'a> {
    side: i32,
    /// The column of the queen in each row so far.
    queens: Vec<i32>,
    found: usize,
    run: &'a Run,
}

impl Search<'_> {
    /// Backtracking, with a bit for each column and diagonal that is taken.
    fn place(&mut self, columns: u32, rising: u32, falling: u32) -> Result<()> {
        let (run, side, row) = (self.run, self.side, self.queens.len() as i32);
        if row == side {
            let is_middle = 2 * self.queens[0] + 1 == side;
            self.found += match is_middle {
                true if run.makes(DOUBLES_THE_MIDDLE) => 2,
                true if run.makes(DROPS_THE_MIDDLE) => 0,
                _ => 1,
            };
        }
        run.show(
            Size(side, side),
            |pos| self.tile(pos),
            |step| {
                let (count, found) = (self.found, counted(self.found, "placement", "placements"));
                say!(
                    step,
                    "{row} placed; {found} so far",
                    "퀸 {row}개를 놓음, 찾은 배치 {count}가지"
                );
                step.cells(
                    "queens",
                    "퀸",
                    (0..).zip(&self.queens).map(|(row, &col)| Pos(row, col)),
                );
            },
        )?;

        let mut free = !columns & ((1 << side) - 1);
        while free != 0 {
            let col = free.trailing_zeros() as i32;
            free &= free - 1;
            let mut slant = run.or(row - col + side, ABSOLUTE_DIFFERENCE, (row - col).abs());
            if run.makes(DIAGONALS_WRAP) {
                slant %= side;
            }
            let (up, down) = (1 << (row + col), run.or(1 << slant, ONE_DIAGONAL, 0));
            if rising & up == 0 && falling & down == 0 {
                let (rising, falling) = run.or((rising, falling), PREVIOUS_ROW_ONLY, (0, 0));
                self.queens.push(col);
                self.place(columns | 1 << col, rising | up, falling | down)?;
                self.queens.pop();
            }
        }
        Ok(())
    }

    fn tile(&self, Pos(row, col): Pos) -> Tile {
        let attacks = |(above, &at): (i32, &i32)| at == col || (at - col).abs() == row - above;
        match self.queens.get(row as usize) {
            Some(&at) if at == col => QUEEN,
            None if (0..).zip(&self.queens).any(attacks) => ATTACKED,
            _ => Paint::Blank.plain(),
        }
    }
}
