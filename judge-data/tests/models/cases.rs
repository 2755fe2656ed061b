//! A problem's cases as text.

use std::path::{Path, PathBuf};

use judge_data::DynModel;
use judge_data::{cases_in, generated_cases, Case};

pub fn folder(problem: &DynModel) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(problem.name())
}

pub fn stored(problem: &DynModel) -> Vec<Case> {
    cases_in(&folder(problem)).unwrap()
}

/// The cases within the official limits.
pub fn official(problem: &DynModel) -> Vec<Case> {
    let cases = stored(problem).into_iter().chain(generated_cases(problem.name()));
    cases.filter(|case| !case.is_beyond()).collect()
}

/// The input and the expected output.
pub fn texts(case: &Case) -> (String, String) {
    let data = case.load().unwrap_or_else(|error| panic!("{error}"));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(data.input), text(data.expected.unwrap_or_else(|| panic!("add {}.out", case.name()))))
}

pub fn example(problem: &DynModel) -> (String, String) {
    texts(
        stored(problem)
            .iter()
            .find(|case| case.name() == "example")
            .expect("add example.in and example.out"),
    )
}

/// Whether the most lenient site would accept `output`.
pub fn accepts(problem: &DynModel, (input, expected): &(String, String), output: &str) -> bool {
    match problem.checker() {
        Some(check) => check(input, output).is_ok(),
        None => expected.split_whitespace().eq(output.split_whitespace()),
    }
}
