//! The smaller candidates of an input.

use judge_data::grids::{self, Problem};

use super::problem;

/// The end of the shrinking, and how many candidates were tried on the way.
pub fn shrink(
    problem: &Problem,
    mut input: String,
    fails: impl Fn(&str) -> bool,
) -> (String, usize) {
    let mut runs = 0;
    loop {
        let next = problem.smaller(&input).inspect(|_| runs += 1).find(|smaller| fails(smaller));
        assert!(runs < 20_000, "{} does not stop shrinking:\n{input}", problem.name());
        match next {
            Some(smaller) => input = smaller,
            None => return (input, runs),
        }
    }
}

#[test]
fn candidates_are_valid_and_never_lead_back() {
    for problem in grids::all() {
        for seed in 0..3 {
            let mut path = vec![problem.generate(seed, 20)];
            // The last candidate is the most timid, so this path is among the longest.
            while let Some(next) = problem.smaller(path.last().unwrap()).take(12).last() {
                assert_eq!(problem.validate(&next), Ok(()), "{}:\n{next}", problem.name());
                assert!(!path.contains(&next), "{}:\n{next}", problem.name());
                path.push(next);
            }
            assert!(path.len() > 1, "{}", problem.name());
        }
    }
}

#[test]
fn a_large_input_shrinks_to_the_least_in_few_runs() {
    let least = [
        ("p1987", "1 1\nA\n"),
        ("p6095", "1\n1 1\n"),
        ("p6097", "1 1\n1\n1 0 1 1\n"),
        ("p7576", "2 2\n0 0\n0 0\n"),
        ("p10026", "1\nB\n"),
        ("p16234", "1 1 1\n0\n"),
    ];
    for (name, least) in least {
        let (shrunk, runs) = shrink(problem(name), problem(name).generate(1, 50), |_| true);
        assert_eq!(shrunk, least);
        assert!(runs < 30, "{name} took {runs} runs");
    }
}

#[test]
fn malformed_input_has_no_candidates() {
    assert!(grids::all().iter().all(|problem| problem.smaller("what").next().is_none()));
}
