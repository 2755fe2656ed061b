//! What must hold for any model.

use std::collections::HashSet;
use std::path::Path;

use judge_data::{cases_in, Store};
use judge_data::{DynModel, Mistake, MAX_SIZE};
use tool::Rng;

use crate::cases::{accepts, example, folder, official, stored, texts};

pub fn has_its_files_and_facts(problem: &DynModel) {
    assert!(folder(problem).join("exam.py").is_file(), "no exam.py");
    let facts = Store::BuiltIn.facts(problem.name()).unwrap();
    assert!([&facts.technique, &facts.level, &facts.set].iter().all(|text| !text.is_empty()));
    assert!(facts.rules_ko.contains("출력:") && facts.rules_en.contains("Output:"));

    let names: HashSet<String> = problem.mistakes().map(Mistake::name).collect();
    assert_eq!(names.len(), problem.mistakes().count(), "two mistakes share a name");
    assert!(names.len() >= if problem.has_replay() { 6 } else { 3 }, "too few mistakes");
    for mistake in problem.mistakes() {
        let (english, korean) = (mistake.english(), mistake.korean());
        assert!(korean.ends_with('다') && !english.ends_with('.'), "{mistake:?}");
    }
}

/// The judges' samples are not ours to ship, so this needs them beside the checkout.
pub fn answers_the_published_inputs(problem: &DynModel) {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared");
    let folders = ["samples", "spec-samples", "hard-cases"].map(|kind| shared.join(kind));
    let folders = folders.map(|folder| folder.join(problem.name()));
    if !folders[0].is_dir() {
        return eprintln!("skipped: there is no {}", folders[0].display());
    }
    let ours: Vec<_> = stored(problem).iter().map(texts).collect();
    for (index, folder) in folders.iter().enumerate().filter(|(_, folder)| folder.is_dir()) {
        for case in cases_in(folder).unwrap() {
            let texts = texts(&case);
            // A slow one that we store is answered by another check already.
            if !ours.contains(&texts) {
                let answer = problem.answer(&texts.0).unwrap();
                assert!(accepts(problem, &texts, &answer), "{case:?}: {answer:.200}");
            }
            if index == 0 {
                assert_eq!(problem.validate(&texts.0), Ok(()), "{case:?}");
            }
        }
    }
}

/// A mistake counts as caught only by a case that the model passes without it.
pub fn has_valid_cases_that_catch_every_mistake(problem: &DynModel) {
    let mut cases: Vec<_> =
        official(problem).into_iter().map(|case| (texts(&case), case)).collect();
    cases.sort_by_key(|((input, _), case)| (case.is_hard(), input.len()));
    let mut names = HashSet::new();
    let mut uncaught: Vec<&Mistake> = problem.mistakes().collect();
    for (texts @ (input, _), case) in &cases {
        assert!(names.insert(case.name()), "two cases are called {case:?}");
        assert_eq!(problem.validate(input), Ok(()), "{case:?}");
        assert!(problem.tidy(input).unwrap() == *input, "{case:?} is not laid out as on a judge");
        // A generated case has the model's own answer.
        if uncaught.is_empty() && case.path().is_none() {
            continue;
        }
        let study = problem.study(input).unwrap();
        assert!(accepts(problem, texts, study.answer()), "{case:?}: {:.200}", study.answer());
        let passes = |output: String| accepts(problem, texts, &output);
        uncaught.retain(|mistake| study.answer_with(mistake).is_ok_and(passes));
    }
    assert_eq!(Vec::from_iter(uncaught.into_iter().map(Mistake::name)), [""; 0], "not caught");
}

pub fn generates_valid_and_varied_inputs(problem: &DynModel) {
    let mut inputs = HashSet::new();
    // `stress` starts at size 0, where a shape is most likely to have no room.
    for (seed, size) in (0..).zip([0; 30].into_iter().chain(0..40).chain([60, MAX_SIZE])) {
        let input = problem.generate(seed, size).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(problem.validate(&input), Ok(()), "{input}");
        inputs.insert(input);
    }
    assert!(
        inputs.contains(&problem.generate(50, 20).unwrap()),
        "a seed does not repeat its input"
    );
    let has_few_inputs = inputs.iter().all(|input| input.len() <= 3);
    assert!(inputs.len() >= if has_few_inputs { 5 } else { 30 }, "it repeats itself");
}

pub fn shrinks_through_valid_inputs(problem: &DynModel) {
    let mut steps = 0;
    for seed in 0..3 {
        let mut path = vec![problem.generate(seed, 25).unwrap()];
        while let Some(next) = problem.smaller(path.last().unwrap()).take(1 + path.len() % 3).last()
        {
            assert_eq!(problem.validate(&next), Ok(()), "{next}");
            assert!(!path.contains(&next) && path.len() < 5_000, "it does not stop:\n{next}");
            path.push(next);
        }
        steps += path.len() - 1;
    }
    assert!(steps > 0, "nothing shrinks");
    assert_eq!(problem.smaller("what").next(), None);
}

pub fn answers_or_refuses_damaged_input(problem: &DynModel) {
    let (input, expected) = example(problem);
    let loose = [
        format!("\u{feff}{}", input.replace('\n', " \r\n\r\n")),
        input.trim_end().replace('\n', "\t"),
        input.replace(' ', "\u{a0}\u{3000}"),
    ];
    for form in loose {
        assert_eq!(problem.tidy(&form).as_ref(), Ok(&input));
        assert_eq!(problem.answer(&form).as_ref(), Ok(&expected));
    }

    let junk = ["", "0", "1", "2", "3", "9", "-1", "20", "R", "가", "2147483647", "99999999999"];
    let mut rng = Rng::new(1);
    for round in 0..150 {
        let mut tokens: Vec<&str> = input.split_whitespace().collect();
        let index = rng.below(if round % 2 == 0 { tokens.len() } else { tokens.len().min(4) });
        tokens[index] = rng.pick(&junk);
        let damaged = tokens.join("\n");
        if let Err(error) = problem.tidy(&damaged).map_err(|error| error.to_string()) {
            assert!(error.starts_with("line ") && error.contains(", found "), "{error}");
            assert!(problem.validate(&damaged).is_err());
        } else if let Err(error) = problem.answer(&damaged) {
            assert!(problem.validate(&damaged).is_err(), "valid, but: {error}\n{damaged}");
        }
    }
}

pub fn replays_its_example(problem: &DynModel) {
    let (input, expected) = example(problem);
    let Ok(replay) = problem.replay(&input) else { return assert!(!problem.has_replay()) };
    assert!(problem.has_replay(), "the replay has no legend");
    assert_eq!(replay.answer, expected);
    assert!(replay.frames.iter().any(|frame| !frame.changes.is_empty()), "nothing happens");
    assert!(replay.frames.iter().all(|frame| !frame.caption.is_empty()));

    let study = problem.study(&input).unwrap();
    for mistake in problem.mistakes() {
        let (replay, _) =
            study.replay(Some(mistake)).unwrap_or_else(|why| panic!("{mistake:?}: {why}"));
        assert!(
            study.answer_with(mistake).is_err() || study.answer_with(mistake) == Ok(replay.answer)
        );
    }
}
