//! Runs of a model on one input: with a mistake, and as a replay.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::{DynModel, Input};
use crate::error::{Error, Result};
use crate::form::Form;
use crate::model::{Mistake, Run};

/// An input that has been read and answered, and can now be run again.
pub struct Study {
    pub(super) problem: DynModel,
    input: Box<dyn Input>,
    pub(super) right: Run,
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

    /// The same for up to two `mistakes`. With an `order`, which is any seed, the program also
    /// looks at a cell's neighbours in another order than the model does.
    pub fn answer_varied(&self, mistakes: &[&Mistake], order: Option<u64>) -> Result<String> {
        self.solve(&Run::varied(&self.right, mistakes, order))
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

    pub(super) fn solve(&self, run: &Run) -> Result<String> {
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
