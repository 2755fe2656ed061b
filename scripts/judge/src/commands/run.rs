//! `judge run`.

use std::ffi::{OsStr, OsString};

use judge_data::CaseData;

use super::{found, options, workshop, Command, Status};
use crate::error::{Context, Error, Result};
use crate::platform::{self, Exit};
use crate::problem::{one_input, Problem};
use crate::report;
use crate::run::Runner;
use crate::verdict::judge;

pub(super) const COMMAND: Command = Command {
    name: "run",
    usage: "PROBLEM INPUT [--with FILE]",
    about: "Print the output for one INPUT: a file, a case's name, or - for standard input.",
    options: &[
        options::WITH,
        options::PYPY,
        options::PACK,
        options::TIME_LIMIT,
        options::MEMORY_LIMIT,
    ],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let operands =
        args.operands().split_last().filter(|(_, rest)| args.has("--with") || !rest.is_empty());
    let Some((word, operands)) = operands else {
        return Err(Error::Usage("expected a problem and an input file".to_owned()));
    };
    let catalog = options::catalog(&args)?;
    let target = options::target(&args, operands, true, &catalog)?;
    let (problem, file) =
        (workshop::open(target.entry.clone()?)?, options::source(&args, &target)?);
    let entry = problem.entry();
    let input = one_input(&*problem, word)?;
    let name = if word == "-" { "standard input".as_ref() } else { word.as_os_str() };
    platform::catch_interrupts();
    let input = problem.tidy(input)?;
    if file.is_none() && entry.solution.is_none() && (entry.model.is_some() || entry.pack.is_some())
    {
        return answer(&*problem, &input, name);
    }
    // A program would take the values as they come, and answer for another board.
    if let Some(model) = entry.model {
        model.check_layout(&String::from_utf8_lossy(&input)).context(name.display())?;
    } else if let Some(objection) = problem.objection(&input)? {
        report::note(format!("no judge would give this input: {objection}"));
    }
    let program = match options::chosen_program(&args, &catalog, entry, file)? {
        Ok(program) => Runner::new(program),
        Err(error) => {
            let messages = report::verdicts::compiler_messages(&error);
            report::error(format!("CE, the program does not compile\n{}", messages.trim_end()));
            found::advise_on_compile_error(&error);
            return Ok(Status::Rejected);
        }
    };

    let judged = judge(&program, &*problem, CaseData { input, expected: None })?;
    report::print(&judged.outcome.output)?;
    report::print_aside(&report::printable(&judged.outcome.stderr));
    if !judged.verdict.is_failure() {
        return Ok(Status::Success);
    }
    // A solution that refuses its input has said why.
    let refused = judged.outcome.exit == Exit::Status(1) && !judged.outcome.stderr.is_empty();
    if !refused || judged.outcome.stopped_for.is_some() {
        let reason = report::explain(&judged, program.limits);
        report::note(format!("{}, {reason}", judged.verdict.code()));
    }
    found::advise_on_one(&program, &judged, found::may_use_pypy(entry, file));
    Ok(Status::Rejected)
}

/// Prints what is right for `input`, which the user calls `name`.
fn answer(problem: &dyn Problem, input: &[u8], name: &OsStr) -> Result<Status> {
    let answer = problem.answer(input)?;
    workshop::tell_troubles(problem);
    let answer = answer.context(name.display())?;
    if let Some(objection) = problem.objection(input)? {
        report::note(format!("no judge would give this input: {objection}"));
    }
    report::print(answer).map(|()| Status::Success)
}
