//! The table of `bench`.

use std::time::Duration;

use tool::Color;

use super::{megabytes, milliseconds, paint, print, printable};
use crate::error::Result;
use crate::platform::PRECISE_CPU_TIME;
use crate::verdict::Verdict;

const PROGRAM_WIDTH: usize = 23;
const RATIO_WIDTH: usize = 14;

/// What one program needs for one case.
pub struct Timing {
    pub median: Duration,
    pub memory_kb: Option<u64>,
}

/// `None` for a program that was not run, and a verdict for one that failed.
pub type Cell = Option<std::result::Result<Timing, Verdict>>;

/// The programs on one case.
pub struct Row {
    pub label: String,
    pub floor: Cell,
    pub baseline: Cell,
    /// Whether the baseline is the exam version, for want of one in C++.
    pub on_pypy: bool,
    pub ours: Cell,
    pub yours: Cell,
}

/// The shape of the table, whose rows are printed as they are measured.
pub struct Table {
    label_width: usize,
    has_yours: bool,
}

impl Table {
    pub fn new(labels: impl Iterator<Item = String>, has_yours: bool) -> Self {
        let label_width = labels.map(|label| label.chars().count()).max().unwrap_or_default();
        Self { label_width, has_yours }
    }

    pub fn print_head(&self) -> Result<()> {
        let clock = if PRECISE_CPU_TIME { "CPU" } else { "wall-clock" };
        let programs = ["floor", "baseline", "ours", "yours"].map(str::to_owned);
        let ratios = ["ours/floor", "baseline/ours", "yours/floor"].map(str::to_owned);
        let head = paint(Color::Bold, self.line("case", programs, ratios));
        print(format!(
            "Median {clock} time and peak memory. The floor only reads and writes.\n{head}\n"
        ))
    }

    pub fn print_row(&self, row: &Row) -> Result<()> {
        let Row { label, floor, baseline, on_pypy, ours, yours } = row;
        let mut programs = [floor, baseline, ours, yours].map(|cell| match cell {
            None => "-".to_owned(),
            Some(Err(verdict)) => verdict.code().to_owned(),
            Some(Ok(timing)) => {
                format!("{} {:>8}", milliseconds(timing.median), megabytes(timing.memory_kb))
            }
        });
        if *on_pypy && baseline.is_some() {
            programs[1].insert_str(0, "PyPy ");
        }
        let ratios = [(ours, floor), (baseline, ours), (yours, floor)].map(|pair| match pair {
            (Some(Ok(a)), Some(Ok(b))) => format!("{:.2}x", a.median.div_duration_f64(b.median)),
            _ => "-".to_owned(),
        });
        print(self.line(&printable(label), programs, ratios) + "\n")
    }

    /// The last of `programs` and of `ratios` are about the user's program.
    fn line(&self, label: &str, programs: [String; 4], ratios: [String; 3]) -> String {
        let columns = |cells: &[String], width: usize| -> String {
            let shown = &cells[..cells.len() - usize::from(!self.has_yours)];
            shown.iter().map(|cell| format!(" {cell:>width$}")).collect()
        };
        let (programs, ratios) = (columns(&programs, PROGRAM_WIDTH), columns(&ratios, RATIO_WIDTH));
        format!("{label:0$}{programs}{ratios}", self.label_width)
    }
}
