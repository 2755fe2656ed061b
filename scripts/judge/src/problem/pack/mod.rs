//! A problem that is made of a pack's programs. A piece that fails is named, and left out.

mod edits;
mod files;
mod judges;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::OnceLock;

use judge_data::{Case, CaseData};

use super::{Check, Helper, Inputs, Problem, Recipe, Reply, Workshop};
use crate::error::Result;
use crate::find::{Entry, Packed};
use crate::supervisor::Call;
use files::Files;
use judges::Judges;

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
}

impl Pack {
    pub fn new(entry: Entry, packed: Packed, workshop: Box<dyn Workshop>) -> Self {
        let files = Files::new(packed, workshop);
        Self { entry, files, judges: Judges::default(), generators: OnceLock::new() }
    }

    fn generators(&self) -> Result<&[Generator]> {
        let built = self.generators.get_or_init(|| {
            let programs = self.files.build(&self.files.named("generator"))?.into_iter().flatten();
            let is_left_out = AtomicBool::default;
            Ok(programs
                .map(|(name, program)| Generator { name, program, is_left_out: is_left_out() })
                .collect())
        });
        built.as_deref().map_err(Clone::clone)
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

    /// The input of `case` and its answer, or why there is none.
    fn complete(&self, case: &Case) -> Result<Reply<CaseData>> {
        let CaseData { input, expected } = match case.load() {
            // A published sample outranks every program.
            Ok(data) if self.files.is_sample(case) && data.expected.is_some() => {
                return Ok(Ok(data))
            }
            Err(error) if self.files.holds(case) => return Ok(Err(error.to_string())),
            loaded => loaded?,
        };
        let input = match self.files.single_generator(case) {
            None => self.validated(input)?,
            Some(name) => match self.files.build(&[name])?.remove(0) {
                Some((_, generator)) => self.generate(&*generator, &[])?,
                None => Err(String::new()),
            },
        };
        Ok(match (input, expected) {
            (Ok(input), None) => self.solved(input)?,
            (input, expected) => input.map(|input| CaseData { input, expected }),
        })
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
        self.files.cases()
    }

    fn load(&self, case: &Case) -> Result<Option<CaseData>> {
        let data = self.complete(case)?;
        // A reason that is empty, or the same for every case, has been told already.
        if let Some(reason) =
            data.as_ref().err().filter(|it| !["", judges::NO_REFERENCE].contains(&it.as_str()))
        {
            self.files.leave_out(&format!("case {}", case.name()), reason);
        }
        Ok(data.ok())
    }

    fn can_draw(&self) -> Result<bool> {
        if self.files.named("generator").is_empty() || !self.judges.has_reference(&self.files)? {
            return Ok(false);
        }
        Ok(self.generators()?.iter().any(|it| !it.is_left_out.load(Ordering::Relaxed)))
    }

    fn draw(&self, Recipe { seed, .. }: Recipe) -> Result<Option<CaseData>> {
        let generators = self.generators()?;
        let Generator { name, program, is_left_out } =
            &generators[seed as usize % generators.len()];
        if is_left_out.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let data = match self.generate(&**program, &[seed])? {
            Ok(input) => self.solved(input)?,
            Err(reason) => Err(reason),
        };
        if let Some(reason) =
            data.as_ref().err().filter(|_| !is_left_out.swap(true, Ordering::Relaxed))
        {
            self.files.leave_out(name, &format!("with the seed {seed}, {reason}"));
        }
        Ok(data.ok())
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
            self.judges.has_validator(&self.files)? && self.judges.has_reference(&self.files)?;
        Ok(can_tell.then(|| Box::new(edits::smaller(&String::from_utf8_lossy(input))) as Inputs))
    }

    fn troubles(&self) -> Vec<String> {
        self.files.troubles()
    }
}
