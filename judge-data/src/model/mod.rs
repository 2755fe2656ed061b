//! What a problem's `model.rs` supplies, and all that it needs: `use crate::model::*`.

mod mistake;
mod run;

pub use crate::board::*;
pub use crate::error::{promise, Result};
pub(crate) use crate::form::draft;
pub use crate::form::Rule::*;
pub use crate::form::{beyond, every, Draft, Form, Style, FROM_0, FROM_1};
pub use crate::frames::{counted, Paint, Tile};
pub use crate::patterns::*;
pub(crate) use mistake::mistakes;
pub use mistake::{slips, Mistake};
pub use run::Run;
pub use tool::Rng;

/// A named way to draft an input for a size from 0 to 100. It may miss, and is then asked again.
pub type Shape = (&'static str, fn(&mut Rng, usize) -> Draft);

/// A named input at the official limits, or beyond them.
pub type Extreme = (&'static str, fn(&mut Rng) -> Draft);

/// Takes an input and a program's output for it, and says what is wrong with the output.
pub type Checker = fn(input: &str, output: &str) -> Result<()>;

pub const NOISE: Shape = ("noise", |_, _| Draft::default());
pub const OPEN: Shape = ("open", |_, _| Draft::default().styled(Style::Open));
pub const PATCHES: Shape = ("patches", |_, _| Draft::default().styled(Style::Patches));
pub const MAZE: Shape = ("maze", |_, _| Draft::default().styled(Style::Maze));
pub const SMALLEST: Extreme = ("smallest", |_| Draft::default().styled(Style::Smallest));
pub const LARGEST: Extreme = ("largest", |_| Draft::default().styled(Style::Largest));

/// One input of a problem, and the problem's rules.
pub trait Model: Sized + 'static {
    const MISTAKES: &'static [Mistake];
    /// Those of the [`slips`] that can change this problem's answer.
    const SLIPS: &'static [Mistake] = &[];
    const SHAPES: &'static [Shape] = &[NOISE, OPEN, PATCHES];
    /// The generated cases are every shape at each of these sizes, and then the extremes.
    const SIZES: &'static [usize] = &[8, 16, 25, 35, 50, 70, 100];
    const EXTREMES: &'static [Extreme] = &[SMALLEST, LARGEST];
    /// What the tiles of the replay mean. A problem without one has no replay.
    const LEGEND: &'static [(Tile, &'static str)] = &[];
    /// The side of the boxes that the replay's board is ruled into.
    const BOXES: Option<usize> = None;
    /// How many tiles make one numbered row or column; 0 where the picture is not the input's board.
    const RULER: usize = 1;
    /// For a problem where several outputs are right.
    const CHECKER: Option<Checker> = None;

    /// Describes the input. [`Self::solve`] must cope with all that this lets through.
    fn input(form: &mut Form) -> Result<Self>;

    /// The output, by the plain method.
    fn solve(&self, run: &Run) -> Result<String>;

    /// What else a judge's input keeps to, though the rules give an answer without it.
    fn guarantees(&self) -> Result<()> {
        Ok(())
    }

    /// Simpler inputs that the form's own edits would not find, each drafted whole.
    fn simpler(&self) -> Vec<Draft> {
        Vec::new()
    }
}

/// Whether `mistake` changes the answer to `input`, for a shape that searches for a rare fault.
pub fn misleads(input: &impl Model, mistake: Mistake) -> bool {
    let right = Run::default();
    input.solve(&right) != input.solve(&Run::after(&right, Some(&mistake)))
}
