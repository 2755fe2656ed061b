use crate::{Input, Output, Result};
use std::io::{self, Write};

/// Runs `solve` on standard input and standard output.
///
/// An error becomes one line on standard error and exit status 1. Input that
/// is left over, as far as it has already arrived, gets a warning.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result) {
    let mut input = Input::new(io::stdin());
    let mut out = Output::default();
    let solved = solve(&mut input, &mut out);
    // Not `eprintln!`, which panics if standard error is a closed pipe.
    if let Err(error) = solved.and(out.flush()) {
        let _ = writeln!(io::stderr(), "error: {error}");
        std::process::exit(1);
    }
    if let Err(leftover) = input.finish() {
        let _ = writeln!(io::stderr(), "warning: {leftover}");
    }
}

/// Runs `solve` on `text` and returns what it prints, for tests and examples.
///
/// ```
/// let answer = gridkit::run_on("2 3", |input, out| {
///     let [a, b] = input.ints()?;
///     out.line(a * b)
/// });
/// assert_eq!(answer?, "6\n");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub fn run_on(text: &str, solve: impl FnOnce(&mut Input, &mut Output) -> Result) -> Result<String> {
    let mut out = Output { buffer: Vec::new(), captured: true };
    solve(&mut Input::new(text.as_bytes()), &mut out)?;
    Ok(String::from_utf8_lossy(&out.buffer).into_owned())
}
