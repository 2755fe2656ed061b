//! What each grid problem supplies, and how that becomes a problem.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use super::reader::Reader;
use super::replay::{Recorder, Replay};
use super::shrink::Candidates;
use super::{Case, Checker, Error};
use crate::Rng;

/// A named way to make an input of a given size. It may miss: it is asked until one is valid.
pub type Shape<P> = (&'static str, fn(&mut Rng, usize) -> P);

/// A named input at the official limits, or beyond them.
pub type Extreme<P> = (&'static str, fn(&mut Rng) -> P);

/// One parsed input of a grid problem.
pub trait Puzzle: Sized + 'static {
    const SHAPES: &'static [Shape<Self>];
    /// The fixed cases are every shape at each of these sizes, and then the extremes.
    const SIZES: &'static [usize];
    const EXTREMES: &'static [Extreme<Self>] = &[];
    const CHECKER: Option<Checker> = None;

    /// Reads any input that the reference can answer in seconds, within the limits or not.
    fn read(reader: &mut Reader) -> Result<Self, Error>;

    /// The input as a judge would give it.
    fn text(&self) -> String;

    /// The official limits and guarantees that `read` does not insist on.
    fn validate(&self) -> Result<(), Error> {
        Ok(())
    }

    fn answer(&self) -> Result<String, Error>;

    /// Strictly simpler inputs, boldest first. Invalid ones and repeats are dropped later.
    fn smaller(&self) -> Candidates<Self>;

    fn record(&self) -> Result<Recorder, Error>;
}

/// Checks one official limit.
pub fn limit(what: &str, value: usize, range: RangeInclusive<usize>) -> Result<(), Error> {
    let (low, high) = (range.start(), range.end());
    promise(range.contains(&value), &format!("{what} must be from {low} to {high}, not {value}"))
}

/// Checks one official guarantee.
pub fn promise(kept: bool, otherwise: &str) -> Result<(), Error> {
    kept.then_some(()).ok_or_else(|| Error(otherwise.to_owned()))
}

pub struct Old {
    pub generate: fn(u64, usize) -> String,
    pub validate: fn(&str) -> Result<(), Error>,
    pub tidy: fn(&str) -> Result<String, Error>,
    pub answer: fn(&str) -> Result<String, Error>,
    pub checker: Option<Checker>,
    pub smaller: fn(&str) -> Box<dyn Iterator<Item = String>>,
    pub cases: fn() -> Vec<Case>,
    pub replay: fn(&str) -> Result<Replay, Error>,
}

impl Old {
    pub(super) const fn of<P: Puzzle>() -> Self {
        Self {
            tidy: |input| {
                let mut reader = Reader::new(input);
                let text = P::read(&mut reader)?.text();
                reader.end().map(|()| text)
            },
            generate: |seed, size| {
                let mut rng = Rng::new(seed);
                draw(rng.pick(P::SHAPES), &mut rng, size).text()
            },
            validate: validate::<P>,
            answer: |input| P::read(&mut Reader::new(input))?.answer(),
            checker: P::CHECKER,
            smaller: smaller::<P>,
            cases: cases::<P>,
            replay: replay::<P>,
        }
    }
}

fn draw<P: Puzzle>((_, shape): Shape<P>, rng: &mut Rng, size: usize) -> P {
    loop {
        let puzzle = shape(rng, size);
        if puzzle.validate().is_ok() {
            return puzzle;
        }
    }
}

fn validate<P: Puzzle>(input: &str) -> Result<(), Error> {
    let mut reader = Reader::new(input);
    let puzzle = P::read(&mut reader)?;
    reader.end()?;
    puzzle.validate()
}

fn smaller<P: Puzzle>(input: &str) -> Candidates<String> {
    let Ok(puzzle) = P::read(&mut Reader::new(input)) else {
        return Box::new(std::iter::empty());
    };
    // Hashes, since an input can take megabytes.
    let hasher = RandomState::new();
    let mut offered = HashSet::from([hasher.hash_one(puzzle.text())]);
    let texts = puzzle.smaller().map(|candidate| candidate.text());
    Box::new(
        texts.filter(move |text| {
            offered.insert(hasher.hash_one(text)) && validate::<P>(text).is_ok()
        }),
    )
}

fn cases<P: Puzzle>() -> Vec<Case> {
    let mut cases = Vec::new();
    for &size in P::SIZES {
        for &shape in P::SHAPES {
            cases.push(case(format!("{}-size-{size}", shape.0), move |rng| draw(shape, rng, size)));
        }
    }
    cases.extend(P::EXTREMES.iter().map(|&(name, make)| case(name.to_owned(), make)));
    cases
}

/// The seed comes from the name, so that adding a case changes no other.
fn case<P: Puzzle>(name: String, make: impl Fn(&mut Rng) -> P + Send + Sync + 'static) -> Case {
    let seed = name.bytes().fold(0, |seed, byte| Rng::new(seed ^ u64::from(byte)).bits());
    let make = Box::new(move || {
        let puzzle = make(&mut Rng::new(seed));
        Ok((puzzle.text(), puzzle.answer()?))
    });
    Case { name, make }
}

fn replay<P: Puzzle>(input: &str) -> Result<Replay, Error> {
    let puzzle = P::read(&mut Reader::new(input))?;
    Ok(puzzle.record()?.finish(puzzle.answer()?))
}
