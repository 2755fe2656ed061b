//! BOJ 2583: 영역 구하기.

use crate::families::regions::*;
use crate::model::*;

const FULL: Size = Size(100, 100);

mistakes! {
    COVERS_FAR_EDGES "also covers the cells at x = x2 and at y = y2"
        "x = x2인 칸과 y = y2인 칸까지 칠한다",
    SWAPS_X_AND_Y "measures x along the height M and y along the width N"
        "x를 세로(M) 방향으로, y를 가로(N) 방향으로 본다",
    OVERLAP_UNCOVERS "uncovers a cell where two rectangles overlap" "두 직사각형이 겹친 칸을 빈칸으로 되돌린다",
}

/// A rectangle is x1, y1, x2 and y2.
pub struct Paper(Size, Vec<[i32; 4]>);

impl Model for Paper {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![LISTING, [slips::SORTS_AS_TEXT], MEASURING, slips::PLANE];
    const SHAPES: &'static [Shape] = &[
        (
            "few",
            |rng, size| draft! { "paper" => rectangle(rng, size, 2..=100), "rectangles" => 1..=4 },
        ),
        ("blocks", |rng, size| drawn(rng, size, |side| [side / 4 + 1; 2])),
        ("strips", |rng, size| drawn(rng, size, |side| [1, side])),
        ("bars", |rng, size| drawn(rng, size, |side| [2, side / 2])),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("one-row", |_| draft! { "paper" => Size(1, 2), "rectangles" => vec![(0, 0, 1, 1)] }),
        (
            "one-column",
            |_| draft! { "paper" => Size(100, 1), "rectangles" => vec![(0, 89, 1, 90)] },
        ),
        (
            "largest-region",
            |_| draft! { "paper" => FULL, "rectangles" => vec![(99, 99, 100, 100)] },
        ),
        ("most-regions", |_| {
            let strips =
                (0..100).step_by(2).flat_map(|at| [(at, 0, at + 1, 100), (0, at, 100, at + 1)]);
            draft! { "paper" => FULL, "rectangles" => Vec::from_iter(strips) }
        }),
        (
            "hard-most-paint",
            |_| draft! { "paper" => FULL, "rectangles" => vec![(0, 0, 100, 99); 100] },
        ),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (UNCOUNTED, "uncovered", "덮이지 않은 칸"),
        (SECOND, "part of region 2", "2번 영역의 칸"),
    ];
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let size @ Size(height, width) = form.line().size("paper", 1..=100, 1..=100)?;
        let count = form.count("rectangles", 1..=100)?;
        let rectangles = form.list("rectangles", count, |form, _| {
            let x1 = form.line().number("x1", 0..=width - 1)?;
            let y1 = form.number("y1", 0..=height - 1)?;
            Ok([x1, y1, form.number("x2", x1 + 1..=width)?, form.number("y2", y1 + 1..=height)?])
        })?;
        Ok(Self(size, rectangles))
    }

    fn guarantees(&self) -> Result<()> {
        promise(self.bare(&Run::default()).count(true) > 0, "a cell must stay uncovered")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let areas = measure(&self.bare(run), Words("region", "영역"), Axes::XAndY, run)?;
        Ok(lines([areas.len()]) + &spaced(listed(&areas, run)))
    }
}

impl Paper {
    fn bare(&self, run: &Run) -> Board<bool> {
        let extra = run.or(0, COVERS_FAR_EDGES, 1);
        Board::build(self.0, |Pos(row, col)| {
            let (x, y) = run.or((col, row), SWAPS_X_AND_Y, (row, col));
            let covers = |&&[x1, y1, x2, y2]: &&[i32; 4]| {
                (x1..x2 + extra).contains(&x) && (y1..y2 + extra).contains(&y)
            };
            let layers = self.1.iter().filter(covers).count();
            run.or(layers, OVERLAP_UNCOVERS, layers % 2) == 0
        })
    }
}

/// Rectangles that lie either way. `longest` gives their sides for a paper of a given side.
fn drawn(rng: &mut Rng, size: usize, longest: fn(i32) -> [i32; 2]) -> Draft {
    let paper @ Size(height, width) = rectangle(rng, size, 2..=100);
    let count = rng.int(1..=height.max(width));
    let one = |_| {
        let mut sides = longest(height.max(width)).map(|most| rng.int((most + 1) / 2..=most));
        rng.shuffle(&mut sides);
        let (across, up) = (sides[0].min(width), sides[1].min(height));
        let (x, y) = (rng.edgy(0..=width - across), rng.edgy(0..=height - up));
        (x, y, x + across, y + up)
    };
    draft! { "paper" => paper, "rectangles" => Vec::from_iter((0..count).map(one)) }
}
