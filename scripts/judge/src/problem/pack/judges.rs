//! The programs of a pack that say what is right: the validator, the reference and the checker.

use std::sync::OnceLock;

use judge_data::CaseData;

use super::super::{words, Check, Failure, Helper, Reply};
use super::files::{Files, Named, CHECKER, CHECKER_FILES, VALIDATOR};
use crate::error::Result;
use crate::supervisor::Call;

/// The exit statuses by which testlib refuses an output: as wrong, malformed, with more after its
/// end, or as too short.
const REFUSALS: [i32; 4] = [1, 2, 4, 8];

/// Each is built at its first use.
#[derive(Default)]
pub struct Judges {
    pair: OnceLock<Result<Pair>>,
    checker: OnceLock<Result<Option<Named>>>,
}

/// These two are always needed together, and so are built side by side.
struct Pair {
    validator: Option<Named>,
    reference: Option<Named>,
}

impl Judges {
    pub fn has_validator(&self, files: &Files) -> Result<bool> {
        Ok(self.pair(files)?.validator.is_some())
    }

    pub fn has_reference(&self, files: &Files) -> Result<bool> {
        if files.named("correct").is_empty() {
            files.note("there is no reference, so only inputs with a stored answer are judged");
            return Ok(false);
        }
        Ok(self.pair(files)?.reference.is_some())
    }

    pub fn objection(&self, files: &Files, input: &[u8]) -> Result<Option<String>> {
        let Some((_, validator)) = &self.pair(files)?.validator else { return Ok(None) };
        let Err(failure) = validator.call(Call { input, ..Call::default() })? else {
            return Ok(None);
        };
        let deed = if failure.status.is_some() { "refuses" } else { "fails on" };
        let reason = failure.message().trim_start_matches("FAIL ");
        Ok(Some(format!("the validator {deed} the input: {reason}")))
    }

    pub fn answer(&self, files: &Files, input: &[u8]) -> Result<Reply<Vec<u8>>> {
        let Some((name, reference)) = &self.pair(files)?.reference else {
            return Ok(Err("the pack has no reference that works here".to_owned()));
        };
        let answer = reference.call(Call { input, ..Call::default() })?;
        let answer = answer.map(|text| [text.trim_ascii_end(), b"\n"].concat());
        Ok(answer.map_err(|failure| format!("the reference {name} got {}", failure.verdict)))
    }

    pub fn check(&self, files: &Files, data: &CaseData, output: &[u8]) -> Result<Option<Check>> {
        let expected = data.expected.as_deref().unwrap_or_default();
        if !files.has_checker() {
            return Ok(None);
        } else if words(expected).eq(words(output)) {
            return Ok(Some(Check::Right));
        }
        let built =
            self.checker.get_or_init(|| Ok(files.build(&files.named(CHECKER))?.pop().flatten()));
        let Some((_, checker)) = built.as_ref().map_err(Clone::clone)? else {
            files.note("several outputs are right, and there is no checker to tell which");
            return Ok(Some(Check::Unsure));
        };
        let Err(failure) = run_checker(&**checker, data, output)? else {
            return Ok(Some(Check::Right));
        };
        let is_refusal = failure.status.is_some_and(|status| REFUSALS.contains(&status));
        // A checker that refuses the expected output too says nothing about this one.
        if is_refusal && run_checker(&**checker, data, expected)?.is_ok() {
            return Ok(Some(Check::Wrong(format!("the checker says: {}", failure.message()))));
        }
        files.note(&format!("{CHECKER} cannot judge an output: {:.300}", failure.message()));
        Ok(Some(Check::Unsure))
    }

    fn pair(&self, files: &Files) -> Result<&Pair> {
        let built = self.pair.get_or_init(|| {
            let (validators, references) = (files.named(VALIDATOR), files.named("correct"));
            let first = Vec::from_iter(references.first().into_iter().chain(&validators).copied());
            let mut built = files.build(&first)?;
            let validator = validators.first().and_then(|_| built.pop()).flatten();
            for &name in &references {
                let program = match built.pop() {
                    Some(program) => program,
                    None => files.build(&[name])?.remove(0),
                };
                let Some((_, reference)) = &program else { continue };
                match self.disagreement(files, &**reference)? {
                    Some(reason) => files.leave_out(name, &reason),
                    None => return Ok(Pair { validator, reference: program }),
                }
            }
            if !references.is_empty() {
                files.note(
                    "no reference works here, so only inputs with a stored answer are judged",
                );
            }
            Ok(Pair { validator, reference: None })
        });
        built.as_ref().map_err(Clone::clone)
    }

    /// How `reference` fails on a sample, if it does.
    fn disagreement(&self, files: &Files, reference: &dyn Helper) -> Result<Option<String>> {
        for (sample, data) in files.samples() {
            let expected = data.expected.as_deref().unwrap_or_default();
            let output = match reference.call(Call { input: &data.input, ..Call::default() })? {
                Ok(output) => output,
                Err(it) => return Ok(Some(format!("on {sample}, it got {}", it.verdict))),
            };
            let agrees = match self.check(files, &data, &output)? {
                Some(check) => !matches!(check, Check::Wrong(_)),
                None => words(expected).eq(words(&output)),
            };
            if !agrees {
                return Ok(Some(format!("it disagrees with {sample}")));
            }
        }
        Ok(None)
    }
}

fn run_checker(
    checker: &dyn Helper,
    data: &CaseData,
    output: &[u8],
) -> Result<std::result::Result<Vec<u8>, Failure>> {
    let texts = [&data.input, output, data.expected.as_deref().unwrap_or_default()];
    let files = Vec::from_iter(CHECKER_FILES.into_iter().zip(texts));
    checker.call(Call { files: &files, ..Call::default() })
}
