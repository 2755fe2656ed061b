//! BOJ 23288: 주사위 굴리기 2.

use std::cmp::Ordering;

use crate::model::*;

/// The faces, in the order top, bottom, north, south, east, west.
type Faces = [i32; 6];
/// Where the replay draws each, as a net seen from above.
const NET: [Pos; 6] = [Pos(1, 1), Pos(3, 1), Pos(0, 1), Pos(2, 1), Pos(1, 2), Pos(1, 0)];

mistakes! {
    ROLLS_OLD_WAY "reverses at the edge, but tips the faces the old way"
        "가장자리에서 반대로 가면서 주사위는 원래 방향으로 굴린다",
    TURNS_FROM_OLD "reverses at the edge for one move only, and turns from the old heading"
        "가장자리에서 뒤집은 방향을 저장하지 않는다",
    REVERSAL_IS_A_MOVE "spends a move on reversing" "방향을 뒤집는 데 이동 한 번을 쓴다",
    COMPARES_TOP "compares the top face instead of the bottom" "아랫면이 아니라 윗면을 비교한다",
    COMPARES_OLD_BOTTOM "compares the bottom face from before the roll"
        "구르기 전의 아랫면을 비교한다",
    SWAPS_NORTH_SOUTH "starts with the north and south faces swapped"
        "북쪽 면과 남쪽 면을 바꿔 놓는다",
    SWAPS_TURNS "swaps clockwise and anticlockwise" "시계 방향과 반시계 방향을 바꿔 돈다",
    TURNS_ON_EQUAL "turns anticlockwise when the numbers are equal"
        "아랫면과 칸의 수가 같을 때도 반시계 방향으로 돈다",
    KEEPS_MARKS "does not clear the visited marks between moves"
        "이동할 때마다 방문 표시를 지우지 않는다",
    LONE_CELL_IS_0 "scores nothing on a cell without an equal neighbour"
        "같은 수의 이웃이 없는 칸에서 0점을 얻는다",
    COUNTS_START_TWICE "counts its own cell again when the search comes back to it"
        "탐색을 시작한 칸을 방문 표시하지 않아 두 번 센다",
    COUNTS_ALL_EQUAL "counts all cells with the number, joined or not"
        "이어져 있지 않아도 같은 수의 칸을 모두 센다",
}

pub struct Die {
    map: Board<i32>,
    moves: i32,
}

impl Model for Die {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        // Above 6 the die always turns the same way, and soon runs in a circle.
        ("like-the-faces", |rng, size| {
            let size = rectangle(rng, size, 2..=20);
            draft! { "map" => patches(rng, size, &[1, 2, 3, 4, 5, 6]), "K" => 1..=1000 }
        }),
        ("two-numbers", |rng, size| {
            let (size, low) = (rectangle(rng, size, 2..=20), rng.int(2..=4));
            draft! { "map" => Board::build(size, |_| rng.int(low..=low + 1)), "K" => 20..=1000 }
        }),
    ];
    const SIZES: &'static [usize] = &[0, 8, 16, 25, 35, 50, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        LARGEST,
        ("widest", |rng| draft! { "map" => patches(rng, Size(2, 20), &[2, 3, 4, 5]), "K" => 1000 }),
        (
            "tallest",
            |rng| draft! { "map" => patches(rng, Size(20, 2), &[2, 3, 4, 5]), "K" => 1000 },
        ),
        (
            "winding",
            |_| draft! { "map" => spiral(Size(20, 20)).map(|on| 3 + i32::from(on)), "K" => 999 },
        ),
        ("hard-highest-score", |_| draft! { "map" => Board::new(Size(20, 20), 9), "K" => 1000 }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (
            Paint::Red.sign('→').noted(4),
            "the die, its next heading, and the number under it",
            "주사위의 다음 진행 방향과 그 칸의 수",
        ),
        (Paint::Green.number(4).faint(), "the area that scores", "점수에 들어가는 칸"),
        (
            Paint::Yellow.number(1),
            "a face of the die, unfolded round its top",
            "주사위의 전개도 (가운데가 윗면)",
        ),
        (Paint::Purple.number(6), "its bottom face", "아랫면"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 2..=20, 2..=20)?;
        let moves = form.number("K", 1..=1000)?;
        Ok(Self { map: form.numbers("map", size, 1..=9, &[])?, moves })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (map, Size(rows, cols)) = (&self.map, self.map.size());
        let mut faces = run.or([1, 6, 2, 5, 3, 4], SWAPS_NORTH_SOUTH, [1, 6, 5, 2, 3, 4]);
        let (mut pos, mut heading, mut score) = (Pos(0, 0), RIGHT, 0);
        let mut area = map.map(|_| false);
        for done in 0..=self.moves {
            let face_at = |at| NET.iter().position(|&net| net + RIGHT * (cols + 1) == at);
            let look = |at: Pos| match (map.get(at), face_at(at)) {
                (Some(number), _) if at == pos => Paint::Red.sign(heading.arrow()).noted(number),
                (Some(number), _) if area[at] => Paint::Green.number(number as usize).faint(),
                (Some(number), _) => Paint::Blank.number(number as usize),
                (_, Some(1)) => Paint::Purple.number(faces[1] as usize),
                (_, Some(face)) => Paint::Yellow.number(faces[face] as usize),
                _ => Tile::NONE,
            };
            run.show(Size(rows.max(4), cols + 4), look, |step| {
                let at = step.at(pos);
                say!(step, "after move {done}: {at}", "{done}번 이동한 뒤: {at}");
                step.number(
                    |row| (row < rows).then_some(row + 1),
                    |col| (col < cols).then_some(col + 1),
                );
                step.value("die", "주사위", at);
                step.value("next heading", "다음 진행 방향", heading.arrow());
                step.list(
                    "faces (top bottom north south east west)",
                    "면 (위 아래 북 남 동 서)",
                    faces,
                );
                step.value("score", "점수", score);
            })?;
            if done == self.moves {
                break;
            }

            let way = if map.size().contains(pos + heading) { heading } else { -heading };
            if way != heading && run.makes(REVERSAL_IS_A_MOVE) {
                heading = way;
                continue;
            }
            let old_bottom = faces[1];
            (pos, faces) = (pos + way, roll(faces, run.or(way, ROLLS_OLD_WAY, heading)));
            heading = run.or(way, TURNS_FROM_OLD, heading);

            area = area.map(|was| was && run.makes(KEEPS_MARKS));
            let cells = match run.flood(&mut area, &[pos], |_, to| map[to] == map[pos]).len() {
                _ if run.makes(COUNTS_ALL_EQUAL) => map.count(map[pos]),
                1 => run.or(1, LONE_CELL_IS_0, 0),
                cells => cells as i32 + run.or(0, COUNTS_START_TWICE, 1),
            };
            score += map[pos] * cells;

            let face = run.or(faces[1], COMPARES_TOP, faces[0]);
            let face = run.or(face, COMPARES_OLD_BOTTOM, old_bottom);
            heading = match run.or(face.cmp(&map[pos]), SWAPS_TURNS, map[pos].cmp(&face)) {
                Ordering::Greater => heading.right(),
                Ordering::Less => heading.left(),
                Ordering::Equal => run.or(heading, TURNS_ON_EQUAL, heading.left()),
            };
        }
        Ok(lines([score]))
    }
}

fn roll([top, bottom, north, south, east, west]: Faces, way: Dir) -> Faces {
    match way {
        RIGHT => [west, east, north, south, top, bottom],
        LEFT => [east, west, north, south, bottom, top],
        DOWN => [north, south, bottom, top, east, west],
        _ => [south, north, top, bottom, east, west],
    }
}
