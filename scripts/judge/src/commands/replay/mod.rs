//! `judge replay`.

mod file;
mod page;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use judge_data::DynModel;
use tool::OutputFile;

use super::steps::{Viewing, MISTAKE, STEPS};
use super::{options, Command, Status};
use crate::error::Result;
use crate::report::{self, steps};
use crate::supervisor::scratch;

pub(super) const COMMAND: Command = Command {
    name: "replay",
    usage: "PROBLEM INPUT [--mistake NAME] [--steps A..B] [-o FILE.html]",
    about: "Step through the right solution in a web page, alone or beside a mistake.",
    options: &[
        MISTAKE,
        STEPS,
        ("-o FILE", "keep the page here, and do not open it; it may replace an unedited replay"),
        options::FORCE,
    ],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let output = |path| OutputFile::new(path, args.has("--force"), Some(file::OWN));
    let output = args.path("-o").map(output).transpose()?;
    let viewing = Viewing::new(&args, DynModel::has_replay, steps::no_replay)?;
    let mistake = viewing.mistake.as_ref().map(|(mistake, comparison)| (*mistake, comparison));
    let runs = viewing.study.replay(mistake, viewing.steps.clone())?;
    let page = file::seal(&page::render(&viewing, &runs));

    let path = match &output {
        Some(output) => output.write(page.as_bytes()).map(|()| output.path.to_owned())?,
        None => scratch::keep(&viewing.problem.name, "html", page.as_bytes())?,
    };
    if let Some((_, comparison)) = mistake {
        report::print(steps::verdict(comparison) + "\n")?;
    }
    let last = runs.iter().filter_map(|(run, _)| run.frames.last()).map(|frame| frame.step).max();
    let count = last.unwrap_or(0) + 1 - *viewing.steps.start().max(&1);
    let is_opening = output.is_none() && io::stdout().is_terminal() && file::open(&path);
    report::print(steps::wrote(&path, count, runs[0].0.stride, is_opening))?;
    Ok(Status::Success)
}
