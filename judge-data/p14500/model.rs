//! BOJ 14500: 테트로미노.

use crate::model::*;

/// Four cells in reading order, with the top left of their box at row 0, column 0.
type Piece = [Pos; 4];

/// The five shapes, as the rules draw them.
const DRAWN: [Piece; 5] = [
    [Pos(0, 0), Pos(0, 1), Pos(0, 2), Pos(0, 3)],
    [Pos(0, 0), Pos(0, 1), Pos(1, 0), Pos(1, 1)],
    [Pos(0, 0), Pos(1, 0), Pos(2, 0), Pos(2, 1)],
    [Pos(0, 0), Pos(1, 0), Pos(1, 1), Pos(2, 1)],
    [Pos(0, 0), Pos(0, 1), Pos(0, 2), Pos(1, 1)],
];
const ORIENTATIONS: usize = 19;

mistakes! {
    MISSES_T "follows only paths of four cells, and so misses the T"
        "네 칸짜리 경로만 탐색해 ㅗ 모양을 빠뜨린다",
    NEVER_MIRRORS "turns the shapes but never mirrors them" "모양을 돌리기만 하고 뒤집지 않는다",
    T_NEEDS_FOUR_NEIGHBOURS "tries the T only where its centre has four neighbours"
        "가운데 칸의 이웃이 넷일 때만 ㅗ 모양을 놓는다",
    MISSES_UPRIGHT_I "leaves out the upright I" "세로로 세운 일자 모양을 빠뜨린다",
    MISSES_SQUARE "leaves out the square" "정사각형 모양을 빠뜨린다",
    MISSES_LAST_ROW "never covers the last row" "마지막 행에는 놓지 않는다",
    MISSES_LAST_COLUMN "never covers the last column" "마지막 열에는 놓지 않는다",
    STEPS_BACK "can count a cell twice in one shape" "한 모양 안에서 같은 칸을 두 번 센다",
    WRAPS_ROUND "lets a shape wrap round the edges" "모양이 가장자리를 넘어 반대쪽으로 이어진다",
}

pub struct Paper(Board<i32>);

impl Model for Paper {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("top-left", |rng, size| planted(rng, size, false)),
        ("bottom-right", |rng, size| planted(rng, size, true)),
        NOISE,
    ];
    /// A size for each orientation: see [`planted`].
    const SIZES: &'static [usize] =
        &[0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36];
    const EXTREMES: &'static [Extreme] = &[
        ("least-sum", |_| draft! { "paper" => Board::new(Size(4, 4), 1) }),
        ("widest", |rng| rising(rng, Size(4, 500))),
        ("tallest", |rng| rising(rng, Size(500, 4))),
        ("hard-greatest-sum", |rng| {
            let mut paper = Board::build(Size(500, 500), |_| rng.int(1..=999));
            DRAWN[1].iter().for_each(|cell| paper[Pos(499 - cell.0, 499 - cell.1)] = 1000);
            draft! { "paper" => paper }
        }),
        ("hard-lone-peak", |rng| lone_peak(rng, 200)),
        ("beyond-hard-lone-peak", |rng| lone_peak(rng, 500)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.number(9), "the best tetromino", "합이 가장 큰 테트로미노"),
        (Paint::Blank.number(1), "not covered", "덮지 않은 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("paper", 4..=500, 4..=500)?;
        form.numbers("paper", size, 1..=1000, &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (paper, size) = (&self.0, self.0.size());
        let rows = size.0 - run.or(0, MISSES_LAST_ROW, 1);
        let cols = size.1 - run.or(0, MISSES_LAST_COLUMN, 1);
        let (mut most, mut best) = (0, DRAWN[0]);
        for piece in pieces(run) {
            let centre = centre_of_t(piece).filter(|_| run.makes(T_NEEDS_FOUR_NEIGHBOURS));
            let Pos(bottom, right) = run.or(far_corner(piece), WRAPS_ROUND, Pos(0, 0));
            for Pos(top, left) in Size(rows - bottom, cols - right).positions() {
                let mut cells = piece.map(|cell| cell + Dir(top, left));
                if run.makes(WRAPS_ROUND) {
                    cells = cells.map(|cell| size.wrap(cell));
                }
                let sum = paper[cells[0]] + paper[cells[1]] + paper[cells[2]] + paper[cells[3]];
                if sum > most && centre.is_none_or(|centre| size.depth(cells[centre]) > 0) {
                    (most, best) = (sum, cells);
                }
            }
        }
        for covered in (0..=4).map(|count| &best[..count]) {
            let paint = |pos| if covered.contains(&pos) { Paint::Red } else { Paint::Blank };
            run.show(
                size,
                |pos| paint(pos).number(paper[pos] as usize),
                |step| {
                    let (count, numbers) = (covered.len(), covered.iter().map(|&cell| paper[cell]));
                    say!(
                        step,
                        "the best tetromino: {count} of 4 cells",
                        "최적의 테트로미노: 4칸 중 {count}칸"
                    );
                    step.cells("cells", "고른 칸", covered.iter().copied());
                    step.list("their numbers", "적힌 수", numbers.clone());
                    step.value("sum", "합", numbers.sum::<i32>());
                },
            )?;
        }
        Ok(lines([most]))
    }
}

/// The shapes in every orientation.
fn pieces(run: &Run) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for drawn in DRAWN {
        let mut picture = Board::build(Size(4, 4), |pos| drawn.contains(&pos));
        for way in 0..run.or(8, NEVER_MIRRORS, 4) {
            picture = if way == 4 { picture.transposed() } else { picture.turned() };
            let cells = picture.all(true);
            let left = cells.iter().fold(3, |left, cell| cell.1.min(left));
            pieces.push([0, 1, 2, 3].map(|i| cells[i] - Dir(cells[0].0, left)));
        }
    }
    pieces.sort();
    pieces.dedup();
    pieces.retain(|&piece| {
        !(run.makes(MISSES_T) && centre_of_t(piece).is_some()
            || run.makes(MISSES_UPRIGHT_I) && far_corner(piece) == Pos(3, 0)
            || run.makes(MISSES_SQUARE) && piece == DRAWN[1])
    });
    if run.makes(STEPS_BACK) {
        pieces.extend([Pos(0, 1), Pos(1, 0)].map(|next| [Pos(0, 0), next, Pos(0, 0), next]));
    }
    pieces
}

fn far_corner(piece: Piece) -> Pos {
    piece.iter().fold(Pos(0, 0), |far, cell| Pos(far.0.max(cell.0), far.1.max(cell.1)))
}

/// Which cell touches all three others, if one does.
fn centre_of_t(piece: Piece) -> Option<usize> {
    piece.iter().position(|centre| piece.iter().all(|&cell| centre.distance(cell) <= 1))
}

/// The four largest numbers form one orientation, which `size` picks, pushed into a corner. So a
/// slip in any line of a table of shapes, or in any loop's bounds, has a case.
fn planted(rng: &mut Rng, size: usize, bottom_right: bool) -> Draft {
    let piece = pieces(&Run::default())[size % ORIENTATIONS];
    let (size, Pos(bottom, right)) = (rectangle(rng, size, 4..=100), far_corner(piece));
    let shift = Dir(size.0 - 1 - bottom, size.1 - 1 - right) * i32::from(bottom_right);
    let ground = rng.pick(&[4, 50, 500]);
    let mut paper = Board::build(size, |_| rng.int(1..=ground));
    for cell in piece {
        paper[cell + shift] = ground + rng.int(1..=ground);
    }
    draft! { "paper" => paper }
}

/// The largest numbers are at the far end.
fn rising(rng: &mut Rng, size: Size) -> Draft {
    draft! { "paper" => Board::build(size, |Pos(row, col)| row + col + rng.int(1..=9)) }
}

/// A search that prunes by the greatest cell prunes next to nothing here.
fn lone_peak(rng: &mut Rng, side: i32) -> Draft {
    let mut paper = Board::build(Size(side, side), |_| rng.int(100..=150));
    paper[Pos(rng.int(side * 4 / 5..=side - 1), rng.int(0..=side - 1))] = 1000;
    draft! { "paper" => paper }
}
