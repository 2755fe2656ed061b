//! BOJ 21608: 상어 초등학교.

use std::cmp::Reverse;

use crate::model::*;

const FREE: i32 = 0;

mistakes! {
    STARTS_FROM_0 "seats a pupil at (1, 1) when no free seat has a liked or a free neighbour"
        "좋아하는 학생도 빈자리도 옆에 없는 자리만 남으면 (1, 1)에 앉힌다",
    SCORES_ON_SITTING "scores a pupil on sitting down" "자리에 앉는 순간에 만족도를 계산한다",
    LIKES_BY_LINE "looks up the likes by line, not by pupil, when it scores"
        "만족도를 구할 때 학생 번호가 아니라 입력 순서로 좋아하는 학생을 찾는다",
    WALLS_ARE_FREE "counts places outside the room as free seats" "교실 밖을 빈자리로 센다",
    IGNORES_FREE "leaves out the test of free neighbours" "빈자리 수를 비교하지 않는다",
    FREE_FIRST "compares free neighbours before liked ones"
        "좋아하는 학생 수보다 빈자리 수를 먼저 비교한다",
    ADDS_TESTS "adds the liked and the free neighbours together"
        "좋아하는 학생 수와 빈자리 수를 더해서 비교한다",
    ONE_IS_ENOUGH "asks only whether a liked pupil is beside a seat, not how many"
        "좋아하는 학생이 옆에 몇 명인지 세지 않고 있는지만 본다",
    NONE_SCORES_1 "scores 1, not 0, for a pupil with no liked neighbour"
        "좋아하는 학생이 옆에 없어도 1점을 준다",
    FOUR_SCORE_100 "scores only 100 for four liked neighbours" "넷이 모두 옆에 있어도 100점만 준다",
    IN_NUMBER_ORDER "seats the pupils in order of number" "학생을 번호 순서대로 앉힌다",
}

pub struct Class {
    size: Size,
    /// Each pupil and those they like, in seating order.
    pupils: Vec<(i32, [i32; 4])>,
}

impl Model for Class {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("anyone", |rng, size| Class::new(rng, size, |_, all| 0..all).draft()),
        ("popular-few", |rng, size| Class::new(rng, size, |_, _| 0..6).draft()),
        ("cliques", |rng, size| {
            Class::new(rng, size, |turn, _| turn.saturating_sub(6)..turn.max(6) + 2).draft()
        }),
        ("latecomers", |rng, size| Class::new(rng, size, |_, all| all - 6..all).draft()),
        ("old-neighbours", old_neighbours),
    ];
    const SIZES: &'static [usize] = &[0, 3, 6, 12, 20, 35, 60, 100];
    const EXTREMES: &'static [Extreme] =
        &[("hard-largest", |rng| Class::new(rng, MAX_SIZE, |_, all| 0..all).draft())];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.number(5), "the pupil who has just sat down", "방금 앉은 학생"),
        (Paint::Green.number(2), "one whom that pupil likes", "그 학생이 좋아하는 학생"),
        (
            Paint::Blue.number(7).faint().noted(10),
            "another, with the satisfaction so far",
            "다른 학생과 지금까지의 만족도",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("room", 3..=20)?;
        let count = size.0 * size.1;
        let pupils = form.list("pupils", count, |form, _| {
            let pupil = form.line().number("pupil", 1..=count)?;
            form.unique(pupil, "a pupil who has no line yet")?;
            let mut liked = [0; 4];
            for (index, name) in ["first", "second", "third", "fourth"].into_iter().enumerate() {
                let other = form.number(name, 1..=count)?;
                form.require(other != pupil && !liked.contains(&other), "five different pupils")?;
                liked[index] = other;
            }
            Ok((pupil, liked))
        })?;
        Ok(Self { size, pupils })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        Ok(lines([self.seat_all(run)?.1]))
    }

    /// The same class without its highest numbers, in a room one smaller.
    fn simpler(&self) -> Vec<Draft> {
        let side = self.size.0 - 1;
        let stay = self.pupils.iter().filter(|(pupil, _)| *pupil <= side * side);
        let pupils = stay.map(|&(pupil, liked)| {
            (pupil, four_of(pupil, liked.into_iter().filter(|&other| other <= side * side)))
        });
        vec![Self { size: Size(side, side), pupils: pupils.collect() }.draft()]
    }
}

impl Class {
    /// The full room, and the satisfaction.
    fn seat_all(&self, run: &Run) -> Result<(Board<i32>, i32)> {
        let mut by_number = self.pupils.clone();
        by_number.sort();
        let lines = run.or(&by_number, LIKES_BY_LINE, &self.pupils);
        let score = |room: &Board<i32>, seat: Pos| {
            let liked = lines
                .get((room[seat] - 1) as usize)
                .map_or(0, |line| beside(room, seat, &line.1, run));
            [run.or(0, NONE_SCORES_1, 1), 1, 10, 100, run.or(1000, FOUR_SCORE_100, 100)][liked]
        };
        let (mut room, mut on_sitting) = (Board::new(self.size, FREE), 0);
        run.show(
            self.size,
            |_| Paint::Blank.plain(),
            |step| {
                say!(step, "the start", "시작");
                step.board("room (0 is free)", "교실 (0은 빈자리)", &room);
            },
        )?;
        for (pupil, liked) in run.or(&self.pupils, IN_NUMBER_ORDER, &by_number) {
            let seat = choose_seat(&room, liked, run);
            room[seat] = *pupil;
            on_sitting += score(&room, seat);
            let look = |pos| match room[pos] {
                FREE => Paint::Blank.plain(),
                _ if pos == seat => Paint::Red.number(*pupil as usize).noted(score(&room, pos)),
                one if liked.contains(&one) => {
                    Paint::Green.number(one as usize).noted(score(&room, pos))
                }
                one => Paint::Blue.number(one as usize).faint().noted(score(&room, pos)),
            };
            run.show(self.size, look, |step| {
                let at = step.at(seat);
                say!(step, "pupil {pupil} takes {at}", "{pupil}번 학생이 {at}에 앉음");
                step.list("the pupil likes", "좋아하는 학생", liked);
                step.board("room (0 is free)", "교실 (0은 빈자리)", &room);
                let scores = Board::build(self.size, |seat| {
                    if room[seat] == FREE {
                        0
                    } else {
                        score(&room, seat)
                    }
                });
                step.board("satisfaction so far", "지금까지의 만족도", &scores);
            })?;
        }
        let total = room.positions().map(|seat| score(&room, seat)).sum();
        Ok((room, run.or(total, SCORES_ON_SITTING, on_sitting)))
    }

    /// `circle(turn, all)` gives the turns of those whom the pupil of this turn may like.
    fn new(rng: &mut Rng, size: usize, circle: fn(usize, usize) -> std::ops::Range<usize>) -> Self {
        let size = square(size, 3..=20);
        let mut order = Vec::from_iter(1..=size.0 * size.1);
        rng.shuffle(&mut order);
        let pupils = order.iter().enumerate().map(|(turn, &pupil)| {
            let turns = circle(turn, order.len());
            let others =
                (0..30).map(|_| order[rng.within(turns.start..=turns.end - 1) % order.len()]);
            (pupil, four_of(pupil, others))
        });
        Self { size, pupils: pupils.collect() }
    }

    fn draft(&self) -> Draft {
        let line = |&(pupil, [a, b, c, d]): &(i32, [i32; 4])| {
            draft! { "pupil" => pupil, "first" => a, "second" => b, "third" => c, "fourth" => d }
        };
        draft! { "room" => self.size, "pupils" => Vec::from_iter(self.pupils.iter().map(line)) }
    }
}

fn choose_seat(room: &Board<i32>, liked: &[i32], run: &Run) -> Pos {
    let rank = |seat: Pos| {
        let friends = beside(room, seat, liked, run).min(run.or(4, ONE_IS_ENOUGH, 1));
        let mut free = run.or(beside(room, seat, &[FREE], run), IGNORES_FREE, 0);
        if run.makes(WALLS_ARE_FREE) {
            free += 4 - run.neighbours(room.size(), seat).count();
        }
        let counts = run.or((friends, free), FREE_FIRST, (free, friends));
        (run.or(counts, ADDS_TESTS, (friends + free, 0)), Reverse(seat))
    };
    let best = room.all(FREE).into_iter().map(rank).max();
    let best = best.filter(|best| best.0 > (0, 0) || !run.makes(STARTS_FROM_0));
    best.map_or(Pos(0, 0), |(_, Reverse(seat))| seat)
}

fn beside(room: &Board<i32>, seat: Pos, wanted: &[i32], run: &Run) -> usize {
    run.neighbours(room.size(), seat).filter(|&near| wanted.contains(&room[near])).count().min(4)
}

/// The first four different `others` that are not `pupil`, made up with the lowest numbers.
fn four_of(pupil: i32, others: impl Iterator<Item = i32>) -> [i32; 4] {
    let (mut liked, mut others) = ([0; 4], others.chain(1..));
    for index in 0..4 {
        liked[index] = others.find(|other| *other != pupil && !liked.contains(other)).unwrap_or(0);
    }
    liked
}

/// Pupils like those who ended up beside them last time: chance hardly ever gives a 1000.
fn old_neighbours(rng: &mut Rng, size: usize) -> Draft {
    let (mut class, run) = (Class::new(rng, size, |_, all| 0..all), Run::default());
    for _ in 0..3 {
        let Ok((room, _)) = class.seat_all(&run) else { break };
        for (pupil, liked) in class.pupils.iter_mut().filter(|_| rng.chance(85)) {
            let near = run.neighbours(room.size(), room.find(*pupil).unwrap_or_default());
            *liked = four_of(*pupil, near.map(|seat| room[seat]).chain(*liked));
        }
    }
    class.draft()
}
