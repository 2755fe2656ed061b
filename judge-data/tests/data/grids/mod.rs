//! The grid problems: their cases are valid and right, and catch wrong programs.

mod cases;
mod inputs;
mod replay;
mod shrinking;
mod slow;
mod wrong;

use std::sync::OnceLock;

use judge_data::grids::{self, Problem};
use judge_data::{generated_cases, Case};

fn problem(name: &str) -> &'static Problem {
    grids::find(name).unwrap()
}

/// A case that is made at most once, however many tests want it.
struct Shared {
    case: Case,
    texts: OnceLock<(String, String)>,
}

impl Shared {
    fn input(&self) -> &str {
        &self.texts().0
    }

    fn expected(&self) -> &str {
        &self.texts().1
    }

    fn texts(&self) -> &(String, String) {
        self.texts.get_or_init(|| {
            let data = self.case.load().unwrap();
            let text = |bytes| String::from_utf8(bytes).unwrap();
            (text(data.input), text(data.expected.unwrap()))
        })
    }
}

/// The stored cases of a problem, then the generated ones.
fn cases_of(name: &str) -> &'static [Shared] {
    static ALL: OnceLock<Vec<Vec<Shared>>> = OnceLock::new();
    let of = |problem: &Problem| {
        let cases = stored(problem.name()).into_iter().chain(generated_cases(problem.name()));
        cases.map(|case| Shared { case, texts: OnceLock::new() }).collect()
    };
    let index = grids::all().iter().position(|problem| problem.name() == name).unwrap();
    &ALL.get_or_init(|| grids::all().iter().map(of).collect())[index]
}

fn stored(name: &str) -> Vec<Case> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    judge_data::cases_in(&folder).unwrap()
}

/// The cases that other people's programs are judged on.
fn judged(name: &str) -> impl Iterator<Item = &'static Shared> {
    cases_of(name).iter().filter(|shared| !shared.case.is_beyond())
}

fn case(problem: &str, name: &str) -> &'static Shared {
    cases_of(problem).iter().find(|shared| shared.case.name() == name).unwrap()
}

/// Whether a judge would accept `output`.
fn accepts(problem: &Problem, input: &str, expected: &str, output: &str) -> bool {
    match problem.checker() {
        Some(check) => check(input, output).is_ok(),
        None => {
            let lines = |text| str::trim_end(text).lines().map(str::trim_end);
            lines(expected).eq(lines(output))
        }
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}
