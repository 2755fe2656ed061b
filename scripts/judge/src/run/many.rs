//! Many small inputs through one start of an interpreter or a virtual machine.
//!
//! A launcher reads the inputs, each after its length in four bytes, and prints the outputs in the
//! same way. It stops at the first run that fails or takes long, and when its time is up. A program
//! may behave differently there, so this is only a filter, and never gives a verdict.

use std::iter;
use std::sync::LazyLock;
use std::time::Duration;

use crate::error::Result;
use crate::program::Launcher;
use crate::supervisor::{Call, Limits, Outcome, Pool, MAX_OUTPUT};

/// The launcher keeps to its deadline itself. This is for a program that keeps it from that.
const TIME_LIMIT: Duration = Duration::from_secs(60);
/// For the launcher, beside the program's own limit.
const MORE_MEMORY_MB: u64 = 1024;

type Start = Box<dyn FnOnce() -> Result<Option<Pool>> + Send + Sync>;

/// The launcher is built at its first use.
pub struct Many(LazyLock<Result<Option<Pool>>, Start>);

impl Many {
    pub fn new(launcher: Launcher, limits: Limits) -> Self {
        let limits = Limits::exact(TIME_LIMIT, limits.memory_mb + MORE_MEMORY_MB);
        Self(LazyLock::new(Box::new(move || Ok(launcher()?.map(|it| Pool::new(it, limits))))))
    }

    /// The outputs for the first of `inputs`: as many as ran well within `time`.
    pub fn run<'a>(
        &self,
        inputs: impl Iterator<Item = &'a [u8]>,
        time: Duration,
    ) -> Result<Vec<Vec<u8>>> {
        let printed = self.launch(inputs, time)?.map(|it| it.output).unwrap_or_default();
        let mut rest = &printed[..];
        let next = || {
            let (length, after) = rest.split_first_chunk()?;
            let output;
            (output, rest) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
            Some(output.to_vec())
        };
        Ok(iter::from_fn(next).collect())
    }

    /// What the launcher says of a run that does not end: Java's prints its stack.
    pub fn complaint(&self, input: &[u8]) -> Result<String> {
        Ok(self.launch(iter::once(input), TIME_LIMIT)?.map(|it| it.stderr).unwrap_or_default())
    }

    fn launch<'a>(
        &self,
        inputs: impl Iterator<Item = &'a [u8]>,
        time: Duration,
    ) -> Result<Option<Outcome>> {
        let Some(pool) = self.0.as_ref().map_err(Clone::clone)? else { return Ok(None) };
        let mut input = Vec::new();
        for one in inputs {
            input.extend((one.len() as u32).to_be_bytes());
            input.extend(one);
        }
        let arguments = &[time.min(TIME_LIMIT / 2).as_millis() as u64];
        pool.run(Call { arguments, input: &input, files: &[] }, MAX_OUTPUT).map(Some)
    }
}
