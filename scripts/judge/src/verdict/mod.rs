//! From what a program did to what the judge says.

pub mod compare;
mod series;

use judge_data::CaseData;

use crate::error::Result;
use crate::platform::Exit;
use crate::problem::{Check, Problem};
use crate::run::Runner;
use crate::supervisor::{Call, Limit, Limits, Outcome, MAX_OUTPUT};
pub use compare::{Difference, Rule};
pub use series::{judge_all, Until};

/// A program may write twice the expected output, and this much more.
const OUTPUT_MARGIN: u64 = 256 << 10;

/// What each language's runtime says when it is refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["memory allocation of", "std::bad_alloc", "MemoryError", "heap out of memory"];
const STACK_OVERFLOW: [&str; 3] = [
    "has overflowed its stack",
    "java.lang.StackOverflowError",
    "Maximum call stack size exceeded",
];

/// What the judge says about one case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer(Difference),
    /// A limit was broken.
    Exceeded(Limit),
    /// The program crashed, for this reason.
    RuntimeError(Crash),
    /// The program ran well, but nothing tells whether its output is right.
    NotJudged,
}

/// How a program crashed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Crash {
    StackOverflow,
    /// A checked build has shown undefined behaviour.
    Undefined,
    Status(i32),
    /// It touched memory that is not its own, and got this signal or exception.
    Fault(String),
    /// A panic, an exception or another signal, in its own words.
    Said(String),
}

impl Verdict {
    /// The usual abbreviation.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer(_) => "WA",
            Self::Exceeded(Limit::CpuTime | Limit::WallTime) => "TLE",
            Self::Exceeded(Limit::Memory) => "MLE",
            Self::Exceeded(Limit::Output | Limit::Files) => "OLE",
            Self::RuntimeError(_) => "RE",
            Self::NotJudged => "NJ",
        }
    }

    pub fn is_time_out(&self) -> bool {
        matches!(self, Self::Exceeded(Limit::CpuTime | Limit::WallTime))
    }

    /// Whether the program is shown to be wrong.
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Accepted | Self::NotJudged)
    }
}

/// A verdict with its evidence.
#[derive(Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub data: CaseData,
    pub outcome: Outcome,
    /// Whether the output has the expected words, with other white space between them.
    pub only_layout_differs: bool,
    /// The size of the input, which [`judge_all`] may have dropped.
    pub input_bytes: usize,
}

impl Judgement {
    /// A sort key under which the best evidence comes first: a failure, on a small input.
    pub fn worth_showing(&self) -> (bool, usize) {
        (!self.verdict.is_failure(), self.input_bytes)
    }
}

/// Runs `program` on one case.
pub fn judge(program: &Runner, problem: &dyn Problem, data: CaseData) -> Result<Judgement> {
    // Another right answer may be much longer than the expected one.
    let margin = if problem.has_checker() { 64 * OUTPUT_MARGIN } else { OUTPUT_MARGIN };
    let max_output = data.expected.as_ref().map_or(MAX_OUTPUT, |it| 2 * it.len() as u64 + margin);
    let outcome = program.run(Call { input: &data.input, ..Call::default() }, max_output)?;
    let verdict = match mishap(&outcome, program.limits) {
        Some(verdict) => verdict,
        None => of_output(problem, &data, &outcome.output)?,
    };
    let rule = Rule::of(problem);
    let only_layout_differs = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer(_))
        && data.expected.as_ref().is_some_and(|it| rule.only_layout_differs(it, &outcome.output));
    Ok(Judgement { input_bytes: data.input.len(), verdict, data, outcome, only_layout_differs })
}

/// The verdict of a run that ended well, and printed `output`.
pub fn of_output(problem: &dyn Problem, data: &CaseData, output: &[u8]) -> Result<Verdict> {
    let Some(expected) = &data.expected else { return Ok(Verdict::NotJudged) };
    Ok(match problem.check(data, output)? {
        Some(Check::Right) => Verdict::Accepted,
        Some(Check::Wrong(reason)) => Verdict::WrongAnswer(Difference::Rejected(reason)),
        Some(Check::Unsure) => Verdict::NotJudged,
        None => Rule::of(problem)
            .difference(expected, output)
            .map_or(Verdict::Accepted, Verdict::WrongAnswer),
    })
}

/// The verdict of a run that broke a limit or crashed, whatever it printed.
pub fn mishap(outcome: &Outcome, limits: Limits) -> Option<Verdict> {
    let crashed = outcome.exit != Exit::Status(0);
    let says = |signs: &[&str]| crashed && signs.iter().any(|sign| outcome.stderr.contains(sign));
    let memory_kb = outcome.usage.memory_kb.unwrap_or_default();
    // The stack is as large as the memory limit, so its end is a fault at about that size.
    let stack_full = matches!(outcome.exit, Exit::Fault(_))
        && memory_kb.abs_diff(limits.memory_kb()) < limits.memory_kb() / 16;

    Some(if says(&STACK_OVERFLOW) || stack_full {
        Verdict::RuntimeError(Crash::StackOverflow)
    } else if let Some(limit) = outcome.stopped_for {
        Verdict::Exceeded(limit)
    } else if memory_kb > limits.memory_kb() || says(&OUT_OF_MEMORY) {
        Verdict::Exceeded(Limit::Memory)
    } else if outcome.usage.cpu > limits.time.mul_f64(outcome.stretch) {
        Verdict::Exceeded(Limit::CpuTime)
    } else {
        Verdict::RuntimeError(match &outcome.exit {
            Exit::Status(0) => return None,
            Exit::Status(status) => {
                uncaught(&outcome.stderr).map_or(Crash::Status(*status), Crash::Said)
            }
            Exit::Fault(name) => Crash::Fault(name.clone()),
            Exit::Crash(name) => Crash::Said(uncaught(&outcome.stderr).unwrap_or(name.clone())),
        })
    })
}

/// The Rust panic, or the exception of another language, that `stderr` tells of.
fn uncaught(stderr: &str) -> Option<String> {
    let after = |sign| stderr.split_once(sign).map(|(_, rest)| rest.lines());
    if let Some(mut lines) = after("panicked at ") {
        Some(format!("panic: {}", lines.nth(1)?))
    } else if let Some(mut lines) = after("Exception in thread \"main\" ") {
        lines.next().map(str::to_owned)
    } else if stderr.contains("\nNode.js v") {
        let is_error =
            |line: &&str| line.split([':', ' ']).next().is_some_and(|it| it.ends_with("Error"));
        stderr.lines().find(is_error).map(str::to_owned)
    } else {
        after("Traceback (most recent call last):")?.next_back().map(str::to_owned)
    }
}
