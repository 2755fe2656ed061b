//! What reaches the real standard streams, seen from a second run of this test program.

use gridkit::{Dir, Grid, Pos};
use std::process::Command;

#[test]
fn an_index_off_the_grid_names_the_callers_line_and_keeps_the_output() {
    const CHILD: &str = "GRIDKIT_TEST_CHILD";
    let faulty_line = line!() + 4;
    if std::env::var_os(CHILD).is_some() {
        return gridkit::run(|_, out| {
            out.line("printed first")?;
            out.line(Grid::filled(2, 3, 0)[Pos::new(0, 1) + Dir::UP])
        });
    }
    let mut this_test = Command::new(std::env::current_exe().unwrap());
    this_test.args(["an_index_off_the_grid", "--nocapture"]).env(CHILD, "1");
    let output = this_test.env("RUST_BACKTRACE", "0").output().unwrap();
    let [printed, panic] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(printed.contains("printed first\n"), "{printed}");
    assert!(panic.contains(&format!("{}:{faulty_line}:", file!())), "{panic}");
    assert!(panic.contains("(-1, 1) is off the grid of 2 x 3"), "{panic}");
}
