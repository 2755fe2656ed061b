//! Programs that misbehave get their verdict, and leave nothing behind.

use predicates::str::contains;

use crate::support::{json_lines, verdicts, Scratch};

/// A folder with a case for each of the puppet's `orders`, named after its first word.
fn orders(orders: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    for order in orders {
        scratch.case(order.split(' ').next().unwrap(), format!("{order}\n"), "ok\n");
    }
    scratch
}

#[test]
fn each_broken_limit_has_its_verdict() {
    let scratch = orders(&["flood", "hog", "absurd", "use 30", "ok"]);
    let run = scratch.judge_puppet("test --cases . --json --memory-limit 20").code(1);
    assert_eq!(verdicts(&run), "absurd=MLE flood=OLE hog=MLE ok=AC use=MLE");
    assert!(scratch.listing("tmp").is_empty());
}

#[test]
fn a_loop_and_a_sleep_both_run_out_of_time() {
    let run = orders(&["loop", "sleep"]).judge_puppet("test --cases . --time-limit 0.05").code(1);
    run.stdout(contains("over the time limit of 50 ms"))
        .stdout(contains("asleep"))
        .stdout(contains("2 TLE"));
}

#[test]
fn time_outs_end_the_run_unless_asked_not_to() {
    let scratch = Scratch::new();
    let count = tool::cores() + 3;
    for case in 0..count {
        scratch.case(&case.to_string(), "loop\n", "ok\n");
    }
    let line = "test --cases . --time-limit 0.02";
    scratch.judge_puppet(line).code(1).stderr(contains("not run after the time-outs"));
    scratch.judge_puppet(&format!("{line} --keep-going")).stdout(contains(format!("{count} TLE")));
}

#[test]
fn a_crash_is_named() {
    let scratch = orders(&["panic", "exit", "abort", "fault", "recurse 100000000"]);
    let fault = if cfg!(windows) { "access violation" } else { "SIGSEGV" };
    let run = scratch.judge_puppet("test --cases . --memory-limit 32").code(1);
    run.stdout(contains("5 RE"))
        .stdout(contains("  panic: no tomato\n"))
        .stdout(contains("  exit status 3\n"))
        .stdout(contains("aborted"))
        .stdout(contains(fault))
        .stdout(contains("  stack overflow\n"));
}

#[test]
fn deep_recursion_gets_a_stack_as_large_as_the_memory_limit() {
    let scratch = orders(&["recurse 40000"]);
    scratch.write("deep.rs", include_str!("programs/puppet.rs"));
    let run = scratch.judge("test --cases . --with deep.rs --json --memory-limit 200").success();
    let memory_kb = json_lines(&run.get_output().stdout)[0]["memory_kb"].as_f64().unwrap();
    assert!(memory_kb > 40_000.0, "{memory_kb} KB");
}

#[test]
fn standard_error_is_shown_and_never_judged() {
    let run = orders(&["chatter"]).judge_puppet("test --cases .").success();
    assert!(run.get_output().stdout.len() < 1000);
    run.stdout(contains("standard error: debug 0 xxx"));
}

#[test]
fn peak_memory_is_the_programs_even_if_it_leaves_a_huge_input_unread() {
    let scratch = orders(&["use 20"]);
    scratch.case("huge", "ok\n".repeat(10 << 20), "ok\n").case("later", "ok\n", "ok\n");
    let run = scratch.judge_puppet("test --cases . --json").success();
    let objects = json_lines(&run.get_output().stdout);
    let megabytes =
        Vec::from_iter(objects.iter().map(|o| o["memory_kb"].as_f64().unwrap() / 1024.));
    let [huge, later, used] = megabytes[..] else { panic!("{objects:?}") };
    assert!(huge < 10.0 && later < 10.0 && (20.0..30.0).contains(&used), "{megabytes:?}");
}

#[test]
fn output_that_is_not_text_is_wrong_and_shown_safely() {
    let run = orders(&["binary"]).judge_puppet("test --cases .").code(1);
    assert!(!run.get_output().stdout.contains(&0x1B));
    run.stdout(contains(r"expected `ok`, found `\xFF\u{1b}[2Jok`"));
}

#[cfg(unix)]
mod leftovers {
    use std::process::{Child, Stdio};

    use crate::processes::{all_end, ids, interrupt, signal};
    use crate::support::{puppet, Scratch};

    fn start(scratch: &Scratch, order: &str) -> Child {
        scratch.case("1", format!("{order} {}\n", scratch.path("ids").display()), "ok\n");
        let mut judge = scratch.command("test --cases . --time-limit 100");
        judge.arg("--with").arg(puppet()).stdout(Stdio::null()).spawn().unwrap()
    }

    #[test]
    fn a_child_that_holds_the_output_is_killed() {
        let scratch = Scratch::new();
        assert!(start(&scratch, "orphan").wait().unwrap().success());
        all_end(&ids(&scratch));
    }

    #[test]
    fn ctrl_c_leaves_no_process_and_no_file() {
        let scratch = Scratch::new();
        let mut judge = start(&scratch, "stay");
        let ids = ids(&scratch);
        assert!(ids.iter().all(|id| signal("0", id)));
        interrupt(&judge);
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        all_end(&ids);
        assert!(scratch.listing("tmp").is_empty());
    }

    #[test]
    fn even_a_killed_judge_leaves_no_process() {
        let scratch = Scratch::new();
        let mut judge = start(&scratch, "stay");
        let ids = ids(&scratch);
        judge.kill().unwrap();
        judge.wait().unwrap();
        all_end(&ids);
    }
}
