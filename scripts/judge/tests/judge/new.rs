//! `judge new`, in scratch checkouts, and the index.

mod listen;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use judge_data::{Facts, Store};
use predicates::str::contains;

use crate::support::{workspace, Scratch};

const INDEX: &str = "crates/README.md";
const BOJ_1000: &str = "https://www.acmicpc.net/problem/1000";

/// Every file below `root` with its contents, and every folder.
fn snapshot(root: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.append(&mut snapshot(&path));
        }
        found.insert(path.clone(), fs::read(path).ok());
    }
    found
}

/// A checkout with the project's manifest, gridkit and index page, but no problem.
fn checkout() -> Scratch {
    let (checkout, root) = (Scratch::new(), workspace().root().to_owned());
    for (path, contents) in snapshot(&root.join("crates/gridkit/src")) {
        if let Some(contents) = contents {
            checkout.write(path.strip_prefix(&root).unwrap().to_str().unwrap(), contents);
        }
    }
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap();
    let kept = |line: &&str| !line.starts_with("    \"") || line.contains("crates/gridkit");
    let package = "name = \"gridkit\"\nversion = \"0.1.0\"\n";
    let library = format!("[package]\n{package}edition = '2021'\n[lints]\nworkspace = true\n");
    checkout
        .write("Cargo.toml", String::from_iter(manifest.split_inclusive('\n').filter(kept)))
        .write("Cargo.lock", format!("version = 3\n\n[[package]]\n{package}"))
        .write("crates/gridkit/Cargo.toml", library)
        .write(INDEX, fs::read(root.join(INDEX)).unwrap());
    fs::create_dir(checkout.path("judge-data")).unwrap();
    checkout
}

impl Scratch {
    fn contents(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn written_facts(&self, name: &str) -> Facts {
        Store::Folder(self.path("judge-data")).facts(name).unwrap()
    }

    fn cargo(&self, line: &str) -> Assert {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split(' ')).current_dir(self.path(""));
        cargo.env("CARGO_TARGET_DIR", self.path("target")).env("RUSTDOCFLAGS", "-D warnings");
        cargo.assert()
    }

    fn judge_new(&self, words: &[&str]) -> Assert {
        self.command("new").args(words).assert()
    }

    /// Checks that `judge new` with `words` fails with `message` and changes nothing.
    fn refuses_new(&self, words: &[&str], message: &str) {
        let before = snapshot(&self.path(""));
        self.judge_new(words).code(2).stdout("").stderr(contains(message));
        assert!(snapshot(&self.path("")) == before, "{words:?} changed the checkout");
    }
}

#[test]
fn the_index_is_current() {
    let (checkout, project) = (checkout(), workspace());
    for problem in project.problems() {
        let facts = format!("judge-data/{}/{}", problem.name, Facts::FILE);
        checkout.write(&facts, fs::read(project.root().join(&facts)).expect(&facts));
        checkout.write(&format!("crates/{}/{}/src/main.rs", problem.site, problem.name), "");
    }
    let committed = checkout.contents(INDEX);
    checkout.judge_new(&["--index"]).success();
    assert!(
        checkout.contents(INDEX) == committed,
        "{INDEX} is stale: run `cargo judge new --index`"
    );
}

#[test]
fn an_address_gives_the_site_and_the_name() {
    let checkout = checkout();
    for (url, folder) in [
        (BOJ_1000, "boj/p1000"),
        ("boj.kr/999", "boj/p999"),
        ("HTTP://ACMICPC.NET/problem/1001/?a=b#c", "boj/p1001"),
        ("https://codeup.kr/problem.php?rid=0&id=1002", "codeup/p1002"),
        ("https://jungol.co.kr/problem/1003?cursor=x", "jungol/p1003"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "atcoder/abc300_a"),
        ("https://codeforces.com/problemset/problem/4/A", "codeforces/cf4a"),
        ("https://m1.codeforces.com/contest/1850/problem/B2", "codeforces/cf1850b2"),
        ("https://codeforces.com/gym/100001/problem/C", "codeforces/cf100001c"),
    ] {
        let main = format!("crates/{folder}/src/main.rs");
        checkout.judge_new(&[url]).success().stdout(contains(&main));
        assert!(checkout.path(&main).is_file());
        assert!(checkout.contents(INDEX).contains(&format!("]({folder}/src/main.rs)")));
    }
    assert_eq!(checkout.written_facts("p1000").link, BOJ_1000);
    assert_eq!(checkout.contents("Cargo.toml").matches("\"crates/boj/*\"").count(), 1);
    let index = checkout.contents(INDEX);
    assert!(index.find("[p999]").unwrap() < index.find("[p1000]").unwrap());
    assert!(!index.contains("[p7576]"));
}

#[test]
fn a_new_crate_builds_inlines_and_is_judged() {
    let checkout = checkout();
    checkout.judge_new(&["https://example.com/maze", "--name", "maze"]).success();
    checkout.judge_new(&[BOJ_1000]).success().stdout(contains("judge test p1000"));
    checkout.judge_new(&["https://codeforces.com/contest/4/problem/A"]).success();
    checkout.cargo("build --quiet --offline").success().stderr("");
    assert!(checkout.contents("Cargo.lock").contains("p1000"));

    checkout.case("judge-data/p1000/1", "7\n", "7\n");
    checkout.judge("test p1000 --inlined --json").success().stdout(contains("\"AC\""));
}

#[test]
fn a_site_joins_members_that_are_on_one_line() {
    let checkout = checkout();
    checkout.write("Cargo.toml", "[workspace]\nmembers = ['crates/gridkit'] # 'crates/boj/*'\n");
    checkout.judge_new(&[BOJ_1000]).success();
    assert!(checkout.contents("Cargo.toml").contains("['crates/gridkit',\n    \"crates/boj/*\"]"));
}

#[test]
fn a_taken_name_is_refused_with_one_that_is_free() {
    let checkout = checkout();
    checkout.judge_new(&[BOJ_1000]).success();
    let twin = "https://codeup.kr/problem.php?id=1000";
    checkout.refuses_new(&[twin], "taken by crates/boj/p1000");
    checkout.refuses_new(&[twin], "`--name codeup1000`");
    checkout.judge_new(&[twin, "--name", "codeup1000"]).success().stdout(contains("--lang c"));
    checkout.refuses_new(&["jungol.co.kr/problem/1000"], "`--name jungol1000`");
    checkout.refuses_new(&[twin, "--name", "codeup1000"], "`--name codeup1000-2`");

    checkout.write("judge-data/My_Cases/1.in", "");
    checkout.refuses_new(&[twin, "--name", "my-cases"], "taken by judge-data/My_Cases");
    let libc = "\n[[package]]\nname = \"libc\"\nversion = \"0.2.0\"\nsource = \"registry\"\n";
    checkout.write("Cargo.lock", checkout.contents("Cargo.lock") + libc);
    for name in ["libc", "gridkit", "judge_data"] {
        checkout.refuses_new(&[twin, "--name", name], "taken by the package");
    }
}

#[test]
fn a_bare_number_is_of_boj_and_a_problem_that_we_have_is_pointed_to() {
    let checkout = checkout();
    checkout.judge_new(&["1000"]).success().stdout(contains("model: see judge-data/README.md"));
    assert_eq!(checkout.written_facts("p1000").link, BOJ_1000);
    for word in ["1000", "boj.kr/1000"] {
        checkout.refuses_new(&[word], "already here as p1000, in crates/boj/p1000");
    }
    Scratch::new().judge("new 7576").code(2).stderr(contains("judge show p7576"));
}

#[test]
fn the_index_keeps_each_set_in_study_order() {
    let checkout = checkout();
    for (name, more) in
        [("p1", ""), ("p2", "set = 'a'\norder = 10"), ("p3", "set = 'a'\norder = 9")]
    {
        checkout.facts(name, more).write(&format!("crates/boj/{name}/src/main.rs"), "");
    }
    checkout.judge_new(&["--index"]).success();
    let index = checkout.contents(INDEX);
    let places =
        ["### BOJ: a", "[p3]", "[p2]", "### BOJ\n", "[p1]"].map(|it| index.find(it).unwrap());
    assert!(places.is_sorted(), "{index}");
}

#[test]
fn a_name_that_would_not_work_everywhere_is_refused() {
    let checkout = checkout();
    for name in ["../up", "a/b", "a b", "a\"b", "Maze", "미로", "_a", "a.b", &"a".repeat(61)] {
        checkout.refuses_new(&[BOJ_1000, "--name", name], "expected a name of at most 60");
    }
    for name in ["con", "com1", "lpt9", "deps", "build", "std", "proc-macro"] {
        checkout.refuses_new(&[BOJ_1000, "--name", name], "reserves the name");
    }
}

#[test]
fn an_address_without_a_known_problem_needs_a_name() {
    let checkout = checkout();
    for url in [
        "https://example.com/problem/1",
        "https://notacmicpc.net/problem/1",
        "https://www.acmicpc.net/step/1",
        "https://codeup.kr/problemsetsol.php?id=1",
        "https://atcoder.jp/contests/abc300/tasks/..",
        "https://codeforces.com/contest/4",
    ] {
        checkout.refuses_new(&[url], "name it with `--name NAME`");
    }
    for url in ["10x", "", "file:///a.b", "javascript:alert(1)"] {
        checkout.refuses_new(&[url, "--name", "a"], "expected a web address");
    }
}

#[test]
fn wrong_usage_is_explained() {
    let checkout = checkout();
    checkout.refuses_new(&[], "expected one problem's address");
    checkout.refuses_new(&[BOJ_1000, "--listen"], "expected one problem's address");
    checkout.refuses_new(&[BOJ_1000, "--port", "1"], "`--port` needs `--listen`");
    checkout.refuses_new(&["--listen", "--port", "65536"], "a port from 0 to 65535");
    fs::remove_file(checkout.path("Cargo.toml")).unwrap();
    checkout.refuses_new(&[BOJ_1000], "not in a gridkit checkout");
}

#[test]
fn a_failure_in_the_last_step_undoes_the_others() {
    let checkout = checkout();
    checkout.write("Cargo.toml", b"\xFF");
    checkout.refuses_new(&[BOJ_1000], "cannot read Cargo.toml");
    checkout.write("Cargo.toml", "[workspace]\nmembers = ['crates/gridkit'");
    checkout.refuses_new(&[BOJ_1000], "Cargo.toml:2: expected `,` or `]`, found nothing");
}

#[test]
fn a_second_change_does_not_start_during_the_first() {
    let checkout = checkout();
    fs::create_dir(checkout.path(".judge-new")).unwrap();
    checkout.refuses_new(&[BOJ_1000], "another `judge new` is at work");
}

#[test]
fn a_broken_facts_file_holds_up_only_the_index() {
    let checkout = checkout();
    checkout.judge_new(&[BOJ_1000]).success();
    checkout.write("judge-data/p1000/problem.toml", "title_en = A+B");
    checkout.judge_new(&["boj.kr/1001"]).success().stderr(contains("problem.toml:1"));
    checkout.refuses_new(&["--index"], "problem.toml:1");
}

#[test]
fn files_with_crlf_keep_it() {
    let checkout = checkout();
    let files = ["Cargo.toml", INDEX];
    for file in files {
        checkout.write(file, checkout.contents(file).replace('\n', "\r\n"));
    }
    checkout.judge_new(&[BOJ_1000]).success();
    for text in files.map(|file| checkout.contents(file)) {
        assert!(text.contains("p1000") || text.contains("boj/*"));
        assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    }
}
