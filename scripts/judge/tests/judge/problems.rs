//! Every problem crate on its cases, byte for byte.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use judge_data::Case;
use tool::parallel_map;

use crate::support::{solutions, store, workspace};

/// Not a measure of speed: it only keeps an endless loop from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn every_problem_passes_its_stored_cases() {
    let mut runs = Vec::new();
    for problem in workspace().problems() {
        // A user's new problem may have no folder yet.
        let cases = store().cases(&problem.name).unwrap_or_default();
        runs.extend(cases.into_iter().map(|case| (problem.name.clone(), case)));
    }
    assert!(runs.len() > 1000, "found only {} cases", runs.len());

    let built = solutions();
    let faults = parallel_map(&runs, |(problem, case)| match built.get(problem) {
        Some(program) => {
            fault(problem, program, case).map(|fault| format!("{problem} {}: {fault}", case.name()))
        }
        None => Some(format!("{problem} does not compile")),
    });
    let faults: BTreeSet<String> = faults.into_iter().flatten().collect();
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

fn fault(problem: &str, program: &Path, case: &Case) -> Option<String> {
    let data = case.load().unwrap();
    let Some(expected) = data.expected else { return Some("there is no .out file".to_owned()) };
    let run = Command::new(program).write_stdin(data.input.clone()).timeout(PATIENCE).output();
    let run = run.unwrap();
    let text = String::from_utf8_lossy;
    if !run.status.success() {
        return Some(format!("{}: {}", run.status, text(&run.stderr).trim()));
    }
    if let Some(check) = judge_data::find_model(problem).and_then(judge_data::DynModel::checker) {
        return check(&text(&data.input), &text(&run.stdout)).err().map(|fault| fault.to_string());
    }
    let start = |bytes| text(bytes).chars().take(200).collect::<String>();
    (run.stdout != expected)
        .then(|| format!("expected {:?}, found {:?}", start(&expected), start(&run.stdout)))
}

#[test]
#[ignore = "a problem that is being added has no cases yet; scripts/check runs this"]
fn every_crate_has_cases_and_all_cases_have_a_crate() {
    let workspace = workspace();
    let crates: BTreeSet<String> = workspace.problems().into_iter().map(|p| p.name).collect();
    let folders = workspace.root().join("judge-data").read_dir().unwrap();
    let names = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let with_cases: BTreeSet<String> =
        names.filter(|name| store().cases(name).is_ok_and(|cases| !cases.is_empty())).collect();

    let none = Vec::<&String>::new();
    assert_eq!(Vec::from_iter(crates.difference(&with_cases)), none, "crates without cases");
    assert_eq!(Vec::from_iter(with_cases.difference(&crates)), none, "cases without a crate");
}
