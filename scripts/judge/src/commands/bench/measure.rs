//! Times several programs on one input, taking turns so that all meet the same noise.

use std::time::{Duration, Instant};

use judge_data::CaseData;
use tool::Progress;

use crate::error::Result;
use crate::platform::PRECISE_CPU_TIME;
use crate::problem::Problem;
use crate::report::bench::{Cell, Timing};
use crate::run::Runner;
use crate::supervisor::{Call, Outcome, MAX_OUTPUT};
use crate::verdict::{judge, Verdict};

pub const MIN_ROUNDS: usize = 5;
/// A quick program runs again and again for this long in each round, so that it gets enough
/// samples even beside a slow one.
const TURN: Duration = Duration::from_millis(15);
/// From this size on, writing the output is part of the floor.
const BIG_OUTPUT: usize = 1 << 16;

/// The runs of one program so far, or the verdict that ended them.
#[derive(Default)]
struct Samples {
    times: Vec<Duration>,
    memory_kb: Option<u64>,
    failure: Option<Verdict>,
}

/// Runs `floor` and `programs` in turn for about `duration`, checking every output.
pub fn race<const N: usize>(
    floor: Option<&Runner>,
    programs: [Option<&Runner>; N],
    problem: &dyn Problem,
    data: &CaseData,
    duration: Duration,
    progress: Progress,
) -> Result<(Cell, [Cell; N])> {
    let output_bytes = data.expected.as_ref().map(Vec::len).filter(|&bytes| bytes >= BIG_OUTPUT);
    let floor_arguments = Vec::from_iter(output_bytes.map(|bytes| bytes as u64));
    let floor_call = Call { arguments: &floor_arguments, input: &data.input, files: &[] };
    let mut floor_samples = Samples::default();
    let mut samples = programs.map(|_| Samples::default());

    let start = Instant::now();
    for round in 0.. {
        if round >= MIN_ROUNDS && start.elapsed() >= duration {
            break;
        }
        if let Some(floor) = floor {
            floor_samples
                .take_turn(|| Ok((Verdict::Accepted, floor.run(floor_call, MAX_OUTPUT)?)))?;
        }
        for (program, samples) in programs.iter().zip(&mut samples) {
            let Some(program) = program else { continue };
            samples.take_turn(|| {
                judge(program, problem, data.clone()).map(|judged| (judged.verdict, judged.outcome))
            })?;
        }
        if round < MIN_ROUNDS {
            progress.step("");
        }
    }
    Ok((floor_samples.cell(), samples.map(Samples::cell)))
}

impl Samples {
    fn take_turn(&mut self, run: impl Fn() -> Result<(Verdict, Outcome)>) -> Result<()> {
        let start = Instant::now();
        while self.failure.is_none() && start.elapsed() < TURN {
            let (verdict, outcome) = run()?;
            self.times.push(if PRECISE_CPU_TIME { outcome.usage.cpu } else { outcome.wall });
            self.memory_kb = self.memory_kb.max(outcome.usage.memory_kb);
            self.failure = Some(verdict).filter(Verdict::is_failure);
        }
        Ok(())
    }

    fn cell(mut self) -> Cell {
        self.times.sort_unstable();
        let median = *self.times.get(self.times.len() / 2)?;
        Some(self.failure.map_or(Ok(Timing { median, memory_kb: self.memory_kb }), Err))
    }
}
