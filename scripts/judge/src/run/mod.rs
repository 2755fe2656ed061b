//! One run of a program under its limits, or many small inputs through one start.

mod many;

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
    _folders: Vec<TempDir>,
}

impl Runner {
    pub fn new(Program { command, launcher, limits, origin, folders }: Program) -> Self {
        let many = launcher.map(|launcher| Many::new(launcher, limits));
        Self { pool: Pool::new(command, limits), many, limits, origin, _folders: folders }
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
