//! What `stress` found.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use super::evidence::{both_ends, STDERR_END_LINES};
use super::verdicts::code;
use super::{command_line, counted, evidence, explain, print, printable, quoted, OutputFile};
use crate::error::{Context, Result};
use crate::problem::Problem;
use crate::run::Limits;
use crate::verdict::{Judgement, Rule};

/// What a search has tried.
#[derive(Clone, Copy)]
pub struct Effort {
    pub seed: u64,
    /// How many of the problem's fixed cases.
    pub cases: usize,
    /// How many inputs from a generator.
    pub generated: usize,
}

/// An input on which a program fails.
pub struct Counterexample {
    /// Where the first failure came from, and its size in bytes.
    origin: (String, usize),
    pub judged: Judgement,
    /// Whether shrinking was cut short.
    pub out_of_time: bool,
    /// Whether the program passed when it was given the same input once more.
    pub passed_again: bool,
}

impl Counterexample {
    pub fn new(origin: String, judged: Judgement) -> Self {
        let origin = (origin, judged.data.input.len());
        Self { origin, judged, out_of_time: false, passed_again: false }
    }
}

/// Prints `found`, and saves its input in `file`, or else in the folder for temporary files.
pub fn counterexample(
    problem: &Problem,
    limits: Limits,
    rule: Rule,
    found: &Counterexample,
    Effort { seed, generated, .. }: Effort,
    file: Option<&OutputFile>,
) -> Result<()> {
    let Counterexample { origin: (origin, first_size), judged, out_of_time, passed_again } = found;
    let input = &judged.data.input;
    let mut text = format!("{} on {}: ", code(&judged.verdict, 0), problem.name);
    text += &format!("{}\n{}\n", explain(judged, limits), evidence(judged, rule, "see below"));
    text += &format!("Found in {}", printable(origin));
    if input.len() < *first_size {
        text += &format!(", and shrunk from {first_size} to {} bytes", input.len());
    }
    text += if *out_of_time { "; a larger --seconds may shrink it more.\n" } else { ".\n" };
    if *passed_again {
        text +=
            "The failure did not repeat when this input was run again. The program may be near \
            a limit,\nor depend on chance or on uninitialised memory.\n";
    }
    if generated > 0 {
        text += &format!("Seed: {seed} (--seed {seed} repeats this search)\n");
    }
    print(text)?;

    let path = match file {
        Some(file) => file.write(input).map(|()| file.path.to_owned())?,
        None => keep(&problem.name, input)?,
    };
    print(format!("The input is saved in {}\n", path.display()))?;
    if problem.grid.is_some() {
        let replay = format!("replay {0} {1} -o {0}.html", problem.name, quoted(&path));
        print(format!("Watch the right solution: {}\n", command_line(&replay)))?;
    }
    Ok(())
}

/// A file that outlives this run. It is named after its contents, so repeats do not pile up.
fn keep(problem: &str, input: &[u8]) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (problem, input).hash(&mut hasher);
    let path = env::temp_dir().join(format!("gridkit-{:08x}.in", hasher.finish() as u32));
    if !fs::read(&path).is_ok_and(|kept| kept == input) {
        let written = fs::File::create_new(&path).and_then(|mut file| file.write_all(input));
        written.context(format!("cannot write {}", path.display()))?;
    }
    Ok(path)
}

pub fn nothing_found(Effort { seed, cases, generated }: Effort) -> Result<()> {
    let fixed = counted(cases, "case");
    print(match generated {
        0 => format!("No counterexample in {fixed}; no input was generated.\n"),
        _ => {
            let generated = counted(generated, "generated input");
            format!("No counterexample in {fixed} and {generated} (seed {seed}).\n")
        }
    })
}

/// Why a generator or a reference, called `who`, was of no use.
pub fn helper_failure(who: &str, judged: &Judgement, limits: Limits) -> String {
    let mut text = format!("{who} got {}: {}\n", judged.verdict.code(), explain(judged, limits));
    let input = String::from_utf8_lossy(&judged.data.input);
    for (heading, lines) in [("input", &*input), ("standard error", &judged.outcome.stderr)] {
        if !lines.is_empty() {
            text += &format!("{heading}\n{}", both_ends(lines, STDERR_END_LINES));
        }
    }
    text.trim_end().to_owned()
}
