//! `judge trace`.

use std::ffi::OsString;

use judge_data::DynModel;

use super::steps::{Viewing, MISTAKE, STEPS};
use super::{Command, Status};
use crate::error::Result;
use crate::report::{self, steps, trace};

pub(super) const COMMAND: Command = Command {
    name: "trace",
    usage: "PROBLEM INPUT [--mistake NAME] [--steps A..B]",
    about: "Print the right solution's state after each step, to compare with your own prints.",
    options: &[MISTAKE, STEPS],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let Viewing { study, mistake, steps: wanted, words, .. } =
        Viewing::new(&COMMAND.parse(words)?, DynModel::has_trace, steps::no_trace)?;
    let run = study.trace(mistake.as_ref().map(|&(mistake, _)| mistake), wanted.clone())?;
    let parting = mistake.as_ref().and_then(|(_, comparison)| comparison.parting);
    let mut text = trace::steps(&run.steps, parting);

    let next = run.steps.last().map_or(*wanted.start(), |(number, _)| number + 1);
    if next > run.last || mistake.is_some() {
        text += &trace::ending(&run.ending, mistake.is_some().then(|| study.answer()));
    }
    if let Some((mistake, comparison)) = &mistake {
        text += &format!("\n{}\n{}\n", steps::this_run(mistake), steps::verdict(comparison));
        if let Some(number) = parting {
            let step = |mistake| study.trace(mistake, number..=number).map(|mut it| it.steps.pop());
            let (right, wrong) = (step(None)?, step(Some(mistake))?);
            text += &trace::difference(right.map(|it| it.1), wrong.map(|it| it.1));
        }
    }
    report::print(text)?;
    if next <= run.last.min(*wanted.end()) {
        report::note(trace::cut_short(&words, next..=run.last.min(*wanted.end())));
    }
    Ok(Status::Success)
}
