//! BOJ 15685: 드래곤 커브.

use crate::model::*;

/// The lattice. A point's row is its y.
const POINTS: Size = Size(101, 101);
/// What the codes 0 to 3 stand for.
const HEADINGS: [Dir; 4] = [RIGHT, UP, LEFT, DOWN];
const POINT: Tile = Paint::Blue.sign('●');
const SQUARE: Tile = Paint::Yellow.sign('■');

mistakes! {
    MISSES_100 "leaves out the squares that touch coordinate 100" "좌표 100에 닿는 정사각형을 세지 않는다",
    SWAPS_X_AND_Y "swaps x and y in the starting point only" "시작점에서만 x와 y를 바꿔 쓴다",
    Y_GROWS_UP "takes direction 1 for y + 1, and 3 for y - 1" "방향 1을 y + 1로, 방향 3을 y - 1로 본다",
    DOES_NOT_REVERSE "appends the turned directions without reversing them"
        "방향 목록을 뒤집지 않고 돌려서 이어 붙인다",
    TURNS_WRONG_WAY "turns the copy anticlockwise" "커브를 반시계 방향으로 돌려 붙인다",
    SKIPS_START "does not mark a curve's first point" "커브의 시작점을 표시하지 않는다",
    SKIPS_END "does not mark a curve's last point" "커브의 끝점을 표시하지 않는다",
    ONE_GENERATION_SHORT "stops one generation early" "한 세대를 덜 그린다",
    NEEDS_SIDES "counts only the squares whose four sides are drawn" "네 변이 모두 그려진 정사각형만 센다",
}

#[derive(Clone, Copy)]
struct Curve {
    start: Pos,
    first: Dir,
    generation: i32,
}

pub struct Dragons(Vec<Curve>);

impl Model for Dragons {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("huddled", |rng, size| {
            let centre = rng.spot(POINTS);
            huddled(rng, size, centre)
        }),
        ("near-corner", |rng, size| huddled(rng, size, Pos(0, 0))),
        ("far-corner", |rng, size| huddled(rng, size, Pos(100, 100))),
        ("side-corner", |rng, size| {
            let corner = rng.pick(&[Pos(0, 100), Pos(100, 0)]);
            huddled(rng, size, corner)
        }),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| draft! { "curves" => vec![(Pos(0, 0), 0, 0)] }),
        ("first-square", |_| draft! { "curves" => vec![(Pos(0, 0), 0, 0), (Pos(1, 1), 2, 0)] }),
        (
            "last-square",
            |_| draft! { "curves" => vec![(Pos(100, 100), 1, 0), (Pos(99, 99), 3, 0)] },
        ),
        ("opposite-edges", |_| {
            let ends = [Pos(0, 0), Pos(0, 100), Pos(99, 0), Pos(99, 100), Pos(2, 0)];
            draft! { "curves" => Vec::from_iter(ends.map(|start| (start, 3, 0))) }
        }),
        ("same-curve-twice", |_| draft! { "curves" => vec![(Pos(50, 50), 1, 10); 2] }),
        ("hard-tenth-generation", |_| draft! { "curves" => vec![draft! { "g" => 10 }; 20] }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (POINT, "a point on a curve", "커브 위의 점"),
        (line(RIGHT), "a step", "선분"),
        (SQUARE, "a square that counts", "네 꼭짓점이 모두 커브 위에 있는 정사각형"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let count = form.line().count("curves", 1..=20)?;
        let curves = form.list("curves", count, |form, _| {
            let start = form.line().cell_across("start", POINTS, FROM_0)?;
            let first = form.one_of("d", &[("0", RIGHT), ("1", UP), ("2", LEFT), ("3", DOWN)])?;
            let curve = Curve { start, first, generation: form.number("g", 0..=10)? };
            form.require(curve.fits(), "a curve that stays within 0 to 100").map(|()| curve)
        });
        curves.map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let paths = Vec::from_iter(self.0.iter().map(|curve| curve.points(run)));
        // The page holds just the curves, at twice the scale: steps and squares lie between points.
        let all = || paths.iter().flatten();
        let Pos(top, left) = all().fold(paths[0][0], |a, b| Pos(a.0.min(b.0), a.1.min(b.1)));
        let on_page = |Pos(y, x)| Pos(2 * (y - top), 2 * (x - left));
        let far = on_page(all().fold(paths[0][0], |a, b| Pos(a.0.max(b.0), a.1.max(b.1))));
        let mut page = Board::new(Size(far.0 + 1, far.1 + 1), Paint::Blank.plain());
        let show = |page: &Board<Tile>, caption: &dyn Fn(&mut Step)| {
            run.show(
                page.size(),
                |pos| page[pos],
                |step| {
                    caption(step);
                    let number = |first| move |at: i32| (at % 2 == 0).then_some(first + at / 2);
                    step.number(number(top), number(left));
                    let x_y = |Pos(row, col)| format!("({}, {})", left + col / 2, top + row / 2);
                    step.list(
                        "points (x, y)",
                        "커브 위의 점 (x, y)",
                        page.all(POINT).into_iter().map(x_y),
                    );
                    let squares = page.all(SQUARE).into_iter().map(x_y);
                    step.list("squares, by top left (x, y)", "정사각형의 왼쪽 위 (x, y)", squares);
                },
            )
        };
        show(&page, &|step| say!(step, "the start", "시작"))?;

        for (number, path) in (1..).zip(&paths) {
            for (index, &point) in path.iter().enumerate() {
                let is_skipped = (run.makes(SKIPS_START) && index == 0)
                    || (run.makes(SKIPS_END) && index == path.len() - 1);
                if !is_skipped {
                    page[on_page(point)] = POINT;
                }
                if index > 0 {
                    let step = Dir(point.0 - path[index - 1].0, point.1 - path[index - 1].1);
                    page[on_page(point) - step] = line(step);
                }
                if index.is_power_of_two() {
                    show(&page, &|step| {
                        let (age, Pos(y, x)) = (index.ilog2(), point);
                        say!(
                            step,
                            "curve {number}, generation {age}",
                            "{number}번 커브의 {age}세대"
                        );
                        let code = |ends: &[Pos]| {
                            HEADINGS.iter().position(|&dir| ends[0] + dir == ends[1])
                        };
                        step.list(
                            "directions",
                            "선분의 방향",
                            path[..=index].windows(2).filter_map(code),
                        );
                        step.value("last point (x, y)", "끝점 (x, y)", format_args!("({x}, {y})"));
                    })?;
                }
            }
        }

        let (mut squares, last) = (0, run.or(99, MISSES_100, 98));
        for corner in Size(last + 1, last + 1).positions() {
            let middle = on_page(corner) + Dir(1, 1);
            let has_corners = CORNERS.iter().all(|&dir| page.get(middle + dir) == Some(POINT));
            let has_sides = || SIDES.iter().all(|&dir| page[middle + dir] == line(dir.left()));
            if has_corners && (!run.makes(NEEDS_SIDES) || has_sides()) {
                page[middle] = SQUARE;
                squares += 1;
            }
        }
        show(&page, &|step| say!(step, "squares counted: {squares}", "정사각형 {squares}개"))?;
        Ok(lines([squares]))
    }
}

impl Curve {
    /// Each generation swings a copy of the points round the last one.
    fn points(self, run: &Run) -> Vec<Pos> {
        let start = run.or(self.start, SWAPS_X_AND_Y, Pos(self.start.1, self.start.0));
        let mut points = vec![start, start + self.first];
        for _ in run.or(0, ONE_GENERATION_SHORT, 1)..self.generation {
            let (end, steps) = (points[points.len() - 1], points.len() - 1);
            for back in 1..=steps {
                let (from, to) =
                    run.or((end, points[steps - back]), DOES_NOT_REVERSE, (points[back], start));
                let arm = Dir(to.0 - from.0, to.1 - from.1);
                points.push(end + run.or(arm.right(), TURNS_WRONG_WAY, arm.left()));
            }
        }
        if run.makes(Y_GROWS_UP) {
            points.iter_mut().for_each(|point| point.0 = 2 * start.0 - point.0);
        }
        points
    }

    fn fits(self) -> bool {
        self.points(&Run::default()).into_iter().all(|point| POINTS.contains(point))
    }
}

const fn line(step: Dir) -> Tile {
    Paint::Blue.sign(if step.0 == 0 { '─' } else { '│' }).faint()
}

/// Young curves close to `centre`, so that squares take their corners from several.
fn huddled(rng: &mut Rng, size: usize, centre: Pos) -> Draft {
    let (reach, oldest) = (scaled(size, 2..=12), scaled(size, 2..=8));
    let mut curves = Vec::new();
    while curves.len() < scaled(size, 2..=20) as usize {
        let start = centre + Dir(rng.int(-reach..=reach), rng.int(-reach..=reach));
        let (d, generation) = (rng.int(0..=3), rng.int(0..=oldest));
        if (Curve { start, first: HEADINGS[d as usize], generation }).fits() {
            curves.push((start, d, generation));
        }
    }
    draft! { "curves" => curves }
}
