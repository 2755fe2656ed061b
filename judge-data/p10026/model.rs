//! BOJ 10026: 적록색약.

use crate::model::*;

const FULL: Size = Size(100, 100);
const TENFOLD: Size = Size(317, 317);

mistakes! {
    WRONG_ORDER "prints the colour-blind count first" "적록색약인 사람의 구역 수를 먼저 출력한다",
    KEEPS_MARKS "does not clear its visited marks for the second count"
        "두 번째로 세기 전에 방문 표시를 지우지 않는다",
    KEEPS_COUNTING "does not start the second count from 0" "두 번째 구역 수를 0부터 세지 않는다",
    JOINS_ONE_WAY "lets red join green, but not green join red"
        "빨강에서 초록으로는 가지만 초록에서 빨강으로는 가지 않는다",
    GREEN_JOINS_ONLY_RED "does not join green to green for the colour-blind viewer"
        "적록색약일 때 초록끼리는 잇지 않는다",
    GREEN_LOOKS_BLUE "merges green with blue instead of red" "초록을 빨강이 아니라 파랑과 합친다",
    MISSES_LONE_CELLS "does not count a region of one cell" "한 칸짜리 구역을 세지 않는다",
}

pub struct Picture(Board<u8>);

impl Model for Picture {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| speckled(rng, sides(size), b"RGB")),
        ("mostly-one-colour", |rng, size| {
            let colours = rng.pick(&[b"RRRRGB", b"GGGGRB", b"BBBBRG"]);
            speckled(rng, sides(size), colours)
        }),
        ("patches", |rng, size| draft! { "picture" => patches(rng, sides(size), b"RGB") }),
        ("maze", |rng, size| {
            let pattern = maze(rng, sides(size));
            any_colours(rng, &pattern)
        }),
        ("corridor", |rng, size| {
            let pattern = [spiral, snake][rng.below(2)](sides(size));
            let pattern = dented(rng, pattern, 2);
            any_colours(rng, &pattern)
        }),
    ];
    const SIZES: &'static [usize] = &[12, 24, 45, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("largest-in-one-colour", |rng| speckled(rng, FULL, b"G")),
        ("largest-red-green-chessboard", |rng| painted(rng, &chessboard(FULL), "R", "G")),
        ("hard-random", |rng| speckled(rng, FULL, b"RGB")),
        ("hard-chessboard", |rng| painted(rng, &chessboard(FULL), "RG", "B")),
        ("hard-spiral", |rng| painted(rng, &spiral(FULL), "R", "B")),
        ("beyond-ten-times-the-cells", |rng| draft! { "picture" => patches(rng, TENFOLD, b"RGB") }),
        ("beyond-long-spiral", |rng| painted(rng, &spiral(TENFOLD), "G", "R")),
        ("beyond-many-regions", |rng| painted(rng, &chessboard(TENFOLD), "B", "G")),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(b'R', 0), "red", "빨강"),
        (tile(b'G', 0), "green", "초록"),
        (tile(b'B', 0), "blue", "파랑"),
        (tile(b'B', 2), "counted, in region 2", "2번 구역으로 센 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("picture", beyond(1..=100, 1..=1000))?;
        form.letters("picture", size, b"BRG", &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let first = regions(&self.0, None, run, |from, to| self.0[from] == self.0[to])?;

        let green = run.or(b'R', GREEN_LOOKS_BLUE, b'B');
        let merged = self.0.map(|colour| if colour == b'G' { green } else { colour });
        let alike = |from, to| match (self.0[from], self.0[to]) {
            (b'G', b'R') if run.makes(JOINS_ONE_WAY) => false,
            (b'G', b'G') if run.makes(GREEN_JOINS_ONLY_RED) => false,
            _ => merged[from] == merged[to],
        };
        let second = regions(&merged, Some(first), run, alike)?;
        Ok(spaced(run.or([first, second], WRONG_ORDER, [second, first])))
    }
}

/// A flood fill from each cell that no earlier one has reached. The colour-blind viewer comes after
/// the `first` count.
fn regions(
    picture: &Board<u8>,
    first: Option<usize>,
    run: &Run,
    alike: impl Fn(Pos, Pos) -> bool,
) -> Result<usize> {
    let size = picture.size();
    let mut seen = Board::new(size, run.or(false, KEEPS_MARKS, first.is_some()));
    let mut count = run.or(0, KEEPS_COUNTING, first.unwrap_or(0));
    let mut numbers = Board::new(size, 0);
    let viewer = first
        .map_or(Words("three colours", "세 가지 색"), |_| Words("colour-blind", "적록색약"));
    let show = |numbers: &Board<usize>, count: usize, start: Option<Pos>| {
        let look = |pos| tile(picture[pos], numbers[pos]);
        run.show(size, look, |step| {
            match start.map(|start| step.at(start)) {
                None => say!(step, "{viewer}: no region yet", "{viewer:#}: 아직 센 구역 없음"),
                Some(at) => say!(
                    step,
                    "{viewer}: region {count}, from {at}",
                    "{viewer:#}: {count}번 구역, {at}에서 시작"
                ),
            }
            step.list("counts", "구역 수", first.into_iter().chain([count]));
            step.marks("regions (a letter has none yet)", "구역 번호 (글자는 방문 전)", size, look);
        })
    };
    show(&numbers, count, None)?;
    for start in size.positions() {
        if seen[start] {
            continue;
        }
        let region = run.flood(&mut seen, &[start], &alike);
        if region.len() > 1 || !run.makes(MISSES_LONE_CELLS) {
            count += 1;
            region.iter().for_each(|&(pos, _)| numbers[pos] = count);
            show(&numbers, count, Some(start))?;
        }
    }
    Ok(count)
}

/// Region 0 is not counted yet.
const fn tile(colour: u8, region: usize) -> Tile {
    let paint = match colour {
        b'R' => Paint::Red,
        b'G' => Paint::Green,
        _ => Paint::Blue,
    };
    match region {
        0 => paint.sign(colour as char).faint(),
        _ => paint.number(region),
    }
}

fn sides(size: usize) -> Size {
    square(size, 1..=100)
}

fn speckled(rng: &mut Rng, size: Size, colours: &[u8]) -> Draft {
    draft! { "picture" => Board::build(size, |_| rng.pick(colours)) }
}

fn painted(rng: &mut Rng, pattern: &Board<bool>, figure: &str, ground: &str) -> Draft {
    let colour = |is_figure| rng.pick(if is_figure { figure } else { ground }.as_bytes());
    draft! { "picture" => pattern.map(colour) }
}

/// The pattern, mirrored, in colours that one viewer or both can tell apart.
fn any_colours(rng: &mut Rng, pattern: &Board<bool>) -> Draft {
    let pairs = [("R", "G"), ("G", "B"), ("B", "R"), ("RG", "B"), ("B", "RRRG")];
    let (figure, ground) = rng.pick(&pairs);
    let pattern = any_way(rng, pattern);
    painted(rng, &pattern, figure, ground)
}
