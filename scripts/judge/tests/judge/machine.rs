//! The machine's trouble is never the program's verdict.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{verdicts, Scratch};

#[test]
fn each_case_starts_in_an_empty_folder() {
    let scratch = Scratch::new();
    for case in 0..=tool::cores() {
        scratch.case(&case.to_string(), "litter\n", "ok\n");
    }
    let run = scratch.judge_puppet("test --cases . --json").success();
    assert!(verdicts(&run).starts_with("0=AC 1=AC"));
}

#[test]
fn stress_says_when_a_failure_does_not_repeat() {
    let scratch = Scratch::new();
    let order = format!("once {}\n", scratch.path("failed").display());
    scratch.make_checkout().facts("p1", "").case("judge-data/p1/a", order, "ok\n");
    scratch.judge_puppet("stress 1").code(1).stdout(contains("did not repeat"));
    scratch.case("judge-data/p1/a", "1\n", "2\n");
    scratch.judge_puppet("stress 1").code(1).stdout(contains("did not repeat").not());
}

#[cfg(unix)]
mod ctrl_c {
    use std::fs;
    use std::io::Read;
    use std::process::{Command, Stdio};

    use assert_cmd::assert::Assert;
    use predicates::str::contains;

    use crate::processes::{ids, interrupt};
    use crate::support::{puppet, verdicts, Scratch};

    /// Interrupts `judge` once its program has written the file `ids`.
    fn interrupted(scratch: &Scratch, judge: &mut Command) -> Assert {
        judge.args(["--time-limit", "100"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let judge = judge.spawn().unwrap();
        ids(scratch);
        interrupt(&judge);
        Assert::new(judge.wait_with_output().unwrap()).code(130)
    }

    #[test]
    fn test_keeps_its_verdicts_so_far() {
        // When the last case starts, at least one of the others is done.
        let scratch = Scratch::new();
        for case in 0..tool::cores() {
            scratch.case(&case.to_string(), "1\n", "2\n");
        }
        scratch.case("last", format!("stay {}\n", scratch.path("ids").display()), "ok\n");
        let mut judge = scratch.command("test --cases . --json --with");
        let run = interrupted(&scratch, judge.arg(puppet()));
        assert!(verdicts(&run).contains("=WA") && !verdicts(&run).contains("last"), "{run}");
        run.stderr(contains("not run after Ctrl-C"));
    }

    #[test]
    fn a_second_one_ends_a_judge_that_is_stuck_and_leaves_no_folder() {
        // Nobody reads its output, of which there is more than a pipe holds.
        let scratch = Scratch::new();
        let mut judge =
            scratch.write("big.in", "1\n".repeat(1 << 20)).command("run 6025 big.in --with");
        let mut judge = judge.arg(puppet()).stdout(Stdio::piped()).spawn().unwrap();
        judge.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        assert!(!scratch.listing("tmp").is_empty());
        while judge.try_wait().unwrap().is_none() {
            interrupt(&judge);
        }
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_eq!(scratch.listing("tmp"), [""; 0]);
    }

    #[test]
    fn stress_keeps_its_best_counterexample() {
        // It is wrong on the first input that it gets, and on any other it stays.
        let source = r#"fn main() {
            let home = std::path::PathBuf::from(std::env::var_os("HOME_OF_TEST").unwrap());
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let runs = (1..).find(|n| std::fs::create_dir(home.join(format!("run{n}"))).is_ok());
            if runs > std::thread::available_parallelism().ok().map(usize::from) {
                std::fs::write(home.join("ids"), "\n").unwrap();
                std::thread::sleep(std::time::Duration::from_secs(100));
            }
            println!("wrong {}", input.len());
        }"#;
        let scratch = Scratch::new();
        let mut judge = scratch.write("a.rs", source).command("stress 7576 --with a.rs -o bad.in");
        let run = interrupted(&scratch, judge.env("HOME_OF_TEST", scratch.path("")));
        let saved = fs::read(scratch.path("bad.in")).unwrap();
        run.stdout(contains("WA on p7576")).stdout(contains(format!("wrong {}\n", saved.len())));
    }
}

#[cfg(target_os = "linux")]
mod short_of_something {
    use std::process::{Command, Stdio};

    use assert_cmd::prelude::*;
    use predicates::str::contains;

    use crate::support::{puppet, stdout, Scratch};

    /// `judge`, started by the command `prefix`.
    fn by_way_of(prefix: &[&str], judge: &Command) -> Command {
        let mut command = Command::new(prefix[0]);
        command.args(&prefix[1..]).arg(judge.get_program()).args(judge.get_args());
        command.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.current_dir(judge.get_current_dir().unwrap());
        command
    }

    #[test]
    fn a_full_temporary_folder_is_an_error() {
        let mount = r#"mount -t tmpfs -o size=200k none "$TMPDIR" && exec "$0" "$@""#;
        let on_small_disk =
            |judge: &Command| by_way_of(&["unshare", "-rm", "sh", "-c", mount], judge);
        let scratch = Scratch::new();
        if !on_small_disk(&scratch.command("--version"))
            .output()
            .is_ok_and(|it| it.status.success())
        {
            return eprintln!("skipped: this user cannot mount a small disk");
        }
        // The input fits, and the puppet's copy of it does not.
        let text = "1 2 3\n".repeat(25_000);
        scratch.case("big/1", &text, &text).case("small/1", "1\n", "1\n");
        scratch.write("a.rs", "fn main() { println!(\"1\"); }");
        let with_puppet = |line| on_small_disk(scratch.command(line).arg(puppet())).assert();
        with_puppet("test --cases small --with").success();
        for run in [
            with_puppet("test --cases big --with"),
            with_puppet("run 6025 big/1.in --with"),
            on_small_disk(&scratch.command("test --cases small --with a.rs")).assert(),
        ] {
            run.code(2).stdout("").stderr(contains("cannot use the temporary folder"));
        }
    }

    #[test]
    #[ignore = "keeps a core busy; scripts/check runs this"]
    fn a_starved_program_is_not_asleep() {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
        let core = cores.split(|c: char| !c.is_ascii_digit()).next().unwrap();
        let scratch = Scratch::new();
        let mut judge =
            scratch.case("1", "work\n", "ok\n").command("test --cases . --time-limit 1");
        judge.arg("--with").arg(puppet());

        let mut rival = Command::new("taskset");
        rival.args(["-c", core, "timeout", "60", "yes"]).stdout(Stdio::null());
        let mut rival = rival.spawn().unwrap();
        let run = by_way_of(&["taskset", "-c", core, "nice", "-n", "19"], &judge).assert();
        crate::processes::signal("TERM", &rival.id().to_string());
        rival.wait().unwrap();
        if !stdout(&run).contains("1 AC") {
            run.code(2).stdout("").stderr(contains("this machine is too busy"));
        }
    }
}
