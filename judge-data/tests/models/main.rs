//! The checks that every model gets. `cargo test -p judge-data p7576` runs those of one problem.

mod cases;
mod checks;
mod solution;

macro_rules! check_model {
    ($problem:ident) => {
        mod $problem {
            check_model!($problem:
                checks::has_its_files_and_facts,
                checks::answers_the_published_inputs,
                checks::has_valid_cases_that_catch_every_mistake,
                checks::ends_with_any_two_mistakes,
                checks::generates_valid_and_varied_inputs,
                checks::shrinks_through_valid_inputs,
                checks::answers_or_refuses_damaged_input,
                checks::replays_its_example,
                checks::traces_its_example_in_both_languages,
                checks::shows_each_mistake_on_its_example,
                solution::agrees_with_the_solution
            );
        }
    };
    ($problem:ident: $($module:ident::$check:ident),*) => {$(
        #[test]
        fn $check() {
            let problem = judge_data::find_model(stringify!($problem));
            crate::$module::$check(problem.expect("src/registry.rs needs a line for this model"));
        }
    )*};
}

// A line for each folder that has a model.rs.
include!(concat!(env!("OUT_DIR"), "/models.rs"));
