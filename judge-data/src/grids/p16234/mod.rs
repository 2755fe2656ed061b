//! BOJ 16234, Population movement.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build, Board};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes::{self, scaled};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;

const SIDE: RangeInclusive<usize> = 1..=50;

pub struct Countries {
    people: Board<i32>,
    /// The least and the greatest difference that opens a border.
    gaps: (usize, usize),
}

fn countries(
    side: usize,
    gaps: (usize, usize),
    mut at: impl FnMut(usize, usize) -> usize,
) -> Countries {
    Countries { people: build((side, side), |r, c| at(r, c).min(100) as i32), gaps }
}

fn noise(
    rng: &mut Rng,
    side: usize,
    gaps: (usize, usize),
    people: RangeInclusive<usize>,
) -> Countries {
    countries(side, gaps, |_, _| rng.within(people.clone()))
}

/// One country has nothing to get wrong, so the shapes start at four.
fn side(size: usize) -> usize {
    scaled(size, 2..=*SIDE.end())
}

impl Countries {
    fn days(&self, watch: impl FnMut(&Board<i32>, &[reference::Union])) -> usize {
        reference::days(self.people.clone(), (self.gaps.0 as i32, self.gaps.1 as i32), watch)
    }
}

impl Puzzle for Countries {
    const SHAPES: &'static [Shape<Self>] = &[
        ("noise", |rng, size| {
            let low = rng.within(1..=50);
            let high = rng.within(low..=100);
            noise(rng, side(size), (low, high), 0..=100)
        }),
        ("slow-mixing", |rng, size| {
            let gaps = (rng.within(1..=4), rng.within(15..=35));
            noise(rng, side(size), gaps, 0..=100)
        }),
        ("small-numbers", |rng, size| {
            let low = rng.within(1..=3);
            let high = low + rng.below(3);
            noise(rng, side(size), (low, high), 0..=3 * high)
        }),
        ("crowded", |rng, size| {
            let gaps = (rng.within(1..=3), rng.within(4..=9));
            noise(rng, side(size), gaps, 80..=100)
        }),
        ("round-numbers", |rng, size| {
            let gaps = rng.pick(&[(25, 25), (25, 50), (10, 25), (25, 100), (50, 100), (12, 50)]);
            countries(side(size), gaps, |_, _| 25 * rng.below(5))
        }),
        ("slope", |rng, size| {
            let (side, rough) = (side(size), rng.within(3..=12));
            let gaps = (rng.within(1..=3), rng.within(3..=rough));
            let slope = countries(side, gaps, |r, c| (r + c) * 44 / side + rng.below(2 * rough));
            Self { people: shapes::any_way(rng, slope.people), gaps }
        }),
    ];
    const SIZES: &'static [usize] = &[6, 12, 22, 40, 70];
    const EXTREMES: &'static [Extreme<Self>] = &[
        ("largest-and-still", |rng| noise(rng, 50, (1, 100), 100..=100)),
        ("largest-with-one-open-border", |_| {
            countries(50, (100, 100), |r, c| match (r, c) {
                (49, 49) => 100,
                (49, 48) => 0,
                _ => 1,
            })
        }),
        // A total that wrapped or was cut short would leave the corner's border closed on day 2.
        ("largest-total", |_| {
            countries(50, (1, 2), |r, c| match (r, c) {
                (49, 49) => 97,
                (49, 48) | (48, 49) => 100,
                _ => 100 - (r + c + 1) % 2,
            })
        }),
        ("largest-noise", |rng| noise(rng, 50, (10, 40), 0..=100)),
        ("beyond-ten-times-the-cells", |rng| noise(rng, 159, (8, 40), 0..=100)),
    ];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let side = reader.number("a side", 1..=200)?;
        // With L = 0, equal neighbours would keep their border open for ever.
        let low = reader.number("L", 1..=1000)?;
        let high = reader.number("R", low..=1000)?;
        let allow = |_, _, people| matches!(people, 0..=1000);
        let people = reader.numbers((side, side), "a population from 0 to 1000", allow)?;
        Ok(Self { people, gaps: (low, high) })
    }

    fn text(&self) -> String {
        let (low, high) = self.gaps;
        format!("{} {low} {high}\n{}", self.people.len(), board::spaced(&self.people))
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the side", self.people.len(), SIDE)?;
        limit("R", self.gaps.1, 1..=100)?;
        let most = self.people.iter().flatten().fold(0, |most, &people| most.max(people));
        limit("a population", most as usize, 0..=100)?;
        limit("the number of days", self.days(|_, _| ()), 0..=2000)
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", self.days(|_, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let (people, gaps @ (low, high)) = (self.people.clone(), self.gaps);
        let least = people.iter().flatten().fold(i32::MAX, |least, &people| least.min(people));
        let maps = shrink::smaller_squares(&people)
            .chain([board::map(&people, |people| people - least)])
            .chain(shrink::plainer_blocks(&people, |_, _, _| 0))
            .chain(shrink::plainer_blocks(&people, |_, _, people| people / 10 * 10));
        let halved = Self {
            people: board::map(&people, |people| people / 2),
            gaps: (low.div_ceil(2), high.div_ceil(2)),
        };
        let narrower = shrink::lower(low, 1)
            .map(move |low| (low, high))
            .chain(shrink::lower(high, low).map(move |high| (low, high)))
            .map(move |gaps| Self { people: people.clone(), gaps });
        Box::new(maps.map(move |people| Self { people, gaps }).chain([halved]).chain(narrower))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let tile = |people: i32| Paint::Level(people.min(100) as u8).number(people as usize);
        let legend = [(tile(0), "nobody"), (tile(50), "50 people"), (tile(100), "100 people")];
        let (low, high) = self.gaps;
        let caption = format!("day 0: a border opens at a difference of {low} to {high}");
        let mut film = Recorder::new(board::map(&self.people, tile), &legend, caption);

        let mut day = 0;
        let days = self.days(|people, unions| {
            day += 1;
            let members = unions.concat();
            members.iter().for_each(|&(r, c)| film.set((r, c), tile(people[r][c])));
            let unions = counted(unions.len(), "union", "unions");
            film.step(format!("day {day}: {} countries even out in {unions}", members.len()));
        });
        film.step(format!("no border opens after {}", counted(days, "day", "days")));
        Ok(film)
    }
}
