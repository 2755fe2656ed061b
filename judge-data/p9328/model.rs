//! BOJ 9328: 열쇠.

use crate::model::*;

const FULL: Size = Size(100, 100);
const SIGNS: &[u8] = b".*$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

mistakes! {
    ENTERS_BY_FLOOR "comes in only through empty floor on the edge" "가장자리의 빈칸으로만 들어간다",
    EDGE_DOORS_OPEN "passes a door on the edge without its key" "가장자리의 문을 열쇠 없이 지난다",
    NEVER_RETURNS "never returns to a door that it met before the key" "열쇠를 얻기 전에 만난 문으로 돌아가지 않는다",
    RETURNS_ONCE "returns to the locked doors only once" "잠긴 문으로 한 번만 돌아간다",
    COUNTS_AGAIN "counts the documents again after each new key" "열쇠를 얻을 때마다 문서를 다시 센다",
    KEEPS_KEYS "keeps the keys of the test before" "이전 테스트의 열쇠를 지우지 않는다",
    IGNORES_OWN_KEYS "ignores the keys that are owned from the start"
        "처음부터 가진 열쇠를 쓰지 않는다",
    SPARE_KEY_BLOCKS "does not walk on from a key of a kind that is already owned"
        "이미 가진 열쇠가 놓인 칸에서는 더 나아가지 않는다",
    LACKS_Z "never opens door Z, as if there were only 25 letters"
        "알파벳을 25개까지만 다뤄 문 Z를 열지 못한다",
}

/// Each map, and the keys that he owns.
pub struct Thefts(Vec<(Board<u8>, String)>);

impl Model for Thefts {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = &[slips::DIAGONALS, slips::NEVER_UP, slips::NEVER_LEFT];
    const SHAPES: &'static [Shape] = &[
        ("crowded", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 55..=80), 60)),
        ("rooms", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 55..=70), 25)),
        ("maze", |rng, size| any_size(rng, size, |rng, size| indoors(&maze(rng, size)), 30)),
        ("loops", |rng, size| any_size(rng, size, |rng, size| indoors(&loops(rng, size)), 40)),
    ];
    const SIZES: &'static [usize] = &[6, 12, 18, 25, 35, 50, 70];
    const EXTREMES: &'static [Extreme] = &[
        ("no-way-in", |_| draft! { "map" => Board::of(Size(3, 3), b"****$****".to_vec()) }),
        ("corners", |_| draft! { "map" => Board::of(Size(3, 3), b"$*$***$*$".to_vec()) }),
        ("all-documents", |_| draft! { "tests" => 1, "map" => Board::new(FULL, b'$') }),
        ("same-door-twice", |_| {
            let map = Board::of(Size(3, 3), b"*Q**$****".to_vec());
            let test = |keys: &str| draft! { "map" => map.clone(), "keys" => keys };
            draft! { "tests" => vec![test("q"), test("0")] }
        }),
        ("every-key", |rng| chains(rng, 2, Size(5, 54))),
        ("hundred-tests", |rng| {
            let test = |_| any_size(rng, 15, |rng, size| noise(rng, size, 60..=80), 60);
            draft! { "tests" => Vec::from_iter((0..100).map(test)) }
        }),
        ("hard-chains", |rng| chains(rng, 4, FULL)),
        ("beyond-hard-chains", |rng| chains(rng, 100, FULL)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(b'*', false), "wall", "벽"),
        (tile(b'A', false), "a door", "문"),
        (tile(b'a', false), "a key", "열쇠"),
        (tile(b'$', false), "a document", "문서"),
        (tile(b'.', true), "reached", "닿은 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let test = |form: &mut Form| {
            let size = form.line().size("map", 2..=100, 2..=100)?;
            let map = form.letters("map", size, SIGNS, &[])?;
            let are_keys = |word: &str| {
                let is_new = |(at, key): (usize, char)| {
                    key.is_ascii_lowercase() && word.find(key) == Some(at)
                };
                word == "0" || (!word.is_empty() && word.char_indices().all(is_new))
            };
            let expected = "different small letters, or 0";
            Ok((map, form.line().word("keys", expected, are_keys, |_| "0".to_owned())?))
        };
        form.tests(1..=100, test).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut output, mut keys) = (String::new(), [false; 128]);
        for (test, (map, owned)) in (1..).zip(&self.0) {
            keys = run.or([false; 128], KEEPS_KEYS, keys);
            owned.bytes().for_each(|key| keys[usize::from(key)] |= !run.makes(IGNORES_OWN_KEYS));
            output += &lines([steal(map, &mut keys, test, run)?]);
        }
        Ok(output)
    }
}

/// Flood fills from the outside, and then again from the doors whose keys have turned up.
fn steal(map: &Board<u8>, keys: &mut [bool; 128], test: i32, run: &Run) -> Result<usize> {
    // A ring of floor stands for the outside.
    let size = Size(map.size().0 + 2, map.size().1 + 2);
    let world = Board::build(size, |pos| map.get(pos + Dir(-1, -1)).unwrap_or(b'.'));
    let mut seen = world.map(|_| false);
    let mut starts = Vec::from_iter(world.positions().filter(|&pos| size.depth(pos) == 0));
    let (mut locked, mut documents, mut total) = (Vec::new(), 0, 0);
    let opens = |keys: &[bool; 128], door: u8| {
        keys[usize::from(door.to_ascii_lowercase())] && !(door == b'Z' && run.makes(LACKS_Z))
    };
    let show = |seen: &Board<bool>, keys: &[bool; 128], locked: &[Pos], total: usize| {
        let is_reached = |pos| seen[pos + Dir(1, 1)];
        run.show(
            map.size(),
            |pos| tile(map[pos], is_reached(pos)),
            |step| {
                let documents = counted(total, "document", "documents");
                say!(step, "test {test}: {documents}", "테스트 {test}: 문서 {total}개");
                step.list("keys", "가진 열쇠", ('a'..='z').filter(|&key| keys[key as usize]));
                step.cells(
                    "doors still shut",
                    "아직 열지 않은 문",
                    locked.iter().map(|&door| door - Dir(1, 1)),
                );
                let letter = |pos| if is_reached(pos) { '+' } else { char::from(map[pos]) };
                step.sketch("map (+ is reached)", "지도 (+는 닿은 칸)", map.size(), letter);
            },
        )
    };
    show(&seen, keys, &locked, total)?;
    let rounds = run.or(usize::MAX, NEVER_RETURNS, 1);
    for _ in 0..run.or(rounds, RETURNS_ONCE, 2) {
        let found = run.flood(&mut seen, &starts, |from, to| match world[to] {
            b'*' => false,
            cell if size.depth(from) == 0 && run.makes(ENTERS_BY_FLOOR) && cell != b'.' => false,
            b'A'..=b'Z' if size.depth(from) == 0 && run.makes(EDGE_DOORS_OPEN) => true,
            door @ b'A'..=b'Z' if !opens(keys, door) => {
                locked.push(to);
                false
            }
            key @ b'a'..=b'z' if keys[usize::from(key)] && run.makes(SPARE_KEY_BLOCKS) => false,
            cell => {
                keys[usize::from(cell)] = true;
                true
            }
        });
        documents += found.iter().filter(|&&(pos, _)| world[pos] == b'$').count();
        total = documents + run.or(0, COUNTS_AGAIN, total);
        locked.sort();
        locked.dedup();
        locked.retain(|&door| !seen[door]);
        show(&seen, keys, &locked, total)?;
        starts = locked.iter().copied().filter(|&door| opens(keys, world[door])).collect();
        if starts.is_empty() {
            break;
        }
    }
    Ok(total)
}

const fn tile(cell: u8, is_reached: bool) -> Tile {
    match cell {
        b'*' => Paint::Wall.plain(),
        b'.' if is_reached => Paint::Blue.sign('·').faint(),
        b'.' => Paint::Blank.plain(),
        _ if is_reached => Paint::Blue.sign(cell as char).faint(),
        b'$' => Paint::Green.sign('$'),
        b'a'..=b'z' => Paint::Yellow.sign(cell as char),
        _ => Paint::Red.sign(cell as char),
    }
}

/// Closes the edge, but for one way in.
fn indoors(open: &Board<bool>) -> Board<bool> {
    let is_inside = |pos| open.size().depth(pos) > 0 && open[pos + Dir(-1, -1)];
    Board::build(open.size(), |pos| pos == Pos(0, 1) || is_inside(pos))
}

/// Keys, doors and documents on `percent` of the floor. With few letters, most doors have a key.
fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, percent: usize) -> Draft {
    let size = rectangle(rng, size, 2..=100);
    let mut letters = Vec::from_iter(b'a'..=b'z');
    rng.shuffle(&mut letters);
    letters.truncate((2 + size.area() / 12).min(26));
    let open = pattern(rng, size);
    let map = any_way(rng, &open).map(|open| match rng.pick(&letters) {
        _ if !open => b'*',
        key if rng.chance(percent) => {
            rng.pick(&[b'$', b'$', key, key, key.to_ascii_uppercase(), key.to_ascii_uppercase()])
        }
        _ => b'.',
    });
    let share = rng.pick(&[0, 20, 50]);
    let owned: String =
        letters.iter().filter(|_| rng.chance(share)).map(|&key| char::from(key)).collect();
    draft! { "map" => map, "keys" => if owned.is_empty() { "0" } else { &owned } }
}

/// Open maps with 26 closets along the top. Each holds a document and the key to another.
fn chains(rng: &mut Rng, tests: usize, size: Size) -> Draft {
    let test = |_| {
        let mut map = Board::build(size, |pos| if pos.0 < 4 { b'*' } else { b'.' });
        let (mut keys, mut closets) =
            (Vec::from_iter(b'a'..=b'z'), Vec::from_iter((1..53).step_by(2)));
        rng.shuffle(&mut keys);
        rng.shuffle(&mut closets);
        for (index, col) in closets.into_iter().enumerate() {
            map[Pos(1, col)] = keys[(index + 1) % 26];
            (map[Pos(2, col)], map[Pos(3, col)]) = (b'$', keys[index].to_ascii_uppercase());
        }
        draft! { "map" => map, "keys" => char::from(keys[0]).to_string().as_str() }
    };
    draft! { "tests" => Vec::from_iter((0..tests).map(test)) }
}
