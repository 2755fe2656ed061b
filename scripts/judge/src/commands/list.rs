//! `judge list`.

use std::ffi::OsString;

use super::{Command, Status};
use crate::error::{Error, Result};
use crate::problem::Catalog;
use crate::report;

pub(super) const COMMAND: Command = Command {
    name: "list",
    usage: "",
    about: "List the problems with their limits.",
    options: &[],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    if let [word, ..] = COMMAND.parse(words)?.operands() {
        return Err(Error::Usage(format!("expected nothing more, found `{}`", word.display())));
    }
    let catalog = Catalog::open()?;
    let names = catalog.names();
    let width = names.iter().map(String::len).max().unwrap_or_default();
    let mut status = Status::Success;
    for name in &names {
        match catalog.load(name) {
            Ok(problem) => report::print(report::problems::entry(&problem, width))?,
            Err(error) => {
                report::error(error.survivable()?);
                status = Status::Unjudged;
            }
        }
    }
    Ok(status)
}
