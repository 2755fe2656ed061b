//! BOJ 5373: 큐빙.

use crate::model::*;

/// A face, and whether it turns clockwise.
type Move = (usize, bool);
/// The stickers of each face, in reading order as the net shows them.
type Cube = [[u8; 9]; 6];

const U: usize = 0;
const D: usize = 1;
const F: usize = 2;
const B: usize = 3;
const L: usize = 4;
const R: usize = 5;
const WORDS: [&str; 12] = ["U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"];
const NET: Size = Size(9, 12);
const PLACES_IN_NET: [Pos; 6] = [Pos(0, 1), Pos(2, 1), Pos(1, 1), Pos(1, 3), Pos(1, 0), Pos(1, 2)];

/// The edges of a face, each read clockwise.
const NORTH: [usize; 3] = [0, 1, 2];
const EAST: [usize; 3] = [2, 5, 8];
const SOUTH: [usize; 3] = [8, 7, 6];
const WEST: [usize; 3] = [6, 3, 0];
/// The edges of other faces that touch each face, clockwise round it.
const AROUND: [[(usize, [usize; 3]); 4]; 6] = [
    [(B, NORTH), (R, NORTH), (F, NORTH), (L, NORTH)],
    [(F, SOUTH), (R, SOUTH), (B, SOUTH), (L, SOUTH)],
    [(U, SOUTH), (R, WEST), (D, NORTH), (L, EAST)],
    [(U, NORTH), (L, WEST), (D, SOUTH), (R, EAST)],
    [(U, WEST), (F, WEST), (D, WEST), (B, EAST)],
    [(U, EAST), (B, WEST), (D, EAST), (F, EAST)],
];

mistakes! {
    FACE_STAYS "moves the four strips but not the turned face's own stickers"
        "옆의 네 줄만 옮기고 돌린 면 자체는 돌리지 않는다",
    FACE_ALWAYS_CLOCKWISE "turns the face's own stickers clockwise for - too"
        "-일 때도 돌린 면 자체는 시계 방향으로 돌린다",
    BACK_STRIP_REVERSED "copies the back face's strip in the wrong order when L or R turns"
        "L이나 R을 돌릴 때 뒷면의 줄을 거꾸로 옮긴다",
    DOWN_STRIP_REVERSED "copies the down face's strip in the wrong order when F or B turns"
        "F나 B를 돌릴 때 아랫면의 줄을 거꾸로 옮긴다",
    D_FROM_ABOVE "judges clockwise for D from above" "D의 시계 방향을 위에서 본 방향으로 정한다",
    B_FROM_FRONT "judges clockwise for B from the front" "B의 시계 방향을 앞에서 본 방향으로 정한다",
    L_FROM_RIGHT "judges clockwise for L from the right"
        "L의 시계 방향을 오른쪽에서 본 방향으로 정한다",
    OVERWRITES_STRIP "overwrites a strip before it has been copied" "옮기기 전의 줄을 덮어쓴다",
    KEEPS_CUBE "does not reset the cube between tests" "테스트마다 큐브를 초기화하지 않는다",
    PRINTS_FRONT_FIRST "prints the row next to the front face first" "앞면에 닿은 줄부터 출력한다",
}

pub struct Scrambles(Vec<Vec<Move>>);

impl Model for Scrambles {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("brief", |_, _| draft! { "moves" => 1..=6 }),
        ("few-moves-repeated", |rng, size| {
            let words = [(); 3].map(|()| rng.pick(&WORDS));
            let moves = (0..scaled(size, 4..=1000)).map(|_| rng.pick(&words));
            draft! { "moves" => Vec::from_iter(moves) }
        }),
        ("scrambled", |_, size| draft! { "moves" => 10..=20 + size as i32 }),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| draft! { "tests" => 1, "moves" => 1 }),
        (
            "each-move",
            |_| draft! { "tests" => WORDS.map(|w| draft! { "moves" => vec![w] }).to_vec() },
        ),
        ("many-tests", |_| draft! { "tests" => 100, "moves" => 2..=12 }),
        ("hard-largest", |_| draft! { "tests" => 100, "moves" => 1000 }),
        ("hard-anticlockwise", |rng| {
            let moves = (0..1000).map(|_| WORDS[2 * rng.below(6) + 1]);
            draft! { "tests" => 100, "moves" => Vec::from_iter(moves) }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(b'w'), "up, at the top of the net", "윗면 (전개도의 맨 위)"),
        (tile(b'g'), "left", "왼쪽 면"),
        (tile(b'r'), "front", "앞면"),
        (tile(b'b'), "right", "오른쪽 면"),
        (tile(b'o'), "back", "뒷면"),
        (tile(b'y'), "down", "아랫면"),
    ];
    const BOXES: Option<usize> = Some(3);
    const RULER: usize = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let moves: [_; 12] = std::array::from_fn(|i| (WORDS[i], (i / 2, i % 2 == 0)));
        let scramble = |form: &mut Form| {
            let count = form.line().count("moves", 1..=1000)?;
            form.line().list("moves", count, |form, _| form.one_of("a move", &moves))
        };
        form.tests(1..=100, scramble).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let solved = b"wyrogb".map(|colour| [colour; 9]);
        let (mut cube, mut output) = (solved, String::new());
        for (test, moves) in (1..).zip(&self.0) {
            cube = run.or(solved, KEEPS_CUBE, cube);
            let look = |pos| net(&cube, pos);
            run.show(NET, look, |step| {
                say!(step, "test {test}", "테스트 {test}");
                state(step, &cube);
            })?;
            for (count, &(face, clockwise)) in (1..).zip(moves) {
                turn(&mut cube, (face, clockwise), run);
                let word = WORDS[2 * face + usize::from(!clockwise)];
                let look = |pos| net(&cube, pos);
                run.show(NET, look, |step| {
                    say!(
                        step,
                        "test {test}, move {count}: {word}",
                        "테스트 {test}, {count}번째 회전: {word}"
                    );
                    state(step, &cube);
                })?;
            }
            for row in run.or([0, 3, 6], PRINTS_FRONT_FIRST, [6, 3, 0]) {
                output.extend(cube[U][row..row + 3].iter().chain(b"\n").map(|&c| char::from(c)));
            }
        }
        Ok(output)
    }
}

fn turn(cube: &mut Cube, (face, clockwise): Move, run: &Run) {
    let views = [(D, D_FROM_ABOVE), (B, B_FROM_FRONT), (L, L_FROM_RIGHT)];
    let mirrored = views.iter().any(|&(seen, mistake)| seen == face && run.makes(mistake));
    let quarters = if clockwise != mirrored { 1 } else { 3 };
    let (before, mut around) = (*cube, AROUND[face]);
    for (side, edge) in &mut around {
        if (*side == B && face >= L && run.makes(BACK_STRIP_REVERSED))
            || (*side == D && face < L && run.makes(DOWN_STRIP_REVERSED))
        {
            edge.reverse();
        }
    }
    let own = [NORTH, EAST, SOUTH, WEST];
    let own_quarters = run.or(run.or(quarters, FACE_STAYS, 0), FACE_ALWAYS_CLOCKWISE, 1);
    for from in (0..4).rev() {
        let ((giver, given), (taker, taken)) = (around[from], around[(from + quarters) % 4]);
        for i in 0..3 {
            cube[taker][taken[i]] = run.or(&before, OVERWRITES_STRIP, cube)[giver][given[i]];
            cube[face][own[(from + own_quarters) % 4][i]] = before[face][own[from][i]];
        }
    }
}

/// The cube unfolded: U above F, D below it, and L, F, R, B in a row.
fn sticker(cube: &Cube, Pos(row, col): Pos) -> Option<u8> {
    let face = PLACES_IN_NET.iter().position(|&place| place == Pos(row / 3, col / 3))?;
    Some(cube[face][(row % 3 * 3 + col % 3) as usize])
}

fn net(cube: &Cube, pos: Pos) -> Tile {
    sticker(cube, pos).map_or(Tile::NONE, tile)
}

fn state(step: &mut Step, cube: &Cube) {
    let net = Board::build(NET, |pos| sticker(cube, pos).unwrap_or(b'.'));
    step.letters("net (U, then L F R B, then D)", "전개도 (U, 그 아래 L F R B, 그 아래 D)", &net);
}

const fn tile(colour: u8) -> Tile {
    match colour {
        b'w' => Paint::White.sign('w'),
        b'y' => Paint::Yellow.sign('y'),
        b'r' => Paint::Red.sign('r'),
        b'o' => Paint::Orange.sign('o'),
        b'g' => Paint::Green.sign('g'),
        _ => Paint::Blue.sign('b'),
    }
}
