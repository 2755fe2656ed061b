//! `judge replay`.

mod page;

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use judge_data::grids;
use tool::{OutputFile, OwnResult};

use super::{options, Command, Status};
use crate::cases::one_input;
use crate::error::{Context, Error, Result};
use crate::problem::Catalog;
use crate::report;

pub(super) const COMMAND: Command = Command {
    name: "replay",
    usage: "PROBLEM INPUT -o FILE.html",
    about: "Write a web page that steps through the right solution of a grid problem.",
    options: &[
        ("-o FILE", "where the page goes; it may replace an earlier replay"),
        options::FORCE,
    ],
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

    let input = one_input(&problem, input_path)?;
    let input = String::from_utf8_lossy(&input);
    let replay = grid.replay(&input).context(input_path.display())?;
    if let Err(reason) = grid.validate(&input) {
        report::note(format!("no judge would give this input: {reason}"));
    }
    let own = OwnResult { name: "an earlier replay", matches: is_replay };
    OutputFile::new(page_path, args.has("--force"), Some(own))?
        .write(page::render(&problem, &replay).as_bytes())?;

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

fn is_replay(path: &Path) -> bool {
    let mut start = [0; page::SIGNATURE.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == page::SIGNATURE.as_bytes()
}
