//! Makes one input, and judges the program on it.

use judge_data::CaseData;
use tool::decode;

use crate::error::{Error, Result};
use crate::program::Program;
use crate::report::stress::helper_failure;
use crate::run::MAX_OUTPUT;
use crate::verdict::{judge, mishap, Judgement, Rule};

/// The arguments of a generator.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    pub size: usize,
}

/// What judges an input. A user's generator and reference take the place of the grid problem's.
pub struct Trial {
    pub program: Program,
    pub rule: Rule,
    pub grid: Option<&'static judge_data::DynModel>,
    pub generator: Option<Program>,
    pub reference: Option<Program>,
}

impl Trial {
    pub fn generate(&self, Recipe { seed, size }: Recipe) -> Result<Vec<u8>> {
        let Some(generator) = &self.generator else {
            let input = self.grid.map(|grid| grid.generate(seed, size)).transpose();
            return Ok(input
                .map_err(|fault| Error::Failed(fault.to_string()))?
                .unwrap_or_default()
                .into());
        };
        let who = format!("the generator, given `{seed} {size}`,");
        let input = helper_output(generator, &who, &[seed, size as u64], Vec::new())?;
        if let Some(Err(fault)) = self.grid.map(|g| g.validate(&String::from_utf8_lossy(&input))) {
            return Err(Error::Failed(format!("{who} printed an invalid input: {fault}")));
        }
        Ok(input)
    }

    /// The program's judgement on `input`, if it is a bad one.
    pub fn failure(&self, input: Vec<u8>) -> Result<Option<Judgement>> {
        let expected = match (&self.reference, self.grid) {
            (Some(reference), _) => {
                Some(helper_output(reference, "the reference", &[], input.clone())?)
            }
            (None, Some(grid)) => grid.answer(&String::from_utf8_lossy(&input)).ok().map(Vec::from),
            (None, None) => None,
        };
        self.failure_on(CaseData { input, expected })
    }

    /// The same, for an input whose expected output is known.
    pub fn failure_on(&self, data: CaseData) -> Result<Option<Judgement>> {
        let judged = judge(&self.program, self.rule, data)?;
        Ok(Some(judged).filter(|judged| judged.verdict.is_failure()))
    }
}

/// What a generator or a reference prints. If it fails, the search cannot go on.
fn helper_output(
    helper: &Program,
    who: &str,
    arguments: &[u64],
    input: Vec<u8>,
) -> Result<Vec<u8>> {
    let outcome = helper.run_with(arguments, &input, MAX_OUTPUT)?;
    let Some(verdict) = mishap(&outcome, helper.limits()) else {
        return Ok(decode(&outcome.output));
    };
    let data = CaseData { input, expected: None };
    let judged = Judgement {
        input_bytes: data.input.len(),
        verdict,
        data,
        outcome,
        only_layout_differs: false,
    };
    Err(Error::Failed(helper_failure(who, &judged, helper.limits())))
}
