//! A problem that has a model of ours.

use judge_data::{CaseData, Checker, DynModel};

use super::{answered, Check, Inputs, Problem, Recipe, Reply};
use crate::error::Result;
use crate::find::Entry;

pub struct Modelled {
    pub entry: Entry,
    pub model: &'static DynModel,
    pub checker: Option<Checker>,
}

impl Problem for Modelled {
    fn entry(&self) -> &Entry {
        &self.entry
    }

    fn can_draw(&self) -> Result<bool> {
        Ok(true)
    }

    fn draw(&self, Recipe { seed, size }: Recipe) -> Result<Option<CaseData>> {
        answered(self, self.model.generate(seed, size)?.into_bytes())
    }

    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        Ok(self.model.validate(&String::from_utf8_lossy(input)).err().map(|it| it.to_string()))
    }

    fn answer(&self, input: &[u8]) -> Result<Reply<Vec<u8>>> {
        let answer = self.model.answer(&String::from_utf8_lossy(input));
        Ok(answer.map(String::into_bytes).map_err(|fault| fault.to_string()))
    }

    fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    fn check(&self, data: &CaseData, output: &[u8]) -> Result<Option<Check>> {
        Ok(self.checker.map(|checker| check(checker, &data.input, output)))
    }

    fn smaller<'a>(&'a self, input: &[u8]) -> Result<Option<Inputs<'a>>> {
        let inputs = self.model.smaller(&String::from_utf8_lossy(input));
        Ok(Some(Box::new(inputs.map(String::into_bytes))))
    }
}

pub fn check(checker: Checker, input: &[u8], output: &[u8]) -> Check {
    let result = checker(&String::from_utf8_lossy(input), &String::from_utf8_lossy(output));
    result.map_or_else(|fault| Check::Wrong(fault.to_string()), |()| Check::Right)
}
