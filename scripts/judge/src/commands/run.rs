//! `judge run`.

use std::ffi::{OsStr, OsString};

use judge_data::CaseData;

use super::{options, Command, Status};
use crate::cases::one_input;
use crate::error::{Context, Error, Result};
use crate::platform::{self, Exit};
use crate::problem::Catalog;
use crate::report;
use crate::verdict::{judge, Rule};

pub(super) const COMMAND: Command = Command {
    name: "run",
    usage: "PROBLEM INPUT [--with FILE]",
    about: "Print the output for one INPUT: a file, a case's name, or - for standard input.",
    options: &[options::WITH, options::PYPY, options::TIME_LIMIT, options::MEMORY_LIMIT],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let [word, input] = args.operands() else {
        return Err(Error::Usage("expected a problem and an input file".to_owned()));
    };
    let catalog = Catalog::open()?;
    let problem = catalog.problem(word)?;
    let data = CaseData { input: one_input(&problem, input)?, expected: None };
    if let Some(model) = problem.grid.filter(|_| problem.solution.is_none() && !args.has("--with"))
    {
        return answer(model, &data.input, input);
    }
    platform::catch_interrupts();
    let program = match options::chosen_program(&args, &catalog, &problem)? {
        Ok(program) => program,
        Err(error) => {
            let messages = report::verdicts::compiler_messages(&error);
            report::error(format!("CE, the program does not compile\n{}", messages.trim_end()));
            report::advice::on_compile_error(&error);
            return Ok(Status::Rejected);
        }
    };

    let judged = judge(&program, Rule::default(), data)?;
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
    report::advice::on_verdicts(args.path("--with"), &program.origin, [&judged]);
    Ok(Status::Rejected)
}

/// Prints what is right for `input`, which the user calls `name`.
fn answer(model: &judge_data::DynModel, input: &[u8], name: &OsStr) -> Result<Status> {
    let input = String::from_utf8_lossy(input);
    let name = if name == "-" { "standard input".as_ref() } else { name };
    let answer = model.answer(&input).context(name.display())?;
    if let Err(reason) = model.validate(&input) {
        report::note(format!("no judge would give this input: {reason}"));
    }
    report::print(answer).map(|()| Status::Success)
}
