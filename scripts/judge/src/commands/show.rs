//! `judge show`.

use std::ffi::OsString;

use super::{options, Command, Status};
use crate::cases::Source;
use crate::error::{Error, Result};
use crate::problem::Catalog;
use crate::report::{self, OutputFile};

pub(super) const COMMAND: Command = Command {
    name: "show",
    usage: "PROBLEM [--case NAME [-o FILE]]",
    about: "Print a problem's rules, or the input of one of its cases.",
    options: &[
        ("--case NAME", "print this case's whole input"),
        ("-o FILE", "save that input instead"),
        options::FORCE,
    ],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let [word] = args.operands() else {
        return Err(Error::Usage("expected one problem".to_owned()));
    };
    if args.has("-o") && !args.has("--case") {
        return Err(Error::Usage("`-o` needs `--case NAME`".to_owned()));
    }
    let problem = Catalog::open()?.problem(word)?;
    let (cases, _) = Source::Own.cases(&problem)?;
    let Some(name) = args.value("--case") else {
        report::print(report::problems::statement(&problem, &cases))?;
        return Ok(Status::Success);
    };
    let Some(case) = cases.iter().find(|case| name == case.name()) else {
        let names: Vec<&str> = cases.iter().map(|case| case.name()).collect();
        let (problem, name, names) = (&problem.name, name.display(), names.join(", "));
        return Err(Error::Failed(format!("{problem} has no case `{name}`; it has: {names}")));
    };
    match OutputFile::from_args(&args)? {
        Some(file) => file.write(&case.load()?.input)?,
        None => report::print(case.load()?.input)?,
    }
    Ok(Status::Success)
}
