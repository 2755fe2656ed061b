//! `judge replay`.

mod page;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use judge_data::Mistake;
use tool::{OutputFile, OwnResult};

use super::{options, workshop, Command, Status};
use crate::error::{Context, Error, Result};
use crate::find::Catalog;
use crate::problem::one_input;
use crate::report;

pub(super) const COMMAND: Command = Command {
    name: "replay",
    usage: "PROBLEM INPUT -o FILE.html [--mistake NAME]",
    about: "Write a web page that steps through the right solution, or a mistake.",
    options: &[
        ("-o FILE", "where the page goes; it may replace an earlier replay"),
        options::FORCE,
        ("--mistake NAME", "show a run that makes this mistake; `test` names it after a WA"),
    ],
    run,
};

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let ([word, input_path], Some(page_path)) = (args.operands(), args.path("-o")) else {
        return Err(Error::Usage("expected a problem, an input file and -o".to_owned()));
    };
    let problem = Catalog::open(None)?.entry(word)?;
    let model = problem.model.filter(|model| model.has_replay()).ok_or_else(|| {
        let others = judge_data::models().iter().filter(|model| model.has_replay());
        let names: Vec<_> = others.map(judge_data::DynModel::name).collect();
        Error::Failed(format!("{} has no replay; these do: {}", problem.name, names.join(", ")))
    })?;
    let mistake = args.value("--mistake").map(|name| find_mistake(model, name)).transpose()?;

    let input = one_input(&*workshop::open(problem.clone())?, input_path)?;
    let input = String::from_utf8_lossy(&input);
    let study = model.study(&input).context(input_path.display())?;
    let (replay, tiles) = study.replay(mistake).context(input_path.display())?;
    if let Err(reason) = model.validate(&input) {
        report::note(format!("no judge would give this input: {reason}"));
    }
    if mistake.is_some() && replay.answer == study.answer() {
        report::note("on this input the mistake still gives the right answer");
    }
    let mistake = mistake.map(|mistake| (mistake, study.answer()));
    let own = OwnResult { name: "an earlier replay", matches: is_replay };
    OutputFile::new(page_path, args.has("--force"), Some(own))?
        .write(page::render(&problem, &replay, &tiles, mistake).as_bytes())?;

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

fn find_mistake(model: &judge_data::DynModel, name: &OsStr) -> Result<&'static Mistake> {
    model.mistakes().find(|mistake| *name == *mistake.name()).ok_or_else(|| {
        let line = |mistake: &Mistake| {
            let sentence = report::translated(mistake.english(), mistake.korean());
            format!("\n  {}: {sentence}", mistake.name())
        };
        let known: String = model.mistakes().map(line).collect();
        Error::Failed(format!(
            "{} has no mistake `{}`; it has:{known}",
            model.name(),
            name.display()
        ))
    })
}

fn is_replay(path: &Path) -> bool {
    let mut start = [0; page::SIGNATURE.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == page::SIGNATURE.as_bytes()
}
