//! The options that several commands share.

use std::path::Path;
use std::time::Duration;

use inline::tool::Args;
use judge_data::Facts;

use crate::error::{Error, Result};
use crate::problem::{Catalog, Problem};
use crate::program::{build_crates, Built, Overrides, Program};

type Help = (&'static str, &'static str);

pub const WITH: Help =
    ("--with FILE", "your program: a .rs, .c, .cpp, .py or .java file, or an executable");
pub const CASES: Help = (
    "--cases DIR",
    "use DIR/PROBLEM/NAME.in and NAME.out; for one problem, also DIR/NAME.in and NAME.out",
);
pub const TIME_LIMIT: Help = ("--time-limit SECONDS", "CPU time for one run, in any language");
pub const MEMORY_LIMIT: Help = ("--memory-limit MB", "memory for one run, in any language");
pub const FORCE: Help = ("--force", "let -o replace a file");

/// The value of `name` as a time.
pub fn seconds(args: &Args, name: &str) -> Result<Option<Duration>> {
    let expected = "a number of seconds from 0.001 to 100000";
    let seconds = within(args, name, 0.001..=100_000.0, expected)?;
    Ok(seconds.map(Duration::from_secs_f64))
}

/// The limits that [`TIME_LIMIT`] and [`MEMORY_LIMIT`] set.
pub fn overrides(args: &Args) -> Result<Overrides> {
    let expected = format!("a whole number of megabytes from 1 to {}", Facts::MAX_LIMIT);
    Ok(Overrides {
        time: seconds(args, "--time-limit")?,
        memory_mb: within(args, "--memory-limit", 1..=Facts::MAX_LIMIT, &expected)?,
    })
}

fn within<T: std::str::FromStr + PartialOrd>(
    args: &Args,
    name: &str,
    range: std::ops::RangeInclusive<T>,
    expected: &str,
) -> Result<Option<T>> {
    match args.parsed(name, expected)? {
        Some(value) if !range.contains(&value) => {
            let found = args.value(name).unwrap_or_default().display();
            Err(Error::Usage(format!("`{name}` expects {expected}, found `{found}`")))
        }
        value => Ok(value),
    }
}

/// Builds the program that [`WITH`] names, or else the problem's own crate.
pub fn chosen_program(args: &Args, catalog: &Catalog, problem: &Problem) -> Result<Built> {
    let overrides = overrides(args)?;
    if let Some(file) = args.path("--with") {
        return Program::from_file(file, problem.limits(), overrides);
    }
    own_main(problem)?;
    Ok(build_crates(catalog.checkout()?, &[problem], overrides)?.remove(0))
}

/// The `main.rs` of the problem's own crate.
pub fn own_main(problem: &Problem) -> Result<&Path> {
    let main = problem.solution.as_ref().map(|solution| solution.main.as_path());
    main.ok_or_else(|| {
        Error::Failed(format!(
            "there is no crate {} here; name a program with --with FILE",
            problem.name
        ))
    })
}
