//! The cases and the generators.

use judge_data::MAX_SIZE;

use super::{case, numbers, problem, stored, texts};

#[test]
fn models_answer_the_stored_cases_beyond_the_limits() {
    for problem in judge_data::models() {
        for case in stored(problem.name()).iter().filter(|case| case.is_beyond()) {
            let (input, expected) = texts(case);
            assert_eq!(problem.answer(&input), Ok(expected), "{} {case:?}", problem.name());
        }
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
        assert_eq!(case(problem, name).1, answer, "{problem} {name}");
    }
}

/// Accepted programs prune by the number of odd gaps, which misses the best ladder in these.
#[test]
fn a_ladder_that_is_best_finished_with_odd_gaps_is_not_valid() {
    let braid = ["1 1", "2 2", "3 1", "4 2", "5 1", "6 2"];
    for given in 4..=6 {
        let input = format!("3 {given} 6\n{}\n", braid[..given].join("\n"));
        let refusal = problem("p15684").validate(&input).map_err(|error| error.to_string());
        assert_eq!(problem("p15684").answer(&input), Ok(format!("{}\n", 6 - given)));
        assert_eq!(refusal, Err("a best ladder must be even in each gap".into()), "{input}");
    }
}

#[test]
fn sizes_run_from_the_least_to_the_greatest() {
    for (name, sides) in [("p2638", [5, 100]), ("p7576", [2, 1000]), ("p10026", [1, 100])] {
        let longer_side = |size| {
            let input = problem(name).generate(3, size).unwrap();
            numbers(input.lines().next().unwrap()).into_iter().max().unwrap()
        };
        assert_eq!([0, MAX_SIZE].map(longer_side), sides, "{name}");
    }
}

#[test]
fn a_large_input_shrinks_to_the_least_in_few_steps() {
    let least = [
        ("p1987", "1 1\nA\n"),
        ("p6095", "1\n1 1\n"),
        ("p6097", "1 1\n1\n1 0 1 1\n"),
        ("p7576", "2 2\n0 0\n0 0\n"),
        ("p10026", "1\nB\n"),
        ("p16234", "1 1 1\n0\n"),
    ];
    for (name, least) in least {
        let (problem, start) = (problem(name), problem(name).generate(1, 50).unwrap());
        let path = std::iter::successors(Some(start), |input| problem.smaller(input).next());
        assert_eq!(path.take(30).last().unwrap(), least);
    }
}
