//! Compiles C files as a judge does, and runs them.

use super::{skip, translate, with_table};
use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use tool::{TempDir, Workspace};

/// HUSTOJ's command for C, and its like for C++.
const COMPILERS: [&str; 2] =
    ["g++ -fno-asm -Wall -O2 --static -x c++", "gcc -std=c99 -fno-asm -Wall -O2 --static"];

/// A C file that both compilers took without a word.
pub struct Built(TempDir);

impl Built {
    /// `None` if a compiler or its static libraries are missing.
    pub fn new(c: &str) -> Option<Self> {
        static WORKS: LazyLock<bool> = LazyLock::new(|| {
            let (_, outputs) = Built::compile("int main(void) { return 0; }");
            outputs.iter().all(|output| output.as_ref().is_ok_and(|output| output.status.success()))
        });
        assert!(c.len() <= 65_535, "{} bytes", c.len());
        if !*WORKS {
            skip("gcc or g++ with static libraries");
            return None;
        }
        let (built, outputs) = Self::compile(c);
        for output in outputs {
            output.unwrap().assert().stderr("").success();
        }
        Some(built)
    }

    fn compile(c: &str) -> (Self, [io::Result<Output>; 2]) {
        let built = Self(TempDir::new("c-test").unwrap());
        let source = built.0.path().join("main.c");
        fs::write(&source, c).unwrap();
        let outputs = COMPILERS.map(|compiler| {
            let (name, flags) = compiler.split_once(' ').unwrap();
            let mut command = Command::new(name);
            command
                .args(flags.split(' '))
                .arg(&source)
                .args(["-lm", "-o"])
                .arg(built.path())
                .output()
        });
        (built, outputs)
    }

    fn from_rust(source: &str) -> Option<Self> {
        Self::new(&translate(source, source).unwrap())
    }

    fn from_program(program: &Path) -> Option<Self> {
        let mut inline = Command::new(env!("CARGO_BIN_EXE_inline"));
        let done = inline.arg(program).args(["--lang", "c"]).assert().success();
        Self::new(std::str::from_utf8(&done.get_output().stdout).unwrap())
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("main")
    }

    fn run(&self, input: &str) -> assert_cmd::assert::Assert {
        assert_cmd::Command::new(self.path()).write_stdin(input).assert()
    }
}

#[test]
fn the_stand_in_does_what_std_does() {
    let source = include_str!("tour.rs");
    let Some(c) = Built::from_rust(source) else { return };
    let [rust_source, rust] = ["tour.rs", "tour"].map(|name| c.0.path().join(name));
    fs::write(&rust_source, source).unwrap();
    Command::new("rustc")
        .args(["--edition=2021", "-o"])
        .args([&rust, &rust_source])
        .assert()
        .success();

    let numbers: String = (0..5000).map(|n| format!("{}\n", n * n % 9973)).collect();
    let input = format!("한글\r\n{}\r\n{numbers}", i128::MIN / 3);
    let expected = assert_cmd::Command::new(rust).write_stdin(&*input).output().unwrap().stdout;
    let expected = String::from_utf8(expected).unwrap();
    assert!(expected.ends_with("no line end"));
    c.run(&input).code(1).stdout(expected).stderr(contains("the end"));
}

#[test]
fn the_stand_in_has_all_that_gridkit_needs() {
    let folder = TempDir::new("c-test").unwrap();
    let check = |name: &str, source: &Path| {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2021",
            "--crate-type=rlib",
            "--emit=metadata",
            "--crate-name",
            name,
        ]);
        rustc.arg(source).arg("--out-dir").arg(folder.path());
        rustc
    };
    let stand_in = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/c/std/lib.rs");
    check("stand_in", &stand_in).assert().success();
    check("gridkit", &Workspace::find().unwrap().library())
        .args(["--cfg=gridkit_submission", "--extern"])
        .arg(format!("std={}", folder.path().join("libstand_in.rmeta").display()))
        .assert()
        .success();
}

#[test]
fn a_gridkit_solution_answers_and_reports_bad_input() {
    let folder = TempDir::new("c-test").unwrap();
    let program = folder.path().join("main.rs");
    let source = "fn main() {
        gridkit::run(|input, out| {
            let [a, b] = input.ints()?;
            out.line(a + b)
        });
    }";
    fs::write(&program, source).unwrap();
    let Some(c) = Built::from_program(&program) else { return };
    c.run("20 22\n").success().stdout("42\n").stderr("");
    c.run("20 cat\n").code(1).stdout("").stderr(contains("cat"));
}

#[test]
fn floats_parse_at_every_power_of_ten() {
    let source = "fn main() {
        for line in std::io::stdin().lines() {
            println!(\"{}\", line.unwrap().parse::<f64>().unwrap().to_bits());
        }
    }";
    let c = translate(source, source).unwrap();
    assert!(
        c.contains("FIRST_FIVE = ") && !c.contains("FIRST_FIVE = 0,"),
        "the table was not found"
    );
    let Some(c) = Built::new(&c) else { return };

    let mut rng = tool::Rng::new(6);
    let (mut input, mut expected) = (String::new(), String::new());
    for power in (-350..=310).cycle().take(20_000) {
        let number = format!("{}e{power}", rng.bits() >> (rng.bits() % 64));
        expected += &format!("{}\n", number.parse::<f64>().unwrap().to_bits());
        input += &(number + "\n");
    }
    c.run(&input).success().stdout(expected);
}

#[test]
fn a_panic_keeps_the_output_and_names_no_folder() {
    let source = "fn main() {
        print!(\"so far\");
        let _ = 1 / std::hint::black_box(0);
    }";
    let Some(c) = Built::from_rust(source) else { return };
    c.run("")
        .code(101)
        .stdout("so far")
        .stderr("panicked at submission.rs:3:17:\nattempt to divide by zero\n");
}

#[test]
fn a_prompt_arrives_before_a_read_and_a_closed_pipe_ends_quietly() {
    let source = "fn main() {
        println!(\"ready\");
        std::io::stdin().read_line(&mut String::new()).unwrap();
        (0..1_000_000).for_each(|n| println!(\"{n}\"));
        eprintln!(\"nobody was reading\");
    }";
    let Some(c) = Built::from_rust(source) else { return };
    let mut command = Command::new("timeout");
    command.arg("60").arg(c.path());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut prompt = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut prompt).unwrap();
    assert_eq!(prompt, "ready\n");
    child.stdin.take().unwrap().write_all(b"go\n").unwrap();
    child.wait_with_output().unwrap().assert().stderr("");
}

#[test]
fn no_system_call_is_one_that_hustoj_forbids() {
    const GUARD: &str = include_str!("allowed_calls.c");
    let grows =
        "int main(void) { void *volatile p = malloc(1 << 20); return !realloc(p, 9 << 20); }";
    let Some(control) = Built::new(&format!("{GUARD}{grows}")) else { return };
    if control.run("").get_output().status.code() == Some(77) {
        return skip("seccomp");
    }
    control.run("").interrupted();

    let source = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut numbers = Vec::new();
        (0..1_000_000_u64).for_each(|n| numbers.push(n));
        numbers.truncate(100_000);
        numbers.shrink_to_fit();
        println!(\"{} {}\", text.len(), numbers.iter().sum::<u64>());
        panic!();
    }";
    let c = Built::new(&(translate(source, source).unwrap() + GUARD)).unwrap();
    c.run(&"7".repeat(500_000)).code(101).stdout("500000 4999950000\n");
}

#[test]
fn the_quoted_source_stays_a_comment() {
    let author = "\u{feff}한글 /* kept */ f()??; ???/\r\n??= ??' ??( ??) ??! ??< ??> ??-\n\
        lone\r#error\nnul\0 \u{202e} \u{2066} 🍅\nspaced \\ \t\nlast \\";
    let c = translate("fn main() { print!(\"ran\") }", author).unwrap();
    assert!(c.starts_with("// A Rust program as C"));
    assert!(c.contains("\n// 한글 /* kept */ f()??; ??? /\n"));
    assert!(c.contains("\\u{1f345}"));
    let Some(c) = Built::new(&c) else { return };
    c.run("").success().stdout("ran");
}

#[test]
fn what_is_too_large_at_first_is_optimised_until_it_fits() {
    // Four random bytes take five characters and some line ends: just too many for the first try.
    let room = 65_535 - translate(&with_table(1), "").unwrap().len();
    let source = with_table(room / 5 * 4);
    let Some(c) = Built::new(&translate(&source, "").unwrap()) else { return };
    let first = tool::Rng::new(6).bits() as u8;
    c.run("").success().stdout(format!("{first}\n"));
}
