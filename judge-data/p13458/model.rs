//! BOJ 13458: 시험 감독.

use crate::model::*;

const MOST: i32 = 1_000_000;

mistakes! {
    SUMS_IN_32_BITS "adds up the total in 32 bits" "합을 32비트 정수에 담는다",
    GOES_NEGATIVE "adds a negative number of assistants where the chief is enough"
        "총감독관만으로 충분한 시험장에서 음수인 부감독관 수를 더한다",
    ROUNDS_DOWN "rounds the number of assistants down" "부감독관 수를 내림한다",
    ALWAYS_ADDS_ONE "adds an assistant even when the division is exact"
        "나누어떨어질 때도 부감독관을 한 명 더한다",
    NEEDS_AN_ASSISTANT "works out (A - B - 1) / C + 1 even when nobody is left"
        "남은 응시자가 없어도 (A - B - 1) / C + 1을 계산한다",
    SKIPS_CHIEF "does without the chief where assistants alone are fewer"
        "부감독관만 두는 편이 적으면 총감독관을 뺀다",
    ADDS_CHIEFS "puts several chiefs in a room" "한 시험장에 총감독관을 여러 명 둔다",
    SWAPS_B_AND_C "swaps B and C" "B와 C를 바꿔 쓴다",
}

pub struct Rooms {
    candidates: Board<i32>,
    per_chief: i32,
    per_assistant: i32,
}

impl Model for Rooms {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| random(rng, size, MOST, MOST)),
        ("small-numbers", |rng, size| random(rng, size, 12, 6)),
        ("crowded", |rng, size| random(rng, size, MOST, 3)),
        ("near-multiples", |rng, size| {
            let (chief, assistant) = (rng.int(2..=1000), rng.int(1..=1000));
            let room = |_| chief + assistant * rng.int(0..=3) + rng.int(-1..=1);
            rooms((0..scaled(size, 1..=5000)).map(room).collect(), chief, assistant)
        }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 25, 50, 75, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| rooms(vec![1], 1, 1)),
        ("chief-is-just-enough", |_| rooms(vec![MOST, MOST - 1, 1], MOST, MOST)),
        ("one-assistant", |_| rooms(vec![MOST, 2, 1], 1, MOST)),
        ("past-31-bits", |_| rooms(vec![MOST; 2148], 1, 1)),
        ("past-32-bits", |_| rooms(vec![MOST; 4295], 1, 1)),
        ("hard-full-rooms", |rng| {
            let room = |_| if rng.chance(98) { MOST } else { rng.int(1..=MOST) };
            rooms((0..MOST).map(room).collect(), 1, 1)
        }),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        // A board of one row, since a million items of a list would take far more memory.
        let size = Size(1, form.line().number("N", 1..=MOST)?);
        let candidates = form.numbers("rooms", size, 1..=MOST, &[])?;
        let per_chief = form.line().number("B", 1..=MOST)?;
        Ok(Self { candidates, per_chief, per_assistant: form.number("C", 1..=MOST)? })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let staff = self.candidates.cells().iter().map(|&room| i64::from(self.staff(room, run)));
        let total: i64 = staff.sum();
        Ok(lines([run.or(total, SUMS_IN_32_BITS, i64::from(total as i32))]))
    }

    fn simpler(&self) -> Vec<Draft> {
        let all = self.candidates.cells();
        let tails = [all.len() / 2, 1].into_iter().filter(|&cut| 0 < cut && cut < all.len());
        tails.map(|cut| rooms(all[cut..].to_vec(), self.per_chief, self.per_assistant)).collect()
    }
}

impl Rooms {
    fn staff(&self, candidates: i32, run: &Run) -> i32 {
        let (b, c) = (self.per_chief, self.per_assistant);
        let (chief, assistant) = run.or((b, c), SWAPS_B_AND_C, (c, b));
        let assistant = run.or(assistant, ADDS_CHIEFS, assistant.max(chief));
        let left = candidates - run.or(chief, SKIPS_CHIEF, chief.max(assistant));
        if run.makes(NEEDS_AN_ASSISTANT) {
            return 1 + (left.max(0) - 1) / assistant + 1;
        } else if left <= 0 && !run.makes(GOES_NEGATIVE) {
            return 1;
        }
        let some_remain = run.or(left.rem_euclid(assistant) > 0, ALWAYS_ADDS_ONE, true);
        1 + left.div_euclid(assistant) + run.or(i32::from(some_remain), ROUNDS_DOWN, 0)
    }
}

fn rooms(candidates: Vec<i32>, chief: i32, assistant: i32) -> Draft {
    let count = candidates.len() as i32;
    let candidates = Board::of(Size(1, count), candidates);
    draft! { "N" => count, "rooms" => candidates, "B" => chief, "C" => assistant }
}

fn random(rng: &mut Rng, size: usize, fullest: i32, most_watched: i32) -> Draft {
    let candidates = (0..scaled(size, 1..=10_000)).map(|_| rng.edgy(1..=fullest)).collect();
    rooms(candidates, rng.int(1..=most_watched), rng.int(1..=most_watched))
}
