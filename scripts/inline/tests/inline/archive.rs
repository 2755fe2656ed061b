//! The submissions in the archive, built as the sites build them, before the archive's judge.

use std::fs;

use assert_cmd::assert::OutputAssertExt;
use assert_cmd::Command;
use judge_data::{cases_in, find_model, generated_cases, Case, Store};
use tool::{parallel_map, Workspace};

use crate::c::running::Built;
use crate::c::skip;
use crate::support::{archive, folder, rustc};

/// These checks are about answers, so a slow machine must not fail them.
const PATIENT: [&str; 2] = ["--time-limit", "60"];

#[test]
#[ignore = "builds and judges every submission; scripts/check runs this"]
fn every_submission_builds_without_a_warning_and_passes_every_case() {
    let Some(archive) = archive() else { return skip("GRIDKIT_ARCHIVE") };
    let workspace = Workspace::find().unwrap();
    let problems = workspace.problems();
    assert!(!problems.is_empty());
    parallel_map(&problems, |problem| {
        let name = problem.name.as_str();
        let read = |file| fs::read_to_string(archive.join("submissions").join(file)).unwrap();
        let rust = folder(&[("Main.rs", &read(format!("rust/{name}.rs")))]);
        let mut rustc = rustc();
        rustc.args(["--edition=2021", "-O", "Main.rs"]).current_dir(rust.path());
        rustc.assert().append_context("problem", name.to_owned()).stderr("").success();
        let c = Built::new(&read(format!("c/{name}.c")));

        let own = Store::BuiltIn.cases(name).unwrap().into_iter().chain(generated_cases(name));
        let (mut others, official): (Vec<_>, Vec<_>) = own.partition(Case::is_beyond);
        others.extend(shared_cases(&workspace, name));
        for program in c.iter().map(Built::path).chain([rust.path().join("Main")]) {
            let judge = |words: &[&str]| {
                let mut judge = Command::new(archive.join("judge"));
                judge.args(words).arg("--with").arg(&program).args(PATIENT);
                judge.current_dir(rust.path());
                judge
            };
            let report = judge(&["test", name, "--seconds", "0", "--json"]).assert().success();
            let accepted = text(&report.get_output().stdout).matches(r#""verdict":"AC""#).count();
            assert!(accepted >= official.len(), "{name}: only {accepted} cases were judged");
            // `test` holds no case beyond the official limits against a file, but `run` takes any.
            others.iter().for_each(|case| answers(judge(&["run", name, "-"]), name, case));
        }
    });
}

/// The sites' samples and other cases that are not ours to ship, if they are beside the checkout.
fn shared_cases(workspace: &Workspace, name: &str) -> Vec<Case> {
    let shared = workspace.root().join("../shared");
    let folders = ["samples", "spec-samples", "hard-cases"].map(|it| shared.join(it).join(name));
    folders.iter().filter(|it| it.is_dir()).flat_map(|it| cases_in(it).unwrap()).collect()
}

fn answers(mut run: Command, name: &str, case: &Case) {
    let data = case.load().unwrap();
    let (input, expected) = (text(&data.input), text(&data.expected.unwrap()));
    let run = run.write_stdin(data.input).assert().append_context("case", case.name().to_owned());
    let output = text(&run.success().get_output().stdout);
    let right = match find_model(name).and_then(|model| model.checker()) {
        Some(check) => check(&input, &output).is_ok(),
        None => lines(&output).eq(lines(&expected)),
    };
    assert!(right, "{name} {}: expected {expected:.200}, found {output:.200}", case.name());
}

/// Without the blanks at their ends, which the sites ignore.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
