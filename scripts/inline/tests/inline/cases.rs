//! Small programs that each have a library of their own, in `tests/cases`.
//!
//! Whatever a case calls `unneeded` must be pruned.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::assert::OutputAssertExt;

use crate::support::{folder, output_of, run, rustc};

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name.replace('_', "-"))
}

fn expected(case: &Path) -> String {
    fs::read_to_string(case.join("expected.out")).unwrap()
}

fn check(name: &str) {
    let case = case(name);
    let bundle = inline::bundle(&case.join("main.rs"), Some(&case.join("lib/lib.rs"))).unwrap();
    let text = &bundle.text;
    assert_eq!(bundle.warnings, [""; 0]);
    assert_eq!(output_of(text), expected(&case), "{text}");
    assert!(!text.to_lowercase().contains("unneeded"), "{text}");
}

macro_rules! cases {
    ($($name:ident)*) => {
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(#[test] fn $name() { check(stringify!($name)) })*
    };
}

cases! {
    called_gridkit
    cargo_features
    cfg_positions
    cfg_test
    chars_lifetimes_comments
    code_words_in_strings
    conditional_exports
    contest_library
    crate_of_the_caller
    dead_code_of_the_author
    extern_crate
    format_captured_consts
    full_paths
    function_called_gridkit
    generated_traits
    generated_types
    glob_prelude
    glob_shadowing
    hangul_crlf_bom
    implicit_trait_impls
    impls_by_other_names
    impls_from_macros_in_bodies
    include_in_macro
    include_str
    includes_and_paths
    inferred_trait_arguments
    inner_attributes_and_docs
    item_macros
    macro_dollar_crate
    macro_generated_impls
    macro_shadowed_in_places
    macro_shadowing
    macro_use_list
    main_in_several_files
    method_lookup
    methods_in_macros
    module_file_layouts
    modules_named_by_macros
    name_clashes
    own_gridkit_by_glob
    rare_syntax
    raw_identifiers
    reexports
    relative_paths_and_visibility
    same_names
    statics
    std_macro_shadowed
    strict_program
    use_groups
    use_inside_functions
    use_renames
}

#[test]
fn every_case_is_listed() {
    assert_eq!(fs::read_dir(case("")).unwrap().count(), NAMES.len());
}

#[test]
#[ignore = "checks the cases, not the tool"]
fn the_expected_outputs_are_those_of_two_crates() {
    tool::parallel_map(NAMES, |name| {
        let (case, dir) = (case(name), folder(&[]));
        let build = |file: &str, flags: &[&str]| {
            let mut command = rustc();
            command.arg("--edition=2021").arg(case.join(file)).args(flags);
            command.current_dir(dir.path()).assert().success();
        };
        // These are the default features of the one case that has any.
        let features = ["--cfg=feature=\"fast\"", "--cfg=feature=\"wide\""];
        build(
            "lib/lib.rs",
            &["--crate-type=rlib", "--crate-name=gridkit", features[0], features[1]],
        );
        build("main.rs", &["--extern=gridkit=libgridkit.rlib"]);
        assert_eq!(run(dir.path().join("main")), expected(&case), "{name}");
    });
}
