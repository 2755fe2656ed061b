//! `judge replay`.

mod page;

use std::ffi::OsString;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use judge_data::grids;

use super::{Command, Status};
use crate::cases::read_file;
use crate::error::{Context, Error, Result};
use crate::problem::Catalog;
use crate::report;

pub(super) const COMMAND: Command = Command {
    name: "replay",
    usage: "PROBLEM INPUT -o FILE.html",
    about: "Write a web page that steps through the right solution of a grid problem.",
    options: &[("-o FILE", "where the page goes; only an earlier replay is ever replaced")],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let ([word, input_path], Some(page_path)) = (args.operands(), args.path("-o")) else {
        return Err(Error::Usage("expected a problem, an input file and -o".to_owned()));
    };
    let problem = Catalog::open()?.problem(word)?;
    let grid = problem.grid.ok_or_else(|| {
        let names: Vec<_> = grids::all().iter().map(grids::Problem::name).collect();
        Error::Failed(format!("{} has no replay; these do: {}", problem.name, names.join(", ")))
    })?;

    let input = read_file(Path::new(input_path))?;
    let input = String::from_utf8_lossy(&input);
    let replay = grid.replay(&input).context(input_path.display())?;
    if let Err(reason) = grid.validate(&input) {
        report::note(format!("no judge would give this input: {reason}"));
    }
    save(page_path, &page::render(&problem, &replay))?;

    let steps = report::counted(replay.frames.last().map_or(0, |frame| frame.step), "step");
    let shown = match replay.stride {
        1 => String::new(),
        stride => format!(", one in {stride} shown"),
    };
    report::print(format!(
        "Wrote {} ({steps}{shown}). Open it in a browser.\n",
        page_path.display()
    ))?;
    Ok(Status::Success)
}

fn save(path: &Path, page: &str) -> Result<()> {
    let file = if is_replay(path) { File::create(path) } else { File::create_new(path) };
    match file.and_then(|mut file| file.write_all(page.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Error::Failed(format!(
            "{} exists and is not an earlier replay; choose another name",
            path.display()
        ))),
        written => written.context(format!("cannot write {}", path.display())),
    }
}

fn is_replay(path: &Path) -> bool {
    let mut start = [0; page::SIGNATURE.len()];
    // Opening a pipe would block.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == page::SIGNATURE.as_bytes()
}
