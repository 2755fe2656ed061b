//! From what a program did to what the judge says.

pub mod compare;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use judge_data::{Case, CaseData};
use tool::{parallel_map, Progress};

use crate::error::{check_interrupt, Error, Result};
use crate::platform::Exit;
use crate::run::{Limit, Limits, Outcome, Runner, MAX_OUTPUT};
pub use compare::{Difference, Rule};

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
    RuntimeError(String),
    /// The program ran well, but there is no expected output.
    NotJudged,
}

impl Verdict {
    /// The usual abbreviation.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer(_) => "WA",
            Self::Exceeded(Limit::CpuTime | Limit::WallTime) => "TLE",
            Self::Exceeded(Limit::Memory) => "MLE",
            Self::Exceeded(Limit::Output) => "OLE",
            Self::RuntimeError(_) => "RE",
            Self::NotJudged => "NJ",
        }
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
}

/// Runs `program` on one case.
pub fn judge(program: &Runner, rule: Rule, data: CaseData) -> Result<Judgement> {
    let max_output = data.expected.as_ref().map(|text| 2 * text.len() as u64 + OUTPUT_MARGIN);
    let outcome = program.run(&data.input, max_output.unwrap_or(MAX_OUTPUT))?;
    let verdict = mishap(&outcome, program.limits()).unwrap_or_else(|| match &data.expected {
        Some(expected) => rule
            .difference(&data.input, expected, &outcome.output)
            .map_or(Verdict::Accepted, Verdict::WrongAnswer),
        None => Verdict::NotJudged,
    });
    let only_layout_differs = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer(_))
        && data.expected.as_ref().is_some_and(|it| rule.only_layout_differs(it, &outcome.output));
    Ok(Judgement { verdict, data, outcome, only_layout_differs })
}

/// Runs `program` on `cases`, on every core. Those after `max_timeouts` time-outs, or after
/// Ctrl-C, are left out.
pub fn judge_all<'a>(
    program: &Runner,
    rule: Rule,
    cases: &'a [Case],
    max_timeouts: usize,
) -> Result<Vec<(&'a Case, Judgement)>> {
    let progress = Progress::new("judging", cases.len());
    let timeouts = AtomicUsize::new(0);
    let failed = AtomicBool::new(false);
    let results = parallel_map(cases, |case| {
        if timeouts.load(Ordering::Relaxed) >= max_timeouts || failed.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let mut judgement =
            match check_interrupt().and_then(|()| judge(program, rule, case.load()?)) {
                Err(Error::Interrupted) => return Ok(None),
                result => result.inspect_err(|_| failed.store(true, Ordering::Relaxed))?,
            };
        match judgement.verdict {
            Verdict::Accepted => {
                // No evidence is needed, and it may be megabytes.
                judgement.data = CaseData { input: Vec::new(), expected: None };
                judgement.outcome.output = Vec::new();
            }
            Verdict::Exceeded(Limit::CpuTime | Limit::WallTime) => {
                timeouts.fetch_add(1, Ordering::Relaxed);
            }
            _ => {}
        }
        progress.step(case.name());
        Ok(Some(judgement))
    });
    let results: Vec<Option<Judgement>> = results.into_iter().collect::<Result<_>>()?;
    Ok(cases.iter().zip(results).filter_map(|(case, result)| Some((case, result?))).collect())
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
        Verdict::RuntimeError("stack overflow".to_owned())
    } else if let Some(limit) = outcome.stopped_for {
        Verdict::Exceeded(limit)
    } else if memory_kb > limits.memory_kb() || says(&OUT_OF_MEMORY) {
        Verdict::Exceeded(Limit::Memory)
    } else if outcome.usage.cpu > limits.time {
        Verdict::Exceeded(Limit::CpuTime)
    } else {
        Verdict::RuntimeError(match &outcome.exit {
            Exit::Status(0) => return None,
            Exit::Status(status) => {
                uncaught(&outcome.stderr).unwrap_or(format!("exit status {status}"))
            }
            Exit::Fault(name) => format!("{name} (invalid memory access, or a stack overflow)"),
            Exit::Crash(name) => uncaught(&outcome.stderr).unwrap_or(name.clone()),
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
