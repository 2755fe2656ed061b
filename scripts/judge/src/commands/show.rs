//! `judge show`.

use std::ffi::OsString;

use super::{options, Command, Status};
use crate::cases::{self, Source};
use crate::error::{Error, Result};
use crate::problem::Catalog;
use crate::report::{self, OutputFile};

pub(super) const COMMAND: Command = Command {
    name: "show",
    usage: "PROBLEM [--case NAME | --exam] [-o FILE]",
    about: "Print a problem's rules, the input of one of its cases, or its exam version.",
    options: &[
        ("--case NAME", "print this case's whole input"),
        ("--exam", "print the usual solution, in Python"),
        ("-o FILE", "save that input or solution instead"),
        options::FORCE,
    ],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let usage = |message: &str| Err(Error::Usage(message.to_owned()));
    let [word] = args.operands() else { return usage("expected one problem") };
    let problem = Catalog::open()?.problem(word)?;
    let (cases, _) = Source::Own.cases(&problem)?;
    let text = match (args.value("--case"), args.has("--exam")) {
        (Some(_), true) => return usage("expected `--case NAME` or `--exam`, found both"),
        (Some(name), false) => cases::named(cases, name, &problem)?.load()?.input,
        (None, true) => problem.exam_version()?.ok_or_else(|| {
            Error::Failed(format!("{} has no exam version (exam.py)", problem.name))
        })?,
        (None, false) if args.has("-o") => return usage("`-o` needs `--case NAME` or `--exam`"),
        (None, false) => report::problems::statement(&problem, &cases).into_bytes(),
    };
    match OutputFile::from_args(&args)? {
        Some(file) => file.write(&text)?,
        None => report::print(text)?,
    }
    Ok(Status::Success)
}
