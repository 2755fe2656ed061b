//! A model without its type: what the judge works with.

mod generate;
mod study;

use crate::error::Result;
use crate::form::{Draft, Form};
use crate::frames::Tile;
use crate::model::{Checker, Extreme, Mistake, Model, Run, Shape};
pub use study::Study;

/// A problem's model, whatever its type. It makes, checks, answers and shrinks inputs, which are
/// text, exactly as a program reads them.
#[derive(Clone, Copy)]
pub struct DynModel {
    name: &'static str,
    input: fn(&mut Form) -> Result<Box<dyn Input>>,
    shapes: &'static [Shape],
    sizes: &'static [usize],
    extremes: &'static [Extreme],
    mistakes: [&'static [Mistake]; 2],
    legend: &'static [(Tile, &'static str)],
    boxes: Option<usize>,
    ruler: usize,
    checker: Option<Checker>,
}

/// The methods of a [`Model`]. Behind this trait, the code below is compiled once for all of them.
trait Input {
    fn solve(&self, run: &Run) -> Result<String>;
    fn guarantees(&self) -> Result<()>;
    fn simpler(&self) -> Vec<Draft>;
}

impl<M: Model> Input for M {
    fn solve(&self, run: &Run) -> Result<String> {
        Model::solve(self, run)
    }

    fn guarantees(&self) -> Result<()> {
        Model::guarantees(self)
    }

    fn simpler(&self) -> Vec<Draft> {
        Model::simpler(self)
    }
}

impl DynModel {
    pub(crate) const fn of<M: Model>(name: &'static str) -> Self {
        Self {
            name,
            input: |form| Ok(Box::new(M::input(form)?)),
            shapes: M::SHAPES,
            sizes: M::SIZES,
            extremes: M::EXTREMES,
            mistakes: [M::MISTAKES, M::SLIPS],
            legend: M::LEGEND,
            boxes: M::BOXES,
            ruler: M::RULER,
            checker: M::CHECKER,
        }
    }

    /// The name of its crate and data folder.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether `input` keeps the official limits and guarantees; if not, which one it breaks.
    pub fn validate(&self, input: &str) -> Result<()> {
        let mut form = Form::reading(input, false);
        let values = (self.input)(&mut form)?;
        form.finish()?.breach.map_or_else(|| values.guarantees(), Err)
    }

    /// `input` as a judge would lay it out.
    pub fn tidy(&self, input: &str) -> Result<String> {
        let mut form = Form::reading(input, true);
        (self.input)(&mut form)?;
        Ok(form.finish()?.sheet.text)
    }

    /// The model's output, also beyond the official limits where the model goes that far.
    pub fn answer(&self, input: &str) -> Result<String> {
        self.read(input)?.solve(&Run::default())
    }

    /// What replaces the comparison with [`answer`](Self::answer), if several outputs are right.
    pub fn checker(&self) -> Option<Checker> {
        self.checker
    }

    /// The mistakes that the model can make, the problem's own first.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        self.mistakes.into_iter().flatten()
    }

    /// Whether [`replay`](Self::replay) has anything to show.
    pub fn has_replay(&self) -> bool {
        !self.legend.is_empty()
    }

    fn read(&self, input: &str) -> Result<Box<dyn Input>> {
        (self.input)(&mut Form::reading(input, false))
    }
}
