//! Names the mistake behind wrong answers, by making each of the model's mistakes on the same cases.

use std::collections::HashSet;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use judge_data::{Case, DynModel, Mistake};

use crate::problem::Problem;
use crate::verdict::{Judgement, Rule, Verdict};

/// What has not been compared by then is left out.
const PATIENCE: Duration = Duration::from_secs(1);
/// Cases with longer inputs come last.
const LIGHT_BYTES: usize = 1 << 16;
/// A model's mistake may recurse deeply.
const STACK_BYTES: usize = 256 << 20;
const MOST_NAMED: usize = 3;
const FEWEST_CASES: usize = 8;

/// The mistakes that give a program's answers, right and wrong alike.
pub struct Diagnosis<'a> {
    pub model: &'static DynModel,
    pub mistakes: Vec<&'static Mistake>,
    /// How many cases were compared, and how many have an answer.
    pub compared: usize,
    pub answered: usize,
    /// The smallest case that shows them.
    pub case: &'a Case,
}

/// A case that the program answered, with its output if that is wrong.
type Answered = (Case, Option<String>);

/// What the program printed on one case, and the mistakes that still match after it.
struct Compared {
    output: String,
    is_wrong: bool,
    matching: Vec<&'static Mistake>,
}

/// `None` unless some mistake matches on every case compared, and that says something.
pub fn diagnose<'a>(
    problem: &dyn Problem,
    judged: &'a [(Case, Judgement)],
) -> Option<Diagnosis<'a>> {
    let (model, rule) = (problem.entry().model?, Rule::of(problem));
    let is_wrong = |judgement: &Judgement| {
        matches!(judgement.verdict, Verdict::WrongAnswer(_)) && !judgement.only_layout_differs
    };
    let mut answered: Vec<_> = judged.iter().collect();
    answered.retain(|(_, judgement)| is_wrong(judgement) || judgement.verdict == Verdict::Accepted);
    // A small wrong answer rules out most mistakes at once. A right one has dropped its input.
    answered.sort_by_key(|(case, judgement)| {
        let bytes = judgement.data.input.len();
        (case.is_hard() || bytes > LIGHT_BYTES, !is_wrong(judgement), bytes)
    });
    let case = &answered.iter().find(|(_, judgement)| is_wrong(judgement))?.0;
    let output = |judgement: &Judgement| words(&String::from_utf8_lossy(&judgement.outcome.output));
    let cases = answered.iter().map(|(case, judgement)| {
        (Case::clone(case), is_wrong(judgement).then(|| output(judgement)))
    });

    let compared = compare_in_time(model, rule, cases.collect());
    let mut mistakes = compared.last()?.matching.clone();
    mistakes.truncate(MOST_NAMED);
    (!mistakes.is_empty() && is_telling(&compared)).then_some(Diagnosis {
        model,
        mistakes,
        compared: compared.len(),
        answered: answered.len(),
        case,
    })
}

/// The work goes to a thread that can be left behind, as one case may take a model seconds.
fn compare_in_time(model: &'static DynModel, rule: Rule, cases: Vec<Answered>) -> Vec<Compared> {
    let deadline = Instant::now() + PATIENCE;
    let (sender, results) = mpsc::channel();
    let work = move || {
        let mut matching: Vec<_> = model.mistakes().collect();
        for case in cases {
            let Some(compared) = compare(model, rule, case, &matching) else { continue };
            matching.clone_from(&compared.matching);
            if sender.send(compared).is_err() || matching.is_empty() {
                break;
            }
        }
    };
    // Without a thread there is no result, and so no hint.
    let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    let next = || results.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).collect()
}

/// `None` for a case that the model cannot read, or whose expected output it does not share.
fn compare(
    model: &DynModel,
    rule: Rule,
    (case, wrong_output): Answered,
    mistakes: &[&'static Mistake],
) -> Option<Compared> {
    let data = case.load().ok()?;
    let expected = data.expected?;
    let input = String::from_utf8_lossy(&data.input);
    let is_right = |output: &str| match model.checker() {
        Some(check) => check(&input, output).is_ok(),
        None => rule.difference(&expected, output.as_bytes()).is_none(),
    };
    let study = model.study(&input).ok();
    let study = study.filter(|study| is_right(study.answer()))?;
    let is_same = |output: String| match &wrong_output {
        Some(wrong) => words(&output) == *wrong,
        None => is_right(&output),
    };
    let mut matching = mistakes.to_vec();
    matching.retain(|mistake| study.answer_with(mistake).is_ok_and(is_same));
    let is_wrong = wrong_output.is_some();
    Some(Compared { output: wrong_output.unwrap_or(words(study.answer())), is_wrong, matching })
}

/// Many faults make a program print 0 or -1 most of the time, so such a match proves nothing.
fn is_telling(compared: &[Compared]) -> bool {
    let outputs: HashSet<&str> = compared.iter().map(|case| case.output.as_str()).collect();
    let wrong: Vec<&str> =
        compared.iter().filter(|case| case.is_wrong).map(|case| case.output.as_str()).collect();
    let gives_up =
        wrong.iter().all(|output| *output == wrong[0]) && 3 * wrong.len() > compared.len();
    compared.len() >= FEWEST_CASES && outputs.len() >= 3 && !wrong.is_empty() && !gives_up
}

fn words(output: &str) -> String {
    Vec::from_iter(output.split_whitespace()).join(" ")
}
