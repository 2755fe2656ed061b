//! Weighs a model's mistakes against what a program has printed, and asks for more until one is left.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use judge_data::{Case, DynModel, Mistake, Study, MAX_SIZE};

use super::Diagnosis;
use crate::search::recipe;

/// A larger case, like a hard one, is used only if no other shows a wrong answer.
pub const LIGHT_BYTES: usize = 1 << 14;
/// So is one that takes the model longer.
const LIGHT_TIME: Duration = Duration::from_millis(30);
/// How many inputs the program gets in a round, and how many are drawn to find those.
const INPUTS: usize = 40;
const DRAWS: usize = 1500;
const ROUNDS: usize = 3;
/// How many orders of neighbours are tried on an input.
const ORDERS: u64 = 48;
/// A mistake must give the program's wrong answer on so many inputs.
const FEWEST_HITS: usize = 3;
const MOST_NAMED: usize = 3;

/// The program's output for each input, where it gave one.
type Ask<'a> = &'a dyn Fn(Vec<String>) -> Option<Vec<Option<Vec<u8>>>>;

/// One input, and the words that the program printed for it.
struct Sighting {
    input: String,
    study: Study,
    output: String,
    is_wrong: bool,
}

/// One or two mistakes that the program may make.
#[derive(Clone, PartialEq)]
struct Candidate {
    mistakes: Vec<&'static Mistake>,
    any_order: bool,
}

/// How a candidate stands to a sighting.
#[derive(PartialEq)]
enum Fit {
    Same,
    /// Its output depends on the order of neighbours, and no order tried gave the program's.
    Open,
    Other,
}

pub struct Inquiry {
    model: &'static DynModel,
    deadline: Instant,
    sightings: Vec<Sighting>,
    /// How many inputs have been drawn.
    drawn: usize,
}

impl Inquiry {
    pub fn new(model: &'static DynModel, deadline: Instant) -> Self {
        Self { model, deadline, sightings: Vec::new(), drawn: 0 }
    }

    /// `known` are the cases that the program has answered, with its output where that is wrong.
    pub fn run(mut self, known: Vec<(Case, Option<Vec<u8>>)>, ask: Ask) -> Option<Diagnosis> {
        for (case, wrong_output) in known {
            self.add_case(&case, wrong_output);
        }
        let mut candidates = self.survivors();
        for _ in 0..ROUNDS {
            if candidates.is_empty() {
                return None;
            }
            let (inputs, studies): (Vec<_>, Vec<_>) =
                self.telling_inputs(&candidates).into_iter().unzip();
            for ((input, study), output) in inputs.iter().zip(studies).zip(ask(inputs.clone())?) {
                self.sightings.extend(output.map(|it| self.sighting(input.clone(), study, &it)));
            }
            let survivors = self.survivors();
            // Those that have only now come into question must face inputs of their own.
            let were_tested = survivors.iter().all(|it| candidates.contains(it));
            candidates = survivors;
            if were_tested {
                return self.conclude(candidates);
            }
        }
        None
    }

    fn add_case(&mut self, case: &Case, wrong_output: Option<Vec<u8>>) -> Option<()> {
        let is_needed = wrong_output.is_some() && !self.sightings.iter().any(|it| it.is_wrong);
        let data = (is_needed || !case.is_hard()).then(|| case.load().ok()).flatten()?;
        let input =
            String::from_utf8(data.input).ok().filter(|it| is_needed || it.len() <= LIGHT_BYTES)?;
        let (study, is_light) = self.study(&input)?;
        // A case of the user's may expect what the model does not.
        let expected = self.sighting(input, study, &data.expected?);
        if !expected.is_wrong && (is_needed || is_light) {
            let Sighting { input, study, output, .. } = expected;
            self.sightings.push(self.sighting(
                input,
                study,
                &wrong_output.unwrap_or(output.into()),
            ));
        }
        Some(())
    }

    /// It also tells whether the model was quick.
    fn study(&self, input: &str) -> Option<(Study, bool)> {
        let start = Instant::now();
        Some((self.model.study(input).ok()?, start.elapsed() < LIGHT_TIME))
    }

    fn sighting(&self, input: String, study: Study, output: &[u8]) -> Sighting {
        let output = words(&String::from_utf8_lossy(output));
        Sighting { is_wrong: !self.is_right(&input, &study, &output), input, study, output }
    }

    fn is_right(&self, input: &str, study: &Study, output: &str) -> bool {
        match self.model.checker() {
            Some(check) => check(input, output).is_ok(),
            None => words(study.answer()) == output,
        }
    }

    /// The simplest candidates that no sighting rules out: one mistake, the same in any order of
    /// neighbours, or else two.
    fn survivors(&self) -> Vec<Candidate> {
        let all = Vec::from_iter(self.model.mistakes());
        let single =
            |any_order| all.iter().map(move |&it| Candidate { mistakes: vec![it], any_order });
        let pairs = all.iter().enumerate().flat_map(|(index, &second)| {
            all[..index]
                .iter()
                .map(move |&first| Candidate { mistakes: vec![first, second], any_order: false })
        });
        let kinds: [Vec<Candidate>; 3] =
            [single(false).collect(), single(true).collect(), pairs.collect()];
        let survivors = kinds.into_iter().map(|mut kind| {
            kind.retain(|candidate| self.hits(candidate).is_some_and(|hits| hits > 0));
            kind
        });
        { survivors }.find(|kind| !kind.is_empty()).unwrap_or_default()
    }

    /// How many of the program's wrong answers `candidate` gives, unless it is ruled out.
    fn hits(&self, candidate: &Candidate) -> Option<usize> {
        let (mut hits, mut open) = (0, 0);
        for sighting in &self.sightings {
            match self.fit(candidate, sighting) {
                Fit::Same => hits += usize::from(sighting.is_wrong),
                Fit::Open => open += usize::from(sighting.is_wrong),
                Fit::Other => return None,
            }
        }
        Some(if hits >= 2 * open { hits } else { 0 })
    }

    fn fit(
        &self,
        candidate: &Candidate,
        Sighting { input, study, output, is_wrong }: &Sighting,
    ) -> Fit {
        let answer =
            |order| study.answer_varied(&candidate.mistakes, order).ok().map(|it| words(&it));
        let is_same = |answer: &Option<String>| {
            answer
                .as_ref()
                .is_some_and(|it| it == output || !is_wrong && self.is_right(input, study, it))
        };
        let usual = answer(None);
        if is_same(&usual) {
            return Fit::Same;
        }
        let mut fit = Fit::Other;
        for order in (0..ORDERS).filter(|_| candidate.any_order).map(Some) {
            let other = answer(order);
            // An order that would lead the right model astray is a fault of its own.
            let is_harmless = || {
                study
                    .answer_varied(&[], order)
                    .is_ok_and(|it| self.is_right(input, study, &words(&it)))
            };
            if other != usual && is_harmless() {
                fit = if is_same(&other) { return Fit::Same } else { Fit::Open };
            }
        }
        fit
    }

    /// New inputs: most of them tell `candidates` from the right model, from their parts or from
    /// each other, and the others would show a fault that none of them has.
    fn telling_inputs(&mut self, candidates: &[Candidate]) -> Vec<(String, Study)> {
        let mut rivals = Vec::from_iter(candidates.iter().take(8).map(|it| &it.mistakes[..]));
        rivals.extend(
            rivals.clone().into_iter().filter(|it| it.len() > 1).flat_map(|it| it.chunks(1)),
        );
        let mut seen =
            HashSet::<String>::from_iter(self.sightings.iter().map(|it| it.input.clone()));
        // By how many different outputs the rivals and the right model give: one, two, or more.
        let mut kinds: [Vec<(String, Study)>; 3] = Default::default();
        let wanted = [INPUTS / 4, INPUTS / 2, if rivals.len() > 1 { INPUTS / 4 } else { 0 }];
        let until = Instant::now() + self.deadline.saturating_duration_since(Instant::now()) / 3;
        for tried in 0..DRAWS {
            let has_enough = kinds.iter().zip(wanted).all(|(kind, wanted)| kind.len() >= wanted);
            if has_enough || tried >= INPUTS && Instant::now() > until {
                break;
            }
            // A mistake that the small ones do not show may need room.
            let drawn =
                recipe(1, self.drawn * 7, if tried < DRAWS / 3 { MAX_SIZE / 2 } else { MAX_SIZE });
            self.drawn += 1;
            let Ok(input) = self.model.generate(drawn.seed, drawn.size) else { continue };
            let is_new = input.len() <= LIGHT_BYTES && seen.insert(input.clone());
            let Some((study, true)) = is_new.then(|| self.study(&input)).flatten() else {
                continue;
            };
            let answers = rivals.iter().map(|it| study.answer_varied(it, None).unwrap_or_default());
            let different =
                HashSet::<String>::from_iter(answers.chain([study.answer().to_owned()]));
            let kind = different.len().min(3) - 1;
            if kinds[kind].len() < wanted[kind] {
                kinds[kind].push((input, study));
            }
        }
        kinds.into_iter().rev().flatten().collect()
    }

    fn conclude(&self, mut candidates: Vec<Candidate>) -> Option<Diagnosis> {
        // Any number of faults make a program print the same whatever it reads.
        let varies = self.sightings.iter().any(|it| it.output != self.sightings[0].output);
        // Chance does not hit a long answer even once.
        let is_unmistakable = self.sightings.iter().any(|it| it.is_wrong && it.output.len() >= 5);
        let fewest = if is_unmistakable { 1 } else { FEWEST_HITS };
        candidates.retain(|it| {
            varies && self.hits(it) >= Some(if it.any_order { FEWEST_HITS } else { fewest })
        });
        Some(Diagnosis {
            in_another_order: candidates
                .first()
                .filter(|_| candidates.len() <= MOST_NAMED)?
                .any_order,
            candidates: candidates.into_iter().map(|it| it.mistakes).collect(),
            inputs: self.sightings.len(),
        })
    }
}

fn words(output: &str) -> String {
    Vec::from_iter(output.split_whitespace()).join(" ")
}
