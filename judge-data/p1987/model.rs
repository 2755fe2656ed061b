//! BOJ 1987: 알파벳.

use std::collections::HashSet;

use crate::model::*;

const ALPHABET: &[u8; 26] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const START: Pos = Pos(0, 0);

mistakes! {
    START_NOT_COUNTED "does not count the starting cell" "시작 칸을 세지 않는다",
    START_LETTER_FREE "does not mark the starting cell's letter as used"
        "시작 칸의 알파벳을 사용한 것으로 표시하지 않는다",
    ZERO_IF_STUCK "prints 0 if the piece cannot move" "말이 움직이지 못하면 0을 출력한다",
    CELLS_STAY_VISITED "marks a cell as visited for good, as in a shortest-path search"
        "한 번 방문한 칸을 다른 경로에서도 다시 방문하지 않는다",
    LETTERS_STAY_USED "does not give a letter back when it backtracks"
        "되돌아올 때 알파벳의 표시를 지우지 않는다",
    PRUNES_BY_LETTERS "prunes a set of letters that it has met before, whatever the cell"
        "칸이 달라도 알파벳 집합이 같으면 같은 상태로 본다",
    ONLY_RIGHT_AND_DOWN "moves only right and down" "오른쪽과 아래로만 움직인다",
    COUNTS_LETTERS "counts the different letters on the board" "보드에 있는 알파벳의 종류를 센다",
}

pub struct Letters(Board<u8>);

impl Model for Letters {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        ("few-letters", |rng, size| speckled(sides(rng, size), rng, 9)),
        ("some-letters", |rng, size| speckled(sides(rng, size), rng, 16)),
        ("noise", |rng, size| speckled(sides(rng, size), rng, 26)),
        ("one-way", |rng, size| planted(sides(rng, size), rng, 2)),
        ("decoys", |rng, size| planted(sides(rng, size), rng, 12)),
        ("spoilt-diagonals", |rng, size| {
            let (size, letters) = (sides(rng, size), &shuffled(rng)[..14]);
            board(size, |Pos(row, col)| match rng.chance(25) {
                true => rng.pick(letters),
                false => letters[(row + col) as usize % 14],
            })
        }),
    ];
    const SIZES: &'static [usize] = &[16, 22, 32, 50, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("along-the-last-column", |_| along(Size(20, 20), 26, |pos| pos.0 == 0 || pos.1 == 19)),
        ("along-the-last-row", |_| along(Size(20, 20), 26, |pos| pos.1 == 0 || pos.0 == 19)),
        ("beyond-one-row", |_| along(Size(1, 4000), 26, |_| true)),
        ("beyond-one-column", |_| along(Size(4000, 1), 25, |_| true)),
        ("beyond-ten-times-the-cells", |rng| speckled(Size(64, 64), rng, 26)),
        ("beyond-long-diagonals", |_| {
            board(Size(64, 64), |pos| ALPHABET[pos.distance(START) as usize % 25])
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Yellow.sign('A'), "the piece", "말"),
        (Paint::Blue.sign('A'), "its walk", "말이 지나온 칸"),
        (Paint::Wall.sign('A').faint(), "letter already used", "이미 쓴 알파벳"),
        (Paint::Blank.sign('A'), "free", "아직 쓰지 않은 알파벳"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let side = || beyond(1..=20, 1..=100_000);
        let size = form.line().size("board", side(), side())?;
        form.require(size.area() <= 1_000_000, "at most 1,000,000 cells")?;
        form.letters("board", size, ALPHABET, &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        self.show(&[], run)?;
        let (last_used, (met, walk, longest)) = (self.0.map(|_| 0), Default::default());
        let mut search =
            Search { board: &self.0, run, last_used, ever_used: 0, met, walk, longest };
        search.enter(START, run.or(bit(self.0[START]), START_LETTER_FREE, 0))?;
        let longest = search.longest;
        (1..=longest.len()).try_for_each(|length| self.show(&longest[..length], run))?;

        let answer = match longest.len() {
            1 if run.makes(ZERO_IF_STUCK) => 0,
            _ if run.makes(COUNTS_LETTERS) => self.letters().len(),
            length => length - run.or(0, START_NOT_COUNTED, 1),
        };
        Ok(lines([answer]))
    }

    /// Renamed so that the first letter is A, which makes the plainest cell as good as a wall.
    fn simpler(&self) -> Vec<Draft> {
        let letters = self.letters();
        let rank = |pos| letters.iter().take_while(|&&letter| letter != self.0[pos]).count();
        vec![board(self.0.size(), |pos| ALPHABET[rank(pos)])]
    }
}

impl Letters {
    /// In the order in which they first appear.
    fn letters(&self) -> Vec<u8> {
        let mut met = HashSet::new();
        self.0.cells().iter().copied().filter(|&letter| met.insert(letter)).collect()
    }

    fn show(&self, walk: &[Pos], run: &Run) -> Result<()> {
        let word = String::from_iter(walk.iter().map(|&pos| char::from(self.0[pos])));
        let look = |pos| match char::from(self.0[pos]) {
            letter if walk.last() == Some(&pos) => Paint::Yellow.sign(letter),
            letter if walk.contains(&pos) => Paint::Blue.sign(letter),
            letter if word.contains(letter) => Paint::Wall.sign(letter).faint(),
            letter => Paint::Blank.sign(letter),
        };
        run.show(self.0.size(), look, |step| {
            let length = walk.len();
            match walk.last().map(|&pos| step.at(pos)) {
                Some(at) => {
                    say!(step, "cell {length}, at {at}: {word}", "{length}칸째 {at}: {word}")
                }
                None => say!(
                    step,
                    "a longest walk from the top left",
                    "왼쪽 위에서 출발하는 가장 긴 경로"
                ),
            }
            step.cells("walk", "경로", walk.iter().copied());
            step.list("letters used", "쓴 알파벳", word.chars());
        })
    }
}

/// Backtracking. What can follow depends only on the cell and the letters used, so a cell that is
/// entered with the same letters as last time is pruned.
struct Search<'a> {
    board: &'a Board<u8>,
    run: &'a Run,
    last_used: Board<u32>,
    walk: Vec<Pos>,
    longest: Vec<Pos>,
    /// These two serve the mistakes.
    ever_used: u32,
    met: HashSet<u32>,
}

impl Search<'_> {
    fn enter(&mut self, pos: Pos, used: u32) -> Result<()> {
        let run = self.run;
        run.step()?;
        self.last_used[pos] = used;
        self.ever_used |= used;
        self.walk.push(pos);
        if self.walk.len() > self.longest.len() {
            self.longest = self.walk.clone();
        }
        for next in run.neighbours(self.board.size(), pos) {
            let (letter, last) = (bit(self.board[next]), self.last_used[next]);
            let barred = run.or(used, LETTERS_STAY_USED, self.ever_used) & letter != 0
                || last == used | letter
                || (run.makes(CELLS_STAY_VISITED) && last != 0)
                || (run.makes(ONLY_RIGHT_AND_DOWN) && next < pos)
                || (run.makes(PRUNES_BY_LETTERS) && !self.met.insert(used | letter));
            if !barred {
                self.enter(next, used | letter)?;
            }
        }
        self.walk.pop();
        Ok(())
    }
}

fn bit(letter: u8) -> u32 {
    1 << (letter - b'A')
}

fn board(size: Size, letter: impl FnMut(Pos) -> u8) -> Draft {
    draft! { "board" => Board::build(size, letter) }
}

fn sides(rng: &mut Rng, size: usize) -> Size {
    rectangle(rng, size.max(6), 1..=20)
}

fn shuffled(rng: &mut Rng) -> [u8; 26] {
    let mut letters = *ALPHABET;
    rng.shuffle(&mut letters);
    letters
}

/// At most half as many letters as cells, so that walks get in their own way.
fn speckled(size: Size, rng: &mut Rng, most: usize) -> Draft {
    let letters = &shuffled(rng)[..(size.area() / 2).clamp(3, most)];
    board(size, |_| rng.pick(letters))
}

/// A winding walk through different letters. The other cells repeat its first `decoys` letters,
/// so they look like ways on and spoil the real one.
fn planted(size: Size, rng: &mut Rng, decoys: usize) -> Draft {
    let (letters, mut walk) = (shuffled(rng), vec![START]);
    while walk.len() < 26 {
        let mut ways = SIDES.map(|side| walk[walk.len() - 1] + side).to_vec();
        ways.retain(|&pos| size.contains(pos) && !walk.contains(&pos));
        if ways.is_empty() {
            break;
        }
        walk.push(rng.pick(&ways));
    }
    board(size, |pos| match walk.iter().position(|&cell| cell == pos) {
        Some(step) => letters[step],
        None => rng.pick(&letters[..decoys.min(walk.len())]),
    })
}

/// So many letters in order along a path that leads away from the start, and A everywhere else.
fn along(size: Size, length: i32, on_path: fn(Pos) -> bool) -> Draft {
    board(size, |pos| match pos.distance(START) {
        step if step < length && on_path(pos) => ALPHABET[step as usize],
        _ => b'A',
    })
}
