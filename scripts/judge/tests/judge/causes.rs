//! The line at which a program goes wrong, and what it does there.

use assert_cmd::assert::Assert;
use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, stdout, Scratch};

const PYTHON: &[&str] = &["python3", "python"];

/// `source` on one case, whose input is 4 and whose answer is 3.
fn judged(file: &str, source: &str) -> Assert {
    Scratch::new()
        .write(file, source)
        .case("1", "4\n", "3\n")
        .judge(&format!("test {file} --cases ."))
}

/// A C++ program that has read `n`, with `body` as its line 6.
fn cpp(body: &str) -> String {
    format!(
        "#include <cstdio>\n#include <vector>\nint a[4], n;\nint main() {{\nscanf(\"%d\", &n);\n{body}\n}}\n"
    )
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the checks differ or are missing elsewhere")]
fn a_checked_build_names_the_line() {
    if !installed(&["g++"]) {
        return;
    }
    let faults = [
        ("a[n] = 1; puts(\"0\");", "line 6 uses `a[4]`, outside an array of 4."),
        ("std::vector<int> v(n); v[n] = 1; puts(\"0\");", "line 6 reaches outside an array"),
        (
            "printf(\"%d\", n * 1000000000);",
            "line 6 computes 4 * 1000000000, which does not fit in `int`",
        ),
        ("int sum; sum += n; puts(\"0\");", "line 6 gets a warning: "),
        ("[](int) -> int {\n}(n); puts(\"0\");", "line 7 returns nothing"),
    ];
    tool::parallel_map(&faults, |(body, sentence)| {
        judged("a.cpp", &cpp(body))
            .code(1)
            .stdout(contains(*sentence).and(contains("stack overflow\n").not()));
    });
    judged("a.cpp", &cpp("printf(\"%ld\", 0LL);")).code(1).stdout(contains("line 6").not());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the checks differ or are missing elsewhere")]
fn a_pass_by_luck_stays_a_pass() {
    if installed(&["g++"]) {
        let run = judged("a.cpp", &cpp("printf(\"%d\", a[n] == 12345 ? 0 : 3);")).success();
        run.stdout(contains("it passed by luck").and(contains("line 6 uses `a[4]`")));
        judged("a.cpp", &cpp("puts(\"3\");")).success().stdout(contains("luck").not());
    }
}

#[test]
fn a_crash_is_one_sentence_before_the_stack_trace() {
    let java = "public class Main {\nstatic int at(int n) {\nreturn new java.util.ArrayList<Integer>().get(n); }
        public static void main(String[] a) { at(4); } }";
    for (tool, file, source, sentence) in [
        (
            "python3",
            "a.py",
            "import heapq\ndef f():\n  heapq.heappop([])\nf()",
            "line 3: an index is out of range.",
        ),
        ("javac", "a.java", java, "line 3: an index is out of range."),
        (
            "node",
            "a.js",
            "const a = [];\n\na[1][2] = 0;",
            "line 3: it uses a value that is undefined.",
        ),
    ] {
        if installed(&[tool]) {
            let report = stdout(&judged(file, source).code(1));
            let (before, _) = report.split_once("\nstandard error\n").unwrap();
            assert!(before.contains(&format!("It crashes at {sentence}")), "{report}");
        }
    }
}

#[test]
fn an_invisible_character_is_named_only_where_it_is_the_error() {
    if installed(PYTHON) {
        let run = judged("a.py", "if True:\n\u{A0}\u{A0}print(3)\n").code(1);
        run.stderr(contains("line 2 holds a no-break space (U+00A0)"));
        judged("a.py", "print(3 # \u{A0}\n").code(1).stderr("");
    }
}

#[test]
fn the_answer_among_extra_output_is_pointed_out() {
    for (printed, is_there) in [
        ("[1, 2]\n3\n", true),
        ("#1 3\n", true),
        ("1 2 3\n", false),
        ("33\n4\n", false),
        ("2\n3\n", false),
    ] {
        let run = Scratch::new().case("1", printed, "3\n").judge_puppet("test --cases .").code(1);
        assert_eq!(stdout(&run).contains("among extra output"), is_there, "{printed}");
    }
}

#[test]
fn an_endless_loop_is_shown_on_a_small_input_with_its_line() {
    let source = "input(); rooms = list(map(int, input().split()))
chief, deputy = map(int, input().split())
while len(rooms) > 1: pass
print(1 + (max(rooms[0] - chief, 0) + deputy - 1) // deputy)";
    if installed(PYTHON) {
        let line = "test 13458.py --case example --time-limit 0.5 --seconds 60";
        let run = Scratch::new().write("13458.py", source).judge(line).code(1);
        run.stdout(contains("hangs even on this small input").and(contains("spins at line 3.")))
            .stdout(contains("  1 | 2\n  2 | 1 1\n"));
    }
}

#[test]
fn a_slow_method_is_not_called_endless() {
    let source = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers = Vec::from_iter(text.split_whitespace().skip(1).map(|it| it.parse::<u64>().unwrap()));
        let [rooms @ .., chief, deputy] = &numbers[..] else { return };
        (0..rooms.len().pow(2)).for_each(|step| _ = std::hint::black_box(step));
        println!(\"{}\", rooms.iter().map(|it| 1 + it.saturating_sub(*chief).div_ceil(*deputy)).sum::<u64>());
    }";
    let run = Scratch::new()
        .write("13458.rs", source)
        .judge("test 13458.rs --time-limit 0.5 --fail-fast");
    run.code(1).stdout(contains("and too slow on large ones").and(contains("hangs").not()));
}

#[test]
fn slow_printing_is_shown_by_a_run_with_quick_printing() {
    if installed(&["g++"]) {
        let scratch = Scratch::new();
        scratch.case("1", "", "7\n".repeat(4_000_000));
        let lines = "#include <iostream>\nusing namespace std;
            int main() { for (int i = 0; i < 4000000; i++) cout << '7' << endl; }";
        let line = "test a.cpp --cases . --seconds 1 --time-limit 0.7";
        scratch
            .write("a.cpp", lines)
            .judge(line)
            .code(1)
            .stdout(contains("Slow reading or printing"));
        let also_slow = lines.replace("{ for", "{ for (volatile int spin = 1; spin;); for");
        scratch
            .write("a.cpp", also_slow)
            .judge(line)
            .code(1)
            .stdout(contains("Slow reading").not());
    }
}

#[test]
fn a_failure_is_told_in_korean_throughout() {
    let scratch = Scratch::new();
    scratch.write(
        "14503.rs",
        include_str!("programs/vacuum.rs").replace("heading + 3", "heading + 1"),
    );
    for line in ["test 14503.rs --fail-fast", "stress 14503.rs"] {
        let run = scratch.command(line).env("GRIDKIT_LANG", "ko").assert().code(1);
        let text = stdout(&run) + &String::from_utf8_lossy(&run.get_output().stderr);
        for english in
            ["expected", "actual", "found", "Found", "input", "case", "note", "Seed", "Watch"]
        {
            assert!(!text.contains(english), "{english} in {text}");
        }
    }
}
