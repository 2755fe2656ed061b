//! A problem that is made of a pack's programs. A piece that fails is named, and left out.

mod edits;
mod files;
mod judges;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::OnceLock;

use judge_data::{Case, CaseData};

use super::{Check, Helper, Inputs, Problem, Recipe, Reply, Workshop};
use crate::error::Result;
use crate::find::{Entry, Packed};
use crate::supervisor::Call;
use files::Files;
use judges::Judges;

/// The seeds that show what a generator usually prints.
const FIRST_SEEDS: RangeInclusive<u64> = 1..=6;

pub struct Pack {
    entry: Entry,
    files: Files,
    judges: Judges,
    generators: OnceLock<Result<Vec<Generator>>>,
}

struct Generator {
    name: String,
    program: Box<dyn Helper>,
    is_left_out: AtomicBool,
    /// Whether the format of its inputs has them.
    has_blank_lines: OnceLock<bool>,
}

impl Pack {
    pub fn new(entry: Entry, packed: Packed, workshop: Box<dyn Workshop>) -> Self {
        let files = Files::new(packed, workshop);
        Self { entry, files, judges: Judges::default(), generators: OnceLock::new() }
    }

    fn generators(&self) -> Result<&[Generator]> {
        let built = self.generators.get_or_init(|| {
            let programs = self.files.build(&self.files.named("generator"))?.into_iter().flatten();
            let generator = |(name, program)| Generator {
                name,
                program,
                is_left_out: AtomicBool::new(false),
                has_blank_lines: OnceLock::new(),
            };
            Ok(programs.map(generator).collect())
        });
        built.as_deref().map_err(Clone::clone)
    }

    /// The input that `seed` gives, with its answer. One failure leaves the generator out.
    fn seeded(&self, generator: &Generator, seed: u64) -> Result<Option<CaseData>> {
        if generator.is_left_out.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let data = match self.generate(&*generator.program, &[seed])? {
            Ok(input) if self.has_odd_blank_line(generator, &input) => return Ok(None),
            Ok(input) => self.solved(input)?,
            Err(reason) => Err(reason),
        };
        if let Err(reason) = &data {
            if !generator.is_left_out.swap(true, Ordering::Relaxed) {
                self.files.leave_out(&generator.name, &format!("with the seed {seed}, {reason}"));
            }
        }
        Ok(data.ok())
    }

    /// A blank line that the format does not ask for is an empty word or list. Validators allow
    /// those where the site's data has none, and programs that the site accepts stumble on them.
    fn has_odd_blank_line(&self, generator: &Generator, input: &[u8]) -> bool {
        let prints_one = |seed| {
            let printed = generator.program.call(Call { arguments: &[seed], ..Call::default() });
            printed.is_ok_and(|it| it.is_ok_and(|input| has_blank_line(&input)))
        };
        let is_in_format = || {
            self.files.samples().any(|(_, sample)| has_blank_line(&sample.input))
                || FIRST_SEEDS.into_iter().all(prints_one)
        };
        has_blank_line(input) && !generator.has_blank_lines.get_or_init(is_in_format)
    }

    /// The first input of the generator called `name`.
    fn first_of(&self, name: &str) -> Result<Option<CaseData>> {
        let Some(generator) = self.generators()?.iter().find(|it| it.name == name) else {
            return Ok(None);
        };
        FIRST_SEEDS
            .into_iter()
            .find_map(|seed| self.seeded(generator, seed).transpose())
            .transpose()
    }

    /// What a generator prints, if that is a valid input.
    fn generate(&self, generator: &dyn Helper, arguments: &[u64]) -> Result<Reply<Vec<u8>>> {
        match generator.call(Call { arguments, ..Call::default() })? {
            Ok(input) => self.validated(input),
            Err(failure) => Ok(Err(format!("it got {}", failure.verdict))),
        }
    }

    /// `input` if the validator takes it, or takes it without the blanks at the ends of its lines.
    fn validated(&self, input: Vec<u8>) -> Result<Reply<Vec<u8>>> {
        let Some(objection) = self.objection(&input)? else { return Ok(Ok(input)) };
        let lines = input.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        let trimmed = Vec::from_iter(lines.flat_map(|line| line.iter().chain(b"\n")).copied());
        let is_mended = trimmed != input && self.objection(&trimmed)?.is_none();
        Ok(if is_mended { Ok(trimmed) } else { Err(objection) })
    }

    fn solved(&self, input: Vec<u8>) -> Result<Reply<CaseData>> {
        let answer = self.judges.answer(&self.files, &input)?;
        Ok(answer.map(|answer| CaseData { input, expected: Some(answer) }))
    }
}

impl Problem for Pack {
    fn entry(&self) -> &Entry {
        &self.entry
    }

    fn further_cases(&self) -> Vec<Case> {
        let cases = self.files.cases();
        if cases.is_empty() {
            self.files.note("there is no input and no generator");
        }
        cases
    }

    fn load(&self, case: &Case) -> Result<Option<CaseData>> {
        let leave_out = |reason: &str| {
            self.files.leave_out(&format!("case {}", case.name()), reason);
            Ok(None)
        };
        let CaseData { input, expected } = match case.load() {
            // A published sample outranks every program.
            Ok(data) if self.files.is_sample(case) && data.expected.is_some() => {
                return Ok(Some(data))
            }
            Err(error) if self.files.holds(case) => return leave_out(&error.to_string()),
            loaded => loaded?,
        };
        if expected.is_none() && !self.judges.has_reference(&self.files)? {
            return Ok(None);
        }
        let input = if self.files.is_printed_by("generator", case) {
            return self.first_of(case.name());
        } else if self.files.is_printed_by("singlegen", case) {
            let Some((_, generator)) = self.files.build(&[case.name()])?.remove(0) else {
                return Ok(None);
            };
            self.generate(&*generator, &[])?
        } else {
            self.validated(input)?
        };
        let data = match (input, expected) {
            (Ok(input), None) => self.solved(input)?,
            (input, expected) => input.map(|input| CaseData { input, expected }),
        };
        data.map(Some).or_else(|reason| leave_out(&reason))
    }

    fn can_draw(&self) -> Result<bool> {
        if self.files.named("generator").is_empty() || !self.judges.has_reference(&self.files)? {
            return Ok(false);
        }
        Ok(self.generators()?.iter().any(|it| !it.is_left_out.load(Ordering::Relaxed)))
    }

    fn draw(&self, Recipe { seed, .. }: Recipe) -> Result<Option<CaseData>> {
        let generators = self.generators()?;
        self.seeded(&generators[seed as usize % generators.len()], seed)
    }

    fn tidy(&self, input: Vec<u8>) -> Result<Vec<u8>> {
        Ok(self.validated(input.clone())?.unwrap_or(input))
    }

    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        self.judges.objection(&self.files, input)
    }

    fn answer(&self, input: &[u8]) -> Result<Reply<Vec<u8>>> {
        match self.objection(input)? {
            Some(objection) => Ok(Err(objection)),
            None => self.judges.answer(&self.files, input),
        }
    }

    fn has_checker(&self) -> bool {
        self.files.has_checker()
    }

    fn check(&self, data: &CaseData, output: &[u8]) -> Result<Option<Check>> {
        self.judges.check(&self.files, data, output)
    }

    fn smaller<'a>(&'a self, input: &[u8]) -> Result<Option<Inputs<'a>>> {
        let can_tell =
            self.judges.has_reference(&self.files)? && self.judges.has_validator(&self.files)?;
        Ok(can_tell.then(|| Box::new(edits::smaller(&String::from_utf8_lossy(input))) as Inputs))
    }

    fn troubles(&self) -> Vec<String> {
        self.files.troubles()
    }
}

/// Whether one stands before the last word.
fn has_blank_line(input: &[u8]) -> bool {
    input.trim_ascii_end().split(|&byte| byte == b'\n').any(|line| line.trim_ascii().is_empty())
}
