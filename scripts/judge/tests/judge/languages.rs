//! Other people's programs, outside any checkout.

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;
use tool::parallel_map;

use crate::support::{installed, stdout, store, verdicts, Scratch};

const PYTHON: &[&str] = &["python3", "python", "py"];

/// A folder with `file`, and with one case of adding two numbers in `cases`.
fn with(file: &str, source: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(file, source).case("cases/1", "1 2\n", "3\n");
    scratch
}

#[test]
fn rust_may_use_the_built_in_gridkit_and_cases() {
    let source = include_str!("../../../../crates/codeup/p6025/src/main.rs");
    let scratch = with("2 sum.rs", source);
    let run = scratch.command("test p6025 --with").arg("2 sum.rs").assert();
    run.success().stdout(contains(" of 1000 ms").and(contains("beyond-").not()));
    assert_eq!(scratch.listing("."), ["2 sum.rs", "cases", "tmp"]);
    assert!(scratch.listing("tmp").is_empty());
}

#[test]
fn a_heavy_case_applies_to_every_language() {
    let scratch = with("a.py", "print(3)");
    scratch.case("cases/heavy-a", "2 2\n", "4\n");
    let native = scratch.judge_puppet("test 6025 --cases cases --json");
    assert!(verdicts(&native).contains("heavy-a="));
    if installed(PYTHON) {
        let python = scratch.judge("test 6025 --cases cases --with a.py --json");
        assert_eq!(verdicts(&python), "1=AC heavy-a=WA");
    }
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    let scratch = with("bad.rs", "fn main() {\n    nonsense\n}\n");
    let run = scratch.judge("test 6025 --with bad.rs").code(1);
    run.stdout(contains("p6025: CE").and(contains("bad.rs:2")));
    assert_eq!(verdicts(&scratch.judge("test 6025 --with bad.rs --json").code(1)), "-=CE");
}

#[test]
fn c_is_built_as_on_a_judge_even_from_utf16() {
    let source = "\u{FEFF}#include <math.h>\r\n#include <stdio.h>\r\nint main() {\r\n\
        #ifdef ONLINE_JUDGE\r\n double a, b; scanf(\"%lf %lf\", &a, &b);\r\n\
        printf(\"%.0f\\n\", cbrt(pow(a + b, 3)));\r\n#endif\r\n}\r\n";
    if installed(&["gcc"]) {
        let scratch = with("a.c", Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes)));
        scratch.judge("test 6025 --cases cases --with a.c").success();
    }
}

#[test]
fn only_a_reference_finds_the_headers_beside_it() {
    // MinGW cannot open the scratch folder by its absolute path.
    if installed(&["gcc"]) && !cfg!(windows) {
        let scratch = with("src/a.c", "#include \"three.h\"\nint main() { puts(THREE); }");
        scratch.write("src/three.h", "#include <stdio.h>\n#define THREE \"3\"");
        let alone = scratch.judge("test --cases cases --with src/a.c").code(1);
        alone.stdout(contains("CE")).stderr(contains("`three.h` is not there on the site"));
        let line = "stress --generator src/a.c --reference src/a.c --seconds 0.2";
        scratch.judge_puppet(line).success();
    }
}

#[test]
fn cpp_may_be_of_either_standard() {
    if installed(&["g++"]) {
        for keyword in ["int concept = 3", "consteval int three() { return 3; } int n = three()"] {
            let name = if keyword.contains("concept") { "concept" } else { "n" };
            let source =
                format!("#include <cstdio>\n{keyword}; int main() {{ printf(\"%d\", {name}); }}");
            with("a.cpp", source).judge("test 6025 --cases cases --with a.cpp").success();
        }
    }
}

#[test]
fn python_gets_more_time_and_memory() {
    if !installed(PYTHON) {
        return;
    }
    let scratch = with("a.py", "print(6 // int(input().split()[1]))  # 합");
    let line = "test 6025 --cases cases --with a.py";
    scratch
        .judge(line)
        .success()
        .stdout(contains("of 3000 ms").and(contains("of 192 MB; CPython 3.")));
    scratch.judge(&format!("{line} --time-limit 1.5")).stdout(contains("of 1500 ms"));
    scratch.case("cases/1", "1 0\n", "3\n").judge(line).stdout(contains("MB  ZeroDivisionError"));
    assert_eq!(scratch.listing("."), ["a.py", "cases", "tmp"]);
    scratch
        .write("a.py", "print(")
        .judge(line)
        .code(1)
        .stdout(contains("CE").and(contains("Syntax")));
}

#[test]
fn python_in_a_legacy_encoding_is_one_compile_error() {
    if installed(PYTHON) {
        let source: &[u8] = b"print(3)\n# \xc7\xd5\n";
        let line = "test --cases cases --with a.py";
        let run = with("a.py", source).judge(line).code(1);
        run.stdout(contains("CE").and(contains("a.py:2: expected UTF-8")));
        with("a.py", [b"# coding: cp949\n", source].concat()).judge(line).success();
    }
}

#[test]
fn pypy_is_taken_wherever_a_program_is() {
    let scratch = with("a.py", "import sys\nprint(3 if sys.implementation.name == 'pypy' else 0)");
    for command in ["test 6025", "run 6025 cases/1.in", "stress 6025", "bench 6025"] {
        let run = scratch.judge_puppet(&format!("{command} --pypy"));
        run.code(2).stderr(contains("`--pypy` needs a .py file"));
    }
    if installed(&["pypy3"]) {
        let run = scratch.judge("test --cases cases --with a.py --pypy").success();
        run.stdout(contains("of 640 MB; PyPy "));
        scratch.judge("run 6025 cases/1.in --with a.py --pypy").success().stdout("3\n");
    }
}

#[test]
fn javascript_reads_its_input_as_on_the_judge_and_may_recurse() {
    if !installed(&["node"]) {
        return;
    }
    let source = "const file = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
        const [a, b] = require('fs').readFileSync(file).toString().split(' ').map(Number);
        const depth = (n) => (n ? 1 + depth(n - 1) : 0);
        console.log(depth(a) + b.valueOf());";
    let scratch = with("a.js", source);
    scratch.write("package.json", r#"{"type": "module"}"#).case("cases/short", "1", "1");
    if cfg!(target_os = "linux") {
        scratch.case("cases/1", "100000 1\n", "100001\n");
    }
    let line = "test --cases cases --with a.js";
    let run = scratch.command(line).env("FORCE_COLOR", "1").assert().code(1);
    run.stdout(contains("MB  TypeError: ").and(contains("1 AC, 1 RE")).and(contains("; node.js ")));
    scratch.write("a.js", "\nlet let").judge(line).code(1).stdout(contains("  a.js:2"));
}

#[test]
#[ignore = "kotlinc is slow; scripts/check runs this"]
fn kotlin_works_whatever_its_file_and_package_are_called() {
    if !installed(&["kotlinc"]) {
        return;
    }
    let source = "package day1\nfun main() = println(readLine()!!.split(' ').sumOf { it.toInt() })";
    let scratch = with("내-풀이.kt", source);
    scratch.case("cases/bad", "x", "");
    let line = "test --cases cases --with 내-풀이.kt";
    let run = scratch.judge(line).code(1);
    run.stdout(contains("1 AC, 1 RE").and(contains("of 528 MB; kotlinc, Java ")));
    scratch
        .write("내-풀이.kt", "\nfun main() = nonsense")
        .judge(line)
        .stdout(contains("내-풀이.kt:2:"));
}

#[test]
fn java_works_whatever_its_file_and_class_are_called() {
    if !installed(&["javac"]) {
        return;
    }
    let source = r#"
        package algo.day1;
        // public class Decoy { void main(
        class Helper { static String brace = "\"}"; char other = '}'; Object type = Helper.class; }
        public final class Solution {
            static class Node { void main() {} }
            static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            public static void main(String[] args) {
                int n = new java.util.Scanner(System.in).nextInt();
                int[] hog = new int[n == 0 ? 1 << 30 : 1];
                System.out.println("깊이 " + depth(n));
            }
        }"#;
    let scratch = Scratch::new();
    scratch.write("my-try.java", source).case("deep", "200000", "깊이 200000");
    scratch.case("endless", "-1", "").case("hog", "0", "");
    let run = scratch.judge("test --cases . --with my-try.java --json --memory-limit 128");
    assert_eq!(verdicts(&run), "deep=AC endless=RE hog=MLE");
}

#[test]
fn a_missing_compiler_is_not_the_programs_fault() {
    let run = with("a.cpp", "").command("test 6025 --with a.cpp").env("PATH", "").assert();
    run.code(2).stdout("").stderr(contains("`g++` was not found"));
}

#[test]
#[ignore = "slow; scripts/check runs this"]
fn the_baselines_are_accepted() {
    if !installed(&["g++"]) {
        return;
    }
    let baseline = |name: String| Some((store().file(&name, "baseline.cpp").unwrap()?, name));
    let baselines = Vec::from_iter(store().problems().unwrap().into_iter().filter_map(baseline));
    assert!(baselines.len() >= 8);
    parallel_map(&baselines, |(source, name)| {
        // Time is for `bench` to show: on a busy machine any limit can be missed.
        let line = format!("test {name} --with b.cpp --time-limit 60");
        let run = with("b.cpp", source).judge(&line).success();
        assert!(stdout(&run).lines().count() > 20, "{name} has few cases");
    });
}
