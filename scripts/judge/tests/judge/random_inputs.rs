//! The small random inputs that follow the cases.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, json_lines, stdout, store, verdicts, Scratch};

/// The inputs of 14501's fixed cases, as a list in quotes.
fn known_inputs() -> String {
    let cases = [store().cases("p14501").unwrap(), judge_data::generated_cases("p14501")].concat();
    let inputs = cases.iter().map(|case| String::from_utf8(case.load().unwrap().input).unwrap());
    Vec::from_iter(inputs.map(|input| format!("{input:?}"))).join(", ")
}

/// 14501 in Python. With `is_wrong`, it is right only on the fixed cases and on up to two days.
fn python(is_wrong: bool, ending: &str) -> String {
    format!(
        "text = open(0).read()
n, *jobs = map(int, text.split())
best = [0] * (n + 9)
for day in reversed(range(n)):
    end = day + jobs[2 * day]
    best[day] = max(best[day + 1], best[end] + jobs[2 * day + 1] if end <= n else 0)
print(best[0] + ({} and n > 2 and text not in [{}]))
{ending}",
        u8::from(is_wrong),
        known_inputs()
    )
}

/// The same in Java, with a static that one run would leave to the next.
fn java(is_wrong: bool, ending: &str) -> String {
    format!(
        "import java.util.*;
        public class Main {{
            static int[] best = new int[30];
            public static void main(String[] args) {{
                String text = new Scanner(System.in).useDelimiter(\"\\\\A\").next();
                Scanner in = new Scanner(text);
                int n = in.nextInt();
                for (int day = 0; day < n; day++) {{
                    int end = day + in.nextInt();
                    best[end] = Math.max(best[end], best[day] + in.nextInt());
                    best[day + 1] = Math.max(best[day + 1], best[day]);
                }}
                boolean errs = {is_wrong} && n > 2 && !Arrays.asList({}).contains(text);
                System.out.println(best[n] + (errs ? 1 : 0));
                {ending}
            }}
        }}",
        known_inputs()
    )
}

#[test]
fn a_failure_is_shrunk_and_is_one_more_row_every_time() {
    if !installed(&["python3", "python"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("14501.py", python(true, ""));
    for line in ["--seconds 0", "--case example"] {
        scratch.judge(&format!("test 14501.py {line}")).success().stdout(contains("random").not());
    }
    let run = scratch.judge("test 14501.py --json --seconds 60").code(1);
    assert!(verdicts(&run).ends_with("=AC random=WA"), "{}", verdicts(&run));
    let rows = json_lines(&run.get_output().stdout);
    assert_eq!(rows.last().unwrap()["input"].as_str(), Some("3\n1 1\n1 1\n1 1\n"));

    let story = || {
        let report = stdout(&scratch.judge("test 14501.py --seconds 60").code(1));
        report.lines().find(|line| line.starts_with("Found in random input")).unwrap().to_owned()
    };
    assert_eq!(story(), story());
}

#[test]
fn one_start_takes_many_inputs_and_gives_no_verdict() {
    if !installed(&["python3"]) || !cfg!(unix) {
        return;
    }
    let scratch = Scratch::new();
    let log = scratch.path("parents");
    let logs_parent = format!("import os\nopen({log:?}, 'a').write(f'{{os.getppid()}}\\n')");
    scratch
        .write("14501.py", python(false, &logs_parent))
        .judge("test 14501.py --seconds 2")
        .success();
    // Only forks of the launcher have parents that differ from one start to the next.
    let parents = std::fs::read_to_string(log).unwrap();
    assert!(parents.lines().collect::<std::collections::HashSet<_>>().len() > tool::cores());

    let fails_in_a_fork = "import sys\nif 'many' in str(getattr(sys, 'orig_argv', '')): print(0)";
    let run = scratch.write("14501.py", python(false, fails_in_a_fork)).judge("test 14501.py");
    run.success().stdout(contains("random input"));
}

#[test]
fn java_gets_fresh_classes_and_may_exit() {
    if !installed(&["javac"]) {
        return;
    }
    let scratch = Scratch::new();
    let log = scratch.path("machines");
    let ending = format!(
        "try (java.io.FileWriter log = new java.io.FileWriter({log:?}, true)) {{
            log.write(System.getProperty(\"sun.java.command\").split(\" \")[0] + \"\\n\");
        }} catch (Exception error) {{}}
        System.exit(0);"
    );
    let cases = "--cases cases --seconds";
    scratch.case("cases/1", "1\n1 5\n", "5\n").write("14501.java", java(false, &ending));
    scratch.judge(&format!("test 14501.java {cases} 4")).success();
    let machines = std::fs::read_to_string(log).unwrap();
    // The one case, and the first input of each core. A run that had failed in the launcher would be one more.
    assert!(machines.matches("Main\n").count() <= 1 + 2 * tool::cores(), "{machines}");
    assert!(machines.contains("gridkit.Many"));

    let run = scratch
        .write("14501.java", java(true, ""))
        .judge(&format!("test 14501.java {cases} 60 --json"));
    assert_eq!(verdicts(&run), "1=AC random=WA");
}
