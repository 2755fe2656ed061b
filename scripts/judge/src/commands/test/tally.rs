//! What a run of `judge test` comes to.

use super::super::Status;
use crate::error::Result;
use crate::find::{Catalog, Target, Targets};
use crate::report::archive::{self, Row};
use crate::report::{verdicts, Overall};

/// The result for each target that was tried.
#[derive(Default)]
pub struct Tally<'a>(Vec<(&'a Target, Overall)>);

impl<'a> Tally<'a> {
    /// Notes one result. In an archive, it is printed too.
    pub fn add(&mut self, target: &'a Target, overall: Overall, as_row: bool) -> Result<()> {
        if let Some(file) = target.file.as_ref().filter(|_| as_row) {
            Row { problem: &target.name, file, overall: &overall }.print()?;
        }
        self.0.push((target, overall));
        Ok(())
    }

    /// Prints the totals, if there was more than one thing to judge.
    pub fn print(&self, targets: &Targets, catalog: &Catalog, verbose: bool) -> Result<()> {
        let (accepted, others): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|(_, overall)| overall.is_accepted());
        let names = |results: &[&(&Target, Overall)]| {
            Vec::from_iter(results.iter().map(|(target, _)| target.name.clone()))
        };
        if targets.is_archive {
            archive::totals(self.0.iter().map(|(_, overall)| overall))?;
            archive::passed_over(&targets.passed_over, verbose)?;
            if targets.by_path {
                archive::progress(catalog.readable(), &names(&accepted))?;
            }
        } else if targets.list.len() != 1 {
            let cases = accepted.iter().map(|(_, overall)| overall.cases).sum();
            verdicts::total(accepted.len(), cases, &names(&others))?;
        }
        Ok(())
    }

    pub fn status(&self) -> Status {
        // What a pack could not judge is no failure of the program.
        let counts = |(target, overall): &&(&Target, Overall)| {
            let is_packed = target.entry.as_ref().is_ok_and(|entry| entry.pack.is_some());
            !is_packed || overall.code != Overall::NOT_JUDGED.code
        };
        let results = || self.0.iter().filter(counts).map(|(_, overall)| overall);
        if !results().any(|overall| overall.has_a_verdict) {
            Status::Unjudged
        } else if results().all(Overall::is_accepted) {
            Status::Success
        } else {
            Status::Rejected
        }
    }
}
