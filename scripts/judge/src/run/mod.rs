//! One run of a program under its limits, or many small inputs through one start.

mod many;

use std::sync::Arc;
use std::time::Duration;

use tool::TempDir;

use crate::error::Result;
use crate::program::{Origin, Program};
use crate::supervisor::{Call, Limits, Outcome, Pool};
use many::Many;

/// Runs one program, from any number of threads at once.
pub struct Runner {
    pool: Pool,
    pub many: Option<Many>,
    pub limits: Limits,
    pub origin: Origin,
    /// They hold the executable or the script, and so must be dropped after what runs it.
    folders: Arc<Vec<TempDir>>,
}

impl Runner {
    pub fn new(Program { command, launcher, limits, origin, folders }: Program) -> Self {
        let many = launcher.map(|launcher| Many::new(launcher, limits));
        Self { pool: Pool::new(command, limits), many, limits, origin, folders: folders.into() }
    }

    /// The same program with exactly this much CPU time, and a process for each input.
    pub fn with_time(&self, time: Duration) -> Self {
        let limits = Limits::exact(time, self.limits.memory_mb);
        let (origin, folders) = (self.origin.clone(), Arc::clone(&self.folders));
        Self { pool: self.pool.with_limits(limits), many: None, limits, origin, folders }
    }

    /// Stops the program if it writes more than `max_output` bytes. Memory counts as on the site.
    pub fn run(&self, call: Call, max_output: u64) -> Result<Outcome> {
        let mut outcome = self.pool.run(call, max_output)?;
        let Origin { declared_kb, surplus_kb, .. } = self.origin;
        let counted =
            |kb: u64| (kb.saturating_sub(surplus_kb) + outcome.charged_kb).max(declared_kb);
        outcome.usage.memory_kb = outcome.usage.memory_kb.map(counted);
        Ok(outcome)
    }
}
