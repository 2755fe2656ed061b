//! The verdicts of one problem, for people or as JSON.

use std::collections::{BTreeMap, BTreeSet};

use judge_data::Case;
use tool::Color;

use super::evidence::{both_ends, shortened};
use super::{command_line, counted, evidence, explain, megabytes, milliseconds, paint, printable};
use super::{note, print, print_aside, quoted};
use crate::error::Result;
use crate::json::Json;
use crate::program::{CompileError, Origin};
use crate::run::{Limit, Limits};
use crate::verdict::{Judgement, Rule, Verdict};

/// How many lines are shown of each end of a compiler's messages.
const COMPILER_END_LINES: usize = 25;

/// How much is said, and to whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// A line for every case.
    Cases,
    /// A line for the problem, and for those cases that need a look.
    Problems,
    /// An object for every case.
    Json,
}

/// The verdicts of one program on one problem.
pub struct Verdicts<'a> {
    pub problem: &'a str,
    pub limits: Limits,
    /// The compiler or interpreter.
    pub toolchain: Option<&'a str>,
    pub rule: Rule,
    pub cases: &'a [(&'a Case, Judgement)],
    /// Whether the cases are the problem's own, which `show --case` can print.
    pub own_cases: bool,
}

impl Verdicts<'_> {
    pub fn print(&self, style: Style) -> Result<()> {
        if style == Style::Json {
            return self
                .cases
                .iter()
                .try_for_each(|(case, judged)| print(self.object(case, judged)));
        }
        let width = self.cases.iter().map(|(case, _)| case.name().chars().count()).max();
        let mut text = String::new();
        for (case, judged) in self.cases {
            let quiet = judged.verdict == Verdict::Accepted && judged.outcome.stderr.is_empty();
            if style == Style::Cases || !quiet {
                text += &self.line(case, judged, width.unwrap_or_default());
            }
        }
        let rejected = self.cases.iter().filter(|(_, judged)| judged.verdict != Verdict::Accepted);
        let smallest = rejected
            .min_by_key(|(_, judged)| (!judged.verdict.is_failure(), judged.data.input.len()));
        if let Some((case, judged)) = smallest {
            text += &format!("\n{}\n", self.failure(case, judged));
        }
        print(text + &self.summary())
    }

    /// One case in full.
    pub fn failure(&self, case: &Case, judged: &Judgement) -> String {
        let whole_input = match case.path() {
            Some(path) => format!("all of it is in {}", path.display()),
            None if self.own_cases => {
                let show = format!("show {} --case {}", quoted(self.problem), quoted(case.name()));
                format!("`{}` prints all of it", command_line(&show))
            }
            None => format!("all of it is in the file of case {}", case.name()),
        };
        format!(
            "{} on {} case {}: {}\n{}",
            code(&judged.verdict, 0),
            self.problem,
            printable(case.name()),
            explain(judged, self.limits),
            evidence(judged, self.rule, &whole_input)
        )
    }

    fn line(&self, case: &Case, judged: &Judgement, width: usize) -> String {
        let usage = judged.outcome.usage;
        let mut remark = explain(judged, self.limits);
        if let ("", Some(first)) = (remark.as_str(), judged.outcome.stderr.trim().lines().next()) {
            remark = paint(Color::Dim, format!("standard error: {}", shortened(first)));
        }
        let line = format!(
            "{} {} {:width$} {:>9} {:>9}  {remark}",
            code(&judged.verdict, 3),
            self.problem,
            printable(case.name()),
            milliseconds(usage.cpu),
            megabytes(usage.memory_kb),
        );
        line.trim_end().to_owned() + "\n"
    }

    fn summary(&self) -> String {
        let mut counts = BTreeMap::new();
        for (_, judged) in self.cases {
            *counts.entry(code(&judged.verdict, 0)).or_insert(0) += 1;
        }
        let counts: Vec<_> = counts.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let usages = || self.cases.iter().map(|(_, judged)| judged.outcome.usage);
        format!(
            "{}: {}; at most {} of {} ms, {} of {} MB{}\n",
            self.problem,
            counts.join(", "),
            milliseconds(usages().map(|usage| usage.cpu).max().unwrap_or_default()),
            self.limits.time.as_millis(),
            megabytes(usages().filter_map(|usage| usage.memory_kb).max()),
            self.limits.memory_mb,
            self.toolchain.map_or(String::new(), |name| format!("; {}", printable(name))),
        )
    }

    fn object(&self, case: &Case, judged: &Judgement) -> String {
        let usage = judged.outcome.usage;
        let object = Json::object([
            ("problem", self.problem.into()),
            ("case", case.name().into()),
            ("verdict", judged.verdict.code().into()),
            ("time_ms", (usage.cpu.as_micros() as f64 / 1e3).into()),
            ("memory_kb", usage.memory_kb.map(|kb| kb as f64).into()),
        ]);
        format!("{object}\n")
    }
}

/// Tells where the online judge may not agree with these `verdicts`, for a reason in the build.
pub fn hints<'a>(origin: &Origin, verdicts: impl IntoIterator<Item = &'a Verdict>) {
    let hint = |verdict: &Verdict| match verdict {
        Verdict::Exceeded(Limit::CpuTime) => origin.time_out_hint,
        Verdict::WrongAnswer(_) => origin.wrong_answer_hint,
        _ => None,
    };
    BTreeSet::from_iter(verdicts.into_iter().filter_map(hint)).into_iter().for_each(note);
}

/// The verdict's abbreviation in its colour, padded to `width`.
pub fn code(verdict: &Verdict, width: usize) -> String {
    let color = match verdict {
        Verdict::Accepted => Color::Green,
        Verdict::NotJudged => Color::Yellow,
        _ => Color::Red,
    };
    paint(color, format!("{:width$}", verdict.code()))
}

/// Tells that the program for `problem` does not compile.
pub fn compile_error(problem: &str, error: &CompileError, style: Style) -> Result<()> {
    let messages = compiler_messages(error);
    if style != Style::Json {
        let code = paint(Color::Red, "CE");
        return print(format!("{problem}: {code}, the program does not compile\n{messages}"));
    }
    print_aside(&format!("{problem} does not compile\n{messages}"));
    let object = Json::object([
        ("problem", problem.into()),
        ("case", Json::Null),
        ("verdict", "CE".into()),
        ("time_ms", Json::Null),
        ("memory_kb", Json::Null),
    ]);
    print(format!("{object}\n"))
}

/// What a compiler said, shortened and indented.
pub fn compiler_messages(error: &CompileError) -> String {
    both_ends(&error.0, COMPILER_END_LINES)
}

/// The last line of a run over several problems.
pub fn total(accepted: usize, cases: usize, others: &[String]) -> Result<()> {
    let accepted =
        format!("{} accepted on {}", counted(accepted, "problem"), counted(cases, "case"));
    print(match others {
        [] => format!("\n{}\n", paint(Color::Green, accepted)),
        _ => {
            format!("\n{accepted}; {} {}\n", paint(Color::Red, "not accepted:"), others.join(", "))
        }
    })
}
