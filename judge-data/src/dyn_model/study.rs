//! Runs of a model on one input: with a mistake, and as a replay.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::{DynModel, Input};
use crate::error::{promise, Error, Result};
use crate::form::Form;
use crate::frames::{Frame, Recorder, Replay, Tile};
use crate::model::{Mistake, Run};

/// An input that has been read and answered, and can now be run again.
pub struct Study {
    problem: DynModel,
    input: Box<dyn Input>,
    right: Run,
    answer: String,
    /// The input, if there is a checker to give it to.
    text: String,
}

impl DynModel {
    /// Reads and answers `input`.
    pub fn study(&self, input: &str) -> Result<Study> {
        let text = self.checker.map(|_| input.to_owned()).unwrap_or_default();
        let (input, right) = (self.read(Form::reading(input, false))?.0, Run::default());
        Ok(Study { problem: *self, answer: input.solve(&right)?, input, right, text })
    }

    /// The model's steps on `input`, as pictures.
    pub fn replay(&self, input: &str) -> Result<Replay> {
        let (replay, tiles) = self.study(input)?.replay(None)?;
        let Replay { cols, boxes, ruler, legend, start, frames, stride, answer } = replay;
        let start = start.into_iter().map(|place| tiles[place as usize]).collect();
        let frames = frames.into_iter().map(|Frame { step, caption, changes }| {
            let changes = changes.into_iter().map(|(cell, place)| (cell, tiles[place as usize]));
            Frame { step, caption, changes: changes.collect() }
        });
        Ok(Replay { cols, boxes, ruler, legend, start, frames: frames.collect(), stride, answer })
    }
}

impl Study {
    /// The right output.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The output of a program that makes `mistake`, or else that it crashes or does not end.
    pub fn answer_with(&self, mistake: &Mistake) -> Result<String> {
        self.solve(&Run::after(&self.right, Some(mistake)))
    }

    /// Whether this input shows that a program makes `mistake`. A crash of the model does not: the
    /// program that it stands for may well go on.
    pub fn exposes(&self, mistake: &Mistake) -> bool {
        let is_wrong = |output: String| match self.problem.checker {
            Some(check) => check(&self.text, &output).is_err(),
            None => output.split_whitespace().ne(self.answer.split_whitespace()),
        };
        let ending = self.attempt(&Run::after(&self.right, Some(mistake)));
        ending.is_some_and(|output| output.map_or(true, is_wrong))
    }

    /// The steps of the right run, or of one with a `mistake`. Each cell is an index into the list
    /// of tiles, which takes a sixth of the memory.
    pub fn replay(&self, mistake: Option<&Mistake>) -> Result<(Replay<u32>, Vec<Tile>)> {
        let mistaken = Run::after(&self.right, mistake);
        let (answer, (count, size)) = match mistake {
            Some(_) => (self.solve(&mistaken), mistaken.shown.get()),
            None => (Ok(self.answer.clone()), self.right.shown.get()),
        };
        promise(count > 0, "the run has no step to show")?;

        let mut stride = 1;
        let Recorder { stride, tiles, start, frames, .. } = loop {
            let mut run = Run::after(&self.right, mistake);
            run.recorder = Some(RefCell::new(Recorder::new(count, size, stride)));
            // It ends as it did before, unless the recorder stops it.
            let _ = self.solve(&run);
            match run.recorder.map(RefCell::into_inner) {
                Some(recorder) if !recorder.is_full() => break recorder,
                full => stride = full.map_or(stride, |recorder| recorder.stride) * 2,
            }
        };
        promise(frames.len() > usize::from(count > 1), "the run cannot be drawn")?;
        let answer = answer.unwrap_or_else(|error| format!("none: {error}"));
        let DynModel { legend, boxes, ruler, .. } = self.problem;
        let (cols, legend) = (size.1 as usize, legend.to_vec());
        Ok((Replay { cols, boxes, ruler, legend, start, frames, stride, answer }, tiles))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        self.attempt(run).unwrap_or_else(|| Err(Error("it crashes".to_owned())))
    }

    /// `None` for a crash: a mistake may index off the board, as a program that makes it would.
    fn attempt(&self, run: &Run) -> Option<Result<String>> {
        thread_local!(static MAY_CRASH: Cell<bool> = const { Cell::new(false) });
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |crash| {
                if !MAY_CRASH.get() {
                    report(crash);
                }
            }));
        });
        MAY_CRASH.set(true);
        let result = panic::catch_unwind(AssertUnwindSafe(|| self.input.solve(run)));
        MAY_CRASH.set(false);
        result.ok()
    }
}
