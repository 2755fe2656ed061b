//! BOJ 14502: 연구소.

use crate::model::*;

const EMPTY: i32 = 0;
const WALL: i32 = 1;
const VIRUS: i32 = 2;
const NEW_WALL: i32 = 3;
const INFECTED: i32 = 4;

mistakes! {
    SKIPS_TRIPLES "seeks the next wall only from the last wall's column on, even in later rows"
        "다음 벽의 자리를 찾을 때 아래 행에서도 첫 열이 아니라 직전 벽의 열부터 본다",
    BUILDS_FEWER "may choose a cell twice, and so build fewer than three walls"
        "같은 칸을 다시 골라 벽을 세 개보다 적게 세운다",
    BUILDS_ON_WALLS "may choose an old wall, or one cell twice, and so builds 0 to 3 new walls"
        "이미 벽인 칸이나 같은 칸도 골라서 새 벽을 0개에서 3개까지 세운다",
    COUNTS_NEW_WALLS "counts the new walls as safe" "새로 세운 벽도 안전 영역으로 센다",
    SPREADS_FROM_ONE "spreads from the first virus only" "첫 번째 바이러스만 퍼뜨린다",
    BUILDS_ON_VIRUS "may build a wall on a virus" "바이러스가 있는 칸에도 벽을 세운다",
    KEEPS_INFECTION "lets one trial's virus stay for the next"
        "앞선 시도에서 퍼진 바이러스를 지우지 않는다",
    SPREADS_ONE_STEP "spreads the virus by one cell only" "바이러스를 한 칸만 퍼뜨린다",
    SKIPS_LAST_CELL "never builds on the last empty cell" "마지막 빈칸에는 벽을 세우지 않는다",
}

pub struct Lab(Board<i32>);

impl Model for Lab {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        MAZE,
        ("few-viruses", |rng, size| {
            let size = rectangle(rng, size, 3..=8);
            let mut lab = noise(rng, size, 15..=40).map(i32::from);
            rng.spots(size, 2).into_iter().for_each(|pos| lab[pos] = VIRUS);
            draft! { "lab" => lab }
        }),
        ("three-gates", |rng, size| {
            let size = rectangle(rng, size, 3..=8);
            let row = rng.int(1..=size.0 - 2);
            let lab = gates(rng, size, row);
            let lab = if rng.chance(50) { lab.transposed() } else { lab };
            draft! { "lab" => any_way(rng, &lab) }
        }),
    ];
    const SIZES: &'static [usize] = &[0, 20, 30, 40, 50, 60, 70, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("three-empty-cells", |_| lab(3, &[0, 1, 2, 1, 0, 1, 2, 1, 0])),
        ("viruses-walled-in", |_| lab(3, &[2, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0])),
        ("nothing-to-save", |_| lab(3, &[0, 2, 0, 2, 0, 2, 0, 2, 0])),
        ("walls-on-the-rim", |_| lab(4, &[2, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 2, 1, 1, 1])),
        ("first-triple", |rng| draft! { "lab" => gates(rng, Size(5, 6), 1) }),
        ("last-triple", |rng| draft! { "lab" => gates(rng, Size(6, 5), 1).mirrored(3) }),
        ("widest", |_| draft! { "lab" => Size(3, 8) }.styled(Style::Open)),
        ("tallest", |_| draft! { "lab" => Size(8, 3) }.styled(Style::Open)),
        ("hard-no-walls", |_| lab(8, &[&[EMPTY; 62][..], &[VIRUS; 2]].concat())),
        ("hard-ten-viruses", |_| lab(8, &[&[VIRUS; 10][..], &[EMPTY; 54]].concat())),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(VIRUS), "virus", "바이러스"),
        (tile(INFECTED), "infected", "바이러스가 퍼진 칸"),
        (tile(NEW_WALL), "new wall", "새로 세운 벽"),
        (tile(WALL), "wall", "벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("lab", 3..=8, 3..=8)?;
        let rules = [Count(&[VIRUS], 2..=10), Count(&[EMPTY], 3..=64)];
        form.board("lab", size, &[EMPTY, WALL, VIRUS], &rules).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut lab, mut best) = (self.0.clone(), (0, None));
        for walls in self.triples(run) {
            let mut trial = built(&lab, walls);
            for (pos, _) in spread(&trial, run) {
                trial[pos] = INFECTED;
                if run.makes(KEEPS_INFECTION) {
                    lab[pos] = VIRUS;
                }
            }
            let safe = trial.count(EMPTY) + run.or(0, COUNTS_NEW_WALLS, 3);
            if safe > best.0 || best.1.is_none() {
                best = (safe, Some(walls));
            }
        }

        let show = |lab: &Board<i32>, news: Words| {
            run.show(
                lab.size(),
                |pos| tile(lab[pos]),
                |step| {
                    say!(step, "{news}", "{news:#}");
                    step.cells("new walls", "새로 세운 벽", lab.all(NEW_WALL));
                    step.value("empty cells", "빈칸 수", lab.count(EMPTY));
                    let code = |cell| [EMPTY, WALL, VIRUS, WALL, VIRUS][cell as usize];
                    step.board("lab", "연구소", &lab.map(code));
                },
            )
        };
        show(&self.0, Words("the start", "시작"))?;
        if let Some(walls) = best.1 {
            let mut lab = built(&self.0, walls);
            show(&lab, Words("the best walls are built", "최적의 자리에 벽을 세움"))?;
            for wave in spread(&lab, run).chunk_by(|a, b| a.1 == b.1).skip(1) {
                wave.iter().for_each(|&(pos, _)| lab[pos] = INFECTED);
                show(&lab, Words("the virus spreads", "바이러스 확산"))?;
            }
        }
        Ok(lines([best.0]))
    }
}

impl Lab {
    fn triples(&self, run: &Run) -> Vec<[Pos; 3]> {
        let is_site = |&pos: &Pos| match self.0[pos] {
            VIRUS => run.makes(BUILDS_ON_VIRUS),
            WALL => run.makes(BUILDS_ON_WALLS),
            _ => true,
        };
        let repeats = run.makes(BUILDS_FEWER) || run.makes(BUILDS_ON_WALLS);
        let mut sites = Vec::from_iter(self.0.positions().filter(is_site));
        sites.truncate(sites.len() - run.or(0, SKIPS_LAST_CELL, 1));
        let after = |last: Pos| {
            sites.iter().copied().filter(move |&next| {
                (next > last || repeats && next == last)
                    && !(run.makes(SKIPS_TRIPLES) && next.1 < last.1)
            })
        };
        let mut triples = Vec::new();
        for &first in &sites {
            for second in after(first) {
                triples.extend(after(second).map(|third| [first, second, third]));
            }
        }
        triples
    }
}

fn built(lab: &Board<i32>, walls: [Pos; 3]) -> Board<i32> {
    let mut lab = lab.clone();
    walls.into_iter().for_each(|wall| lab[wall] = NEW_WALL);
    lab
}

/// The viruses and the cells that they reach, each with its distance.
fn spread(lab: &Board<i32>, run: &Run) -> Vec<(Pos, i32)> {
    let mut viruses = lab.all(VIRUS);
    viruses.truncate(run.or(viruses.len(), SPREADS_FROM_ONE, 1));
    let spreads = |from, _| !run.makes(SPREADS_ONE_STEP) || lab[from] == VIRUS;
    run.flood(&mut lab.map(|cell| cell != EMPTY), &viruses, spreads)
}

const fn tile(cell: i32) -> Tile {
    match cell {
        EMPTY => Paint::Blank.plain(),
        WALL => Paint::Wall.plain(),
        VIRUS => Paint::Red.sign('●'),
        NEW_WALL => Paint::Blue.sign('■'),
        _ => Paint::Red.sign('•').faint(),
    }
}

fn lab(cols: i32, cells: &[i32]) -> Draft {
    draft! { "lab" => Board::of(Size(cells.len() as i32 / cols, cols), cells.to_vec()) }
}

/// Viruses along the top, and a wall across `row` with three gaps: one triple saves most.
fn gates(rng: &mut Rng, size: Size, row: i32) -> Board<i32> {
    let gaps = rng.spots(Size(1, size.1), 3);
    Board::build(size, |pos| match pos.0 {
        0 => VIRUS,
        _ if pos.0 == row && !gaps.contains(&Pos(0, pos.1)) => WALL,
        _ => EMPTY,
    })
}
