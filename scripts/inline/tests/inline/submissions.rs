//! The submissions of this workspace's own problems.

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use assert_cmd::assert::OutputAssertExt;
use tool::{parallel_map, ProblemCrate, Workspace};

use crate::support::{folder, rustc};

/// The limits are promises about these, not about problems that a user adds.
const EXERCISES: RangeInclusive<u32> = 6001..=6098;
const OTHERS: [u32; 10] = [1097, 1515, 1987, 2580, 2638, 7576, 10026, 11559, 16234, 16236];

/// Each problem's name and submission.
static ALL: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let problems: Vec<_> = EXERCISES.chain(OTHERS).filter_map(problem).collect();
    assert!(!problems.is_empty());
    parallel_map(&problems, |problem| (problem.name.clone(), submission(problem)))
});

fn workspace() -> Workspace {
    Workspace::containing(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn problem(number: u32) -> Option<ProblemCrate> {
    workspace().problem(&number.to_string())
}

/// Inlines a problem, and checks what can be seen in the text.
fn submission(problem: &ProblemCrate) -> String {
    let ProblemCrate { name, main, .. } = problem;
    let inline::Bundle { text, warnings, .. } =
        inline::bundle(main, Some(&workspace().library())).unwrap();
    assert_eq!(warnings, [""; 0], "{name}");

    let limit = if name == "p6025" { 7_000 } else { 20_000 };
    assert!(text.len() <= limit, "{name} takes {} bytes", text.len());
    assert!(!text.contains(workspace().root().to_str().unwrap()), "{name} has an absolute path");
    let source = fs::read_to_string(main).unwrap().replace("\r\n", "\n");
    let library = text.strip_prefix(source.trim_end()).expect("the author's code comes first");
    assert!(!library.contains("///") && !library.contains("#[test]"), "{name} has docs or tests");
    text
}

/// What the compiler says of `source`, which must compile.
fn diagnostics(mut compiler: Command, source: &str, flags: &[&str]) -> String {
    let dir = folder(&[("Main.rs", source)]);
    compiler.args(["-O", "--emit=metadata", "Main.rs"]).args(flags).current_dir(dir.path());
    String::from_utf8_lossy(&compiler.assert().success().get_output().stderr).into_owned()
}

fn assert_no_warnings(compiler: impl Fn() -> Command + Sync, edition: &str) {
    parallel_map(&ALL, |(name, text)| {
        assert_eq!(diagnostics(compiler(), text, &["--edition", edition]), "", "{name}");
    });
}

#[test]
fn the_problems_nearest_to_the_limits_are_within_them() {
    let problems: Vec<_> = [6025, 6038].into_iter().chain(OTHERS).filter_map(problem).collect();
    assert!(!parallel_map(&problems, submission).is_empty());
}

#[test]
fn the_built_in_gridkit_gives_the_same_bytes_from_another_folder() {
    let problem = problem(7576).unwrap();
    let dir = folder(&[("main.rs", &fs::read_to_string(&problem.main).unwrap())]);
    assert_eq!(
        inline::bundle(&dir.path().join("main.rs"), None).unwrap().text,
        submission(&problem)
    );
}

#[test]
#[ignore = "compiles every submission"]
fn at_most_two_percent_of_the_functions_are_dead() {
    let counts = parallel_map(&ALL, |(_, text)| {
        let flags = ["--edition=2021", "--force-warn=dead_code", "--diagnostic-width=500"];
        let report = diagnostics(rustc(), text, &flags);
        // The report quotes the line of each function that it is about.
        [report.as_str(), text]
            .map(|code| code.split_whitespace().filter(|&word| word == "fn").count())
    });
    let [dead, all] = [0, 1].map(|column| counts.iter().map(|count| count[column]).sum::<usize>());
    println!("{dead} of {all} functions are dead");
    assert!(dead * 50 <= all);
}

#[test]
#[ignore = "compiles every submission"]
fn none_warns_under_this_compiler() {
    assert_no_warnings(rustc, "2021");
    assert_no_warnings(rustc, "2024");
}

#[test]
#[ignore = "compiles every submission"]
fn none_warns_under_the_old_compiler() {
    match env::var_os("GRIDKIT_OLD_RUSTC") {
        Some(old) => assert_no_warnings(|| Command::new(&old), "2021"),
        None => eprintln!("skipped: GRIDKIT_OLD_RUSTC does not name a compiler"),
    }
}
