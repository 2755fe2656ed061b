//! What `trace` and `replay` share: a model, an input, some of its steps and perhaps a mistake.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use judge_data::{Comparison, DynModel, Mistake, Study};
use tool::Args;

use super::workshop;
use crate::error::{Context, Error, Result};
use crate::find::{Catalog, Entry};
use crate::problem::one_input;
use crate::report::{self, steps};

pub const MISTAKE: (&str, &str) =
    ("--mistake NAME", "compare with a run that makes this mistake; `test` names it after a WA");
pub const STEPS: (&str, &str) =
    ("--steps A..B", "only steps A to B, both included; A.., ..B and A work too");

/// The runs that a command line asks to see.
pub struct Viewing {
    pub problem: Entry,
    pub study: Study,
    pub mistake: Option<(&'static Mistake, Comparison)>,
    pub steps: RangeInclusive<usize>,
    /// The operands and the mistake, for a command that shows more of the same.
    pub words: String,
}

impl Viewing {
    /// `has_view` tells whether a model can be seen in this way, and `lacks` says that it cannot.
    pub fn new(
        args: &Args,
        has_view: fn(&DynModel) -> bool,
        lacks: fn(&Entry) -> String,
    ) -> Result<Self> {
        let [word, input_name] = args.operands() else {
            return Err(Error::Usage("expected a problem and an input".to_owned()));
        };
        let (first, last) = args.value("--steps").map_or(Ok((0, None)), range)?;
        let problem = Catalog::open(None)?.entry(word)?;
        let model = problem.model.filter(|it| has_view(it));
        let model = model.ok_or_else(|| Error::Failed(lacks(&problem)))?;
        let mistake = args.value("--mistake").map(|name| find_mistake(model, name)).transpose()?;

        let input = one_input(&*workshop::open(problem.clone())?, input_name)?;
        let input = String::from_utf8_lossy(&input);
        let study = model.study(&input).context(input_name.display())?;
        if let Err(reason) = model.validate(&input) {
            report::note(steps::beyond_limits(reason));
        }
        let compared = |mistake| study.compare(mistake).map(|comparison| (mistake, comparison));
        let mistake = mistake.map(compared).transpose().context(input_name.display())?;

        let horizon = mistake.as_ref().map_or(study.last_step(), |(_, it)| it.horizon);
        if first > horizon {
            return Err(Error::Failed(steps::no_such_step(first, horizon)));
        }
        let mut words = format!("{} {}", problem.name, report::quoted(input_name));
        words.extend(mistake.iter().map(|(mistake, _)| format!(" --mistake {}", mistake.name())));
        Ok(Self { problem, study, mistake, steps: first..=last.unwrap_or(horizon), words })
    }
}

/// The first step, and the last one if it is given.
fn range(text: &OsStr) -> Result<(usize, Option<usize>)> {
    let text = text.to_string_lossy();
    let end = |word: &str| (!word.is_empty()).then(|| word.parse()).transpose();
    let (first, last) = text.split_once("..").unwrap_or((&text, &text));
    match (end(first), end(last)) {
        (Ok(first), Ok(last)) if first.or(last).is_some() && (first <= last || last.is_none()) => {
            Ok((first.unwrap_or(0), last))
        }
        _ => Err(Error::Usage(steps::bad_range(&text))),
    }
}

fn find_mistake(model: &DynModel, name: &OsStr) -> Result<&'static Mistake> {
    let found = model.mistakes().find(|mistake| *name == *mistake.name());
    found.ok_or_else(|| Error::Failed(steps::no_such_mistake(model, name.display())))
}
