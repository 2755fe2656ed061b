//! `judge run`.

use std::ffi::OsString;
use std::path::Path;

use judge_data::CaseData;

use super::{options, Command, Status};
use crate::cases::read_file;
use crate::error::{Error, Result};
use crate::platform::{self, Exit};
use crate::problem::Catalog;
use crate::report;
use crate::verdict::{judge, Rule};

pub(super) const COMMAND: Command = Command {
    name: "run",
    usage: "PROBLEM INPUT [--with FILE]",
    about: "Run a solution on one input file, and print its output.",
    options: &[options::WITH, options::TIME_LIMIT, options::MEMORY_LIMIT],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let [word, input] = args.operands() else {
        return Err(Error::Usage("expected a problem and an input file".to_owned()));
    };
    let catalog = Catalog::open()?;
    let problem = catalog.problem(word)?;
    let data = CaseData { input: read_file(Path::new(input))?, expected: None };
    platform::catch_interrupts();
    let program = match options::chosen_program(&args, &catalog, &problem)? {
        Ok(program) => program,
        Err(error) => {
            let messages = report::verdicts::compiler_messages(&error);
            report::error(format!("CE, the program does not compile\n{}", messages.trim_end()));
            return Ok(Status::Rejected);
        }
    };

    let judged = judge(&program, Rule::Exact, data)?;
    report::print(&judged.outcome.output)?;
    report::print_aside(&report::printable(&judged.outcome.stderr));
    if !judged.verdict.is_failure() {
        return Ok(Status::Success);
    }
    // A solution that refuses its input has said why.
    let refused = judged.outcome.exit == Exit::Status(1) && !judged.outcome.stderr.is_empty();
    if !refused || judged.outcome.stopped_for.is_some() {
        let reason = report::explain(&judged, program.limits());
        report::note(format!("{}, {reason}", judged.verdict.code()));
    }
    Ok(Status::Rejected)
}
