//! A problem with the user's own generator or reference in place of what it has.

use judge_data::{Case, CaseData};

use super::{answered, Check, Helper, Inputs, Problem, Recipe, Reply};
use crate::error::{Error, Result};
use crate::find::Entry;
use crate::supervisor::Call;

/// How many lines of a failing helper's input and messages are quoted.
const QUOTED_LINES: usize = 16;

pub struct Custom {
    pub base: Box<dyn Problem>,
    pub generator: Option<Box<dyn Helper>>,
    pub reference: Option<Box<dyn Helper>>,
}

impl Problem for Custom {
    fn entry(&self) -> &Entry {
        self.base.entry()
    }

    fn further_cases(&self) -> Vec<Case> {
        self.base.further_cases()
    }

    fn load(&self, case: &Case) -> Result<Option<CaseData>> {
        self.base.load(case)
    }

    fn can_draw(&self) -> Result<bool> {
        Ok(self.generator.is_some() || self.base.can_draw()?)
    }

    fn draw(&self, recipe @ Recipe { seed, size }: Recipe) -> Result<Option<CaseData>> {
        let Some(generator) = &self.generator else {
            let drawn = self.base.draw(recipe)?;
            return drawn.map_or(Ok(None), |data| answered(self, data.input));
        };
        let who = format!("the generator, given `{seed} {size}`,");
        let call = Call { arguments: &[seed, size as u64], ..Call::default() };
        let input = output(&**generator, &who, call)?;
        match self.objection(&input)? {
            Some(fault) => Err(Error::Failed(format!("{who} printed an invalid input: {fault}"))),
            None => answered(self, input),
        }
    }

    fn objection(&self, input: &[u8]) -> Result<Option<String>> {
        self.base.objection(input)
    }

    fn answer(&self, input: &[u8]) -> Result<Reply<Vec<u8>>> {
        let Some(reference) = &self.reference else { return self.base.answer(input) };
        match self.objection(input)? {
            Some(fault) => Ok(Err(fault)),
            None => {
                output(&**reference, "the reference", Call { input, ..Call::default() }).map(Ok)
            }
        }
    }

    fn has_checker(&self) -> bool {
        self.base.has_checker()
    }

    fn check(&self, data: &CaseData, output: &[u8]) -> Result<Option<Check>> {
        self.base.check(data, output)
    }

    fn smaller<'a>(&'a self, input: &[u8]) -> Result<Option<Inputs<'a>>> {
        self.base.smaller(input)
    }

    fn troubles(&self) -> Vec<String> {
        self.base.troubles()
    }
}

/// What `helper`, called `who`, prints. If it fails, the search cannot go on.
fn output(helper: &dyn Helper, who: &str, call: Call) -> Result<Vec<u8>> {
    helper.call(call)?.map_err(|failure| {
        let mut text = format!("{who} got {}", failure.verdict);
        let input = String::from_utf8_lossy(call.input);
        for (heading, lines) in
            [("input", input.trim_end()), ("standard error", failure.stderr.trim())]
        {
            if !lines.is_empty() {
                text += &format!("\n{heading}");
                text.extend(lines.lines().take(QUOTED_LINES).map(|it| format!("\n    {it:.200}")));
            }
        }
        Error::Failed(text)
    })
}
