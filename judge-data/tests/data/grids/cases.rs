//! The fixed cases and the generators.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use judge_data::grids::{self, Problem, MAX_SIZE};

use super::{accepts, case, cases_of, judged, problem, stored};

fn assert_answers(problem: &Problem, name: &str, input: &str, expected: &str) {
    let answer = problem.answer(input).unwrap();
    assert!(accepts(problem, input, expected, &answer), "{} {name}: {answer}", problem.name());
}

#[test]
fn every_case_that_others_are_judged_on_is_valid() {
    for problem in grids::all() {
        for shared in judged(problem.name()) {
            let verdict = problem.validate(shared.input());
            assert_eq!(verdict, Ok(()), "{} {}", problem.name(), shared.case.name());
        }
    }
}

#[test]
fn stored_outputs_are_the_references_own() {
    for problem in grids::all() {
        let name = problem.name();
        for shared in &cases_of(name)[..stored(name).len()] {
            let answer = problem.answer(shared.input()).unwrap();
            assert_eq!(answer, shared.expected(), "{name} {}", shared.case.name());
        }
    }
}

#[test]
fn no_two_cases_of_a_problem_share_a_name() {
    for problem in grids::all() {
        let mut names = HashSet::new();
        for name in cases_of(problem.name()).iter().map(|shared| shared.case.name()) {
            assert!(names.insert(name), "{} {name}", problem.name());
        }
    }
}

#[test]
fn generators_are_valid_varied_and_repeatable() {
    for problem in grids::all() {
        let mut inputs = HashSet::new();
        for seed in 0..60 {
            let input = problem.generate(seed, seed as usize * 2 / 3);
            assert_eq!(problem.validate(&input), Ok(()), "{}:\n{input}", problem.name());
            inputs.insert(input);
        }
        assert!(inputs.len() >= 40, "{} repeats itself", problem.name());
        assert!(inputs.contains(&problem.generate(30, 20)));
    }
}

#[test]
fn sizes_run_from_the_least_to_the_greatest() {
    let longer_side = |name, size| {
        let input = problem(name).generate(3, size);
        let header = super::numbers(input.lines().next().unwrap());
        *header[..if name == "p16234" { 1 } else { header.len() }].iter().max().unwrap()
    };
    let sides = [
        ("p1987", 2, 20),
        ("p2638", 5, 100),
        ("p6097", 1, 100),
        ("p7576", 2, 1000),
        ("p10026", 1, 100),
        ("p16234", 2, 50),
        ("p16236", 2, 20),
    ];
    for (name, least, greatest) in sides {
        assert_eq!(
            (longer_side(name, 0), longer_side(name, MAX_SIZE)),
            (least, greatest),
            "{name}"
        );
    }
}

/// These follow from the shape alone.
#[test]
fn the_largest_cases_have_the_answers_that_their_shapes_imply() {
    let known = [
        ("p7576", "hard-open-one-source", "1998\n"),
        ("p7576", "hard-spiral", "500998\n"),
        ("p7576", "more-days-than-16-bits-hold", "66976\n"),
        ("p7576", "corridor-cut-near-its-end", "-1\n"),
        ("p2638", "hard-solid", "97\n"),
        ("p10026", "hard-spiral", "2 2\n"),
        ("p10026", "largest-red-green-chessboard", "10000 1\n"),
        ("p16236", "farthest-fish", "38\n"),
    ];
    for (problem, name, answer) in known {
        assert_eq!(case(problem, name).expected(), answer, "{problem} {name}");
    }
}

/// Checks the references on the files in `shared/FOLDER/PROBLEM` that end in `suffix`.
fn published(folder: &str, suffix: &str, read: fn(&Path) -> String) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(folder);
    if !root.is_dir() {
        return eprintln!("skipped: there is no ../shared/{folder} beside the checkout");
    }
    let mut checked = 0;
    for problem in grids::all() {
        for entry in root.join(problem.name()).read_dir().into_iter().flatten() {
            let path = entry.unwrap().path();
            let Some(stem) = path.to_str().unwrap().strip_suffix(suffix) else { continue };
            let (input, expected) = (read(&path), text(format!("{stem}.out").as_ref()));
            let ours = &cases_of(problem.name())[..stored(problem.name()).len()];
            // A slow one that we store is answered by another test already.
            if !ours.iter().any(|ours| ours.input() == input && ours.expected() == expected) {
                assert_answers(problem, stem, &input, &expected);
            }
            checked += 1;
        }
    }
    assert!(checked > 0, "{folder} has no {suffix} files");
}

fn text(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn references_answer_the_published_samples_and_hard_cases() {
    for folder in ["samples", "spec-samples", "hard-cases"] {
        published(folder, ".in", text);
    }
}

#[test]
#[ignore = "slow, and needs gzip"]
fn references_answer_the_compressed_hard_cases() {
    published("hard-cases", ".in.gz", |path| {
        String::from_utf8(Command::new("gzip").arg("-dc").arg(path).output().unwrap().stdout)
            .unwrap()
    });
}

#[test]
#[ignore = "slow: one case has ten million cells"]
fn generated_cases_marked_beyond_do_break_a_limit() {
    for problem in grids::all() {
        for case in problem.cases().iter().filter(|case| case.name().starts_with("beyond-")) {
            let error = problem.validate(&case.make().0).unwrap_err().to_string();
            assert!(
                error.contains(" must be from "),
                "{} {}: {error}",
                problem.name(),
                case.name()
            );
        }
    }
}
