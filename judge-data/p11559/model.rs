//! BOJ 11559: Puyo Puyo.

use crate::model::*;

const SIZE: Size = Size(12, 6);
const EMPTY: u8 = b'.';

mistakes! {
    COUNTS_GROUPS "counts each group as a chain of its own" "동시에 터진 무리를 각각 한 연쇄로 센다",
    FALLS_AFTER_EACH_GROUP "lets puyos fall after each group, before the others have popped"
        "무리 하나가 터질 때마다 바로 뿌요를 떨어뜨린다",
    ONE_GROUP_A_ROUND "pops only the first group that it finds in a round"
        "한 연쇄에 처음 찾은 무리 하나만 터뜨린다",
    FALLS_ONE_CELL "lets a puyo fall by one cell only" "뿌요를 한 칸씩만 떨어뜨린다",
    CLOSES_ONE_GAP "closes only the lowest gap in a column" "한 열에서 맨 아래 틈 하나만 메운다",
    TOP_ROW_STAYS "does not let the top row fall" "맨 윗줄의 뿌요를 떨어뜨리지 않는다",
    DEPTH_FOR_SIZE "takes the depth of its search for the size of a group"
        "탐색의 깊이를 무리의 크기로 본다",
    KEEPS_MARKS "keeps its visited marks from one round to the next"
        "연쇄가 끝나도 방문 표시를 지우지 않는다",
    NEEDS_FIVE "pops only groups of five or more" "5개 이상 모여야 터뜨린다",
    EXACTLY_FOUR "pops only groups of exactly four" "정확히 4개인 무리만 터뜨린다",
}

pub struct Field(Board<u8>);

impl Model for Field {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        ("three-colours", |rng, size| draft! { "field" => speckled(rng, size, 3, 10) }),
        ("patches", |rng, size| {
            let puyos = patches(rng, SIZE, b"RGBPY");
            draft! { "field" => heap(rng, size, &puyos, 10) }
        }),
        ("chain-in-three-colours", |rng, size| long_chain(rng, size, 3, 0)),
        ("chain-in-four-colours", |rng, size| long_chain(rng, size, 4, 25)),
        ("chain-in-five-colours", |rng, size| long_chain(rng, size, 5, 0)),
    ];
    const SIZES: &'static [usize] = &[20, 40, 60, 80, 90, 100];
    const EXTREMES: &'static [Extreme] = &[];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(b'R'), "red", "빨강"),
        (tile(b'G'), "green", "초록"),
        (tile(b'B'), "blue", "파랑"),
        (tile(b'P'), "purple", "보라"),
        (tile(b'Y'), "yellow", "노랑"),
        (popping(b'R'), "popping", "터지는 뿌요"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        form.letters("field", SIZE, b".RGBPY", &[]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        promise(settled(self.0.clone()) == self.0, "no puyo may have an empty cell below it")?;
        promise(!puyos(&self.0).is_empty(), "the field must hold a puyo")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        chains(self.0.clone(), run).map(|chains| lines([chains]))
    }

    /// Skipping the first round keeps a late slip, which taking puyos out would lose.
    fn simpler(&self) -> Vec<Draft> {
        let mut later = self.0.clone();
        pop(&mut later, &mut Board::new(SIZE, false), &Run::default());
        let without =
            |gone| Board::build(SIZE, |pos| if pos == gone { EMPTY } else { self.0[pos] });
        let fields = [later].into_iter().chain(puyos(&self.0).into_iter().map(without));
        fields.map(|field| draft! { "field" => settled(field) }).collect()
    }
}

fn chains(mut field: Board<u8>, run: &Run) -> Result<usize> {
    let (mut chains, mut seen) = (0, Board::new(SIZE, false));
    loop {
        let before = field.clone();
        run.show(
            SIZE,
            |pos| tile(field[pos]),
            |step| {
                let (done, left) = (counted(chains, "chain", "chains"), puyos(&field).len());
                say!(
                    step,
                    "after {done}: {left} on the field",
                    "{chains}연쇄 뒤: 남은 뿌요 {left}개"
                );
                step.letters("field", "필드", &field);
            },
        )?;
        if !run.makes(KEEPS_MARKS) {
            seen = Board::new(SIZE, false);
        }
        let groups = pop(&mut field, &mut seen, run);
        if groups == 0 {
            return Ok(chains);
        }
        chains += run.or(1, COUNTS_GROUPS, groups);
        let look = |pos| match (before[pos], field[pos]) {
            (puyo, EMPTY) if puyo != EMPTY => popping(puyo),
            (_, puyo) => tile(puyo),
        };
        run.show(SIZE, look, |step| {
            let pop = counted(groups, "group pops", "groups pop");
            say!(step, "chain {chains}: {pop}", "{chains}연쇄: 무리 {groups}개가 터짐");
            step.letters("field, before the fall", "필드 (떨어지기 전)", &field);
        })?;
        fall(&mut field, run);
    }
}

/// Takes out every group of four or more, and counts them.
fn pop(field: &mut Board<u8>, seen: &mut Board<bool>, run: &Run) -> usize {
    let mut groups = 0;
    for start in SIZE.positions() {
        if seen[start] || field[start] == EMPTY || (groups > 0 && run.makes(ONE_GROUP_A_ROUND)) {
            continue;
        }
        let group = run.flood(seen, &[start], |from, to| field[from] == field[to]);
        let size = run.or(group.len() as i32, DEPTH_FOR_SIZE, group[group.len() - 1].1 + 1);
        let pops = size >= run.or(4, NEEDS_FIVE, 5);
        if run.or(pops, EXACTLY_FOUR, size == 4) {
            group.iter().for_each(|&(pos, _)| field[pos] = EMPTY);
            groups += 1;
            if run.makes(FALLS_AFTER_EACH_GROUP) {
                fall(field, run);
            }
        }
    }
    groups
}

fn fall(field: &mut Board<u8>, run: &Run) {
    for col in 0..SIZE.1 {
        // From the floor up: `drop` is how far the puyo at hand falls.
        let (mut drop, mut past_gap) = (0, false);
        for row in (run.or(0, TOP_ROW_STAYS, 1)..SIZE.0).rev() {
            let puyo = std::mem::replace(&mut field[Pos(row, col)], EMPTY);
            if puyo != EMPTY {
                field[Pos(row + run.or(drop, FALLS_ONE_CELL, drop.min(1)), col)] = puyo;
                past_gap = drop > 0;
            } else if !(past_gap && run.makes(CLOSES_ONE_GAP)) {
                drop += 1;
            }
        }
    }
}

const fn tile(puyo: u8) -> Tile {
    match puyo {
        b'R' => Paint::Red.sign('R'),
        b'G' => Paint::Green.sign('G'),
        b'B' => Paint::Blue.sign('B'),
        b'P' => Paint::Purple.sign('P'),
        b'Y' => Paint::Yellow.sign('Y'),
        _ => Paint::Blank.plain(),
    }
}

const fn popping(puyo: u8) -> Tile {
    tile(puyo).paint.sign('×').faint()
}

fn puyos(field: &Board<u8>) -> Vec<Pos> {
    SIZE.positions().filter(|&pos| field[pos] != EMPTY).collect()
}

fn settled(mut field: Board<u8>) -> Board<u8> {
    fall(&mut field, &Run::default());
    field
}

/// The bottom rows of `puyos`, less `gaps` percent of them.
fn heap(rng: &mut Rng, size: usize, puyos: &Board<u8>, gaps: usize) -> Board<u8> {
    let top = SIZE.0 - scaled(size, 2..=SIZE.0);
    settled(Board::build(
        SIZE,
        |pos| if pos.0 < top || rng.chance(gaps) { EMPTY } else { puyos[pos] },
    ))
}

fn speckled(rng: &mut Rng, size: usize, colour_count: usize, gaps: usize) -> Board<u8> {
    let mut colours = *b"RGBPY";
    rng.shuffle(&mut colours);
    let puyos = Board::build(SIZE, |_| rng.pick(&colours[..colour_count]));
    heap(rng, size, &puyos, gaps)
}

/// Recolours puyos as long as the chain gets no shorter. A random field stops after a round or two,
/// which most wrong programs survive; one slip in a long chain changes the answer.
fn long_chain(rng: &mut Rng, size: usize, colour_count: usize, gaps: usize) -> Draft {
    let mut field = speckled(rng, size, colour_count, gaps);
    let puyos = puyos(&field);
    if !puyos.is_empty() {
        let recolour = |rng: &mut Rng, field: &mut Board<u8>| {
            let (changed, like) = (rng.pick(&puyos), rng.pick(&puyos));
            field[changed] = field[like];
        };
        let score = |field: &Board<u8>| chains(field.clone(), &Run::default()).unwrap_or(0) as i64;
        recolour(rng, &mut field);
        field = climb(rng, field, 2 * puyos.len() - 1, recolour, score);
    }
    draft! { "field" => field }
}
