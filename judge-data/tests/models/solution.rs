//! The Rust solution against the model.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use judge_data::DynModel;

use crate::cases::{accepts, texts};

/// A build without optimisation has its overflow checks on, and is too slow for the hard cases.
pub fn agrees_with_the_solution(problem: &DynModel) {
    let (name, scratch) = (problem.name(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let target = scratch.parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(["build", "--quiet", "--package", name, "--target-dir"]).arg(target);
    let built = built.output().unwrap();
    assert!(
        built.status.success(),
        "add or mend the crate (`cargo judge new`): {}",
        String::from_utf8_lossy(&built.stderr)
    );

    let input = scratch.join(format!("{name}.in"));
    let cases = judge_data::generated_cases(name);
    for case in cases.iter().filter(|case| !case.is_hard() && !case.is_beyond()) {
        let texts = texts(case);
        fs::write(&input, &texts.0).unwrap();
        let mut solution = Command::new(target.join("debug").join(name));
        let run = solution.stdin(File::open(&input).unwrap()).output().unwrap();
        let [output, errors] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(run.status.success() && errors.is_empty(), "{case:?}: {errors}");
        assert!(
            accepts(problem, &texts, &output),
            "on {case:?} the model differs from the crate's {output:.200}"
        );
    }
}
