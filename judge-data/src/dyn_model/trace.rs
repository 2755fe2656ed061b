//! A run's steps in words.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::Study;
use crate::board::Size;
use crate::error::{promise, Result};
use crate::model::show::{Scene, Watcher};
use crate::model::{Mistake, Run};
use crate::step::Step;

/// A trace stops after the step that takes it past so many bytes.
const MAX_TRACE: usize = 16_000_000;

/// Some steps of a run, one after another.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trace {
    /// Each with its number. The last ones asked for are left out if the text grows too long.
    pub steps: Vec<(usize, Step)>,
    /// The number of the run's last step. The start is step 0.
    pub last: usize,
    /// How it ends.
    pub ending: Ending,
}

/// How a run ends. Only one with a mistake may give no output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this output.
    Output(String),
    /// As a program would that crashes.
    Crash,
    /// It was stopped, after many times the steps of the right run.
    Endless,
}

impl Ending {
    /// What the run printed, if it came so far.
    pub fn output(&self) -> Option<&str> {
        match self {
            Self::Output(output) => Some(output),
            Self::Crash | Self::Endless => None,
        }
    }
}

/// What is known of a run without looking at its steps.
pub(super) struct Outline {
    pub last: usize,
    /// The least size that holds all its pictures.
    pub size: Size,
    pub ending: Ending,
}

impl Study {
    /// The `wanted` steps of the right run, or of one with a `mistake`.
    pub fn trace(&self, mistake: Option<&Mistake>, wanted: RangeInclusive<usize>) -> Result<Trace> {
        let Outline { last, ending, .. } = self.outline(mistake)?;
        let Scribe { steps, .. } = self.watch(mistake, Scribe { wanted, steps: vec![], weight: 0 });
        Ok(Trace { steps, last, ending })
    }

    /// The number of the right run's last step. The start is step 0.
    pub fn last_step(&self) -> usize {
        self.right.stage.count.get().saturating_sub(1)
    }

    pub(super) fn outline(&self, mistake: Option<&Mistake>) -> Result<Outline> {
        let mistaken = Run::after(&self.right, mistake);
        let (run, ending) = match mistake.map(|_| self.solve(&mistaken)) {
            None => (&self.right, Ending::Output(self.answer().to_owned())),
            Some(Ok(output)) => (&mistaken, Ending::Output(output)),
            Some(Err(_)) if mistaken.step().is_err() => (&mistaken, Ending::Endless),
            Some(Err(_)) => (&mistaken, Ending::Crash),
        };
        promise(run.stage.count.get() > 0, "the run has no step to show")?;
        Ok(Outline { last: run.stage.count.get() - 1, size: run.stage.size.get(), ending })
    }

    /// Runs the model before `watcher`, and gives that back.
    pub(super) fn watch<W: Watcher + 'static>(&self, mistake: Option<&Mistake>, watcher: W) -> W {
        let (mut run, watcher) = (Run::after(&self.right, mistake), Rc::new(RefCell::new(watcher)));
        run.stage.origin = self.problem.origin;
        run.stage.watcher = Some(watcher.clone());
        // It ends as it does unwatched, unless the watcher stops it.
        let _ = self.solve(&run);
        drop(run);
        Rc::into_inner(watcher).expect("the run is over").into_inner()
    }
}

struct Scribe {
    wanted: RangeInclusive<usize>,
    steps: Vec<(usize, Step)>,
    weight: usize,
}

impl Watcher for Scribe {
    fn see(&mut self, scene: &Scene) -> Result<()> {
        if self.wanted.contains(&scene.number) {
            let step = scene.step(true);
            self.weight += step.weight();
            self.steps.push((scene.number, step));
        }
        promise(scene.number < *self.wanted.end() && self.weight <= MAX_TRACE, "that is enough")
    }
}
