//! What the tests share.

use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::OnceLock;

use assert_cmd::assert::{Assert, OutputAssertExt};
use judge::json::Json;
use judge_data::Store;
use tool::{TempDir, Workspace};

/// The checkout under test.
pub fn workspace() -> Workspace {
    Workspace::containing(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Its data folders.
pub fn store() -> Store {
    Store::Folder(workspace().root().join("judge-data"))
}

/// The executable of each problem crate that compiles, by name.
///
/// They are built once, in the dev profile, so that overflow checks are on. `cargo test` does not
/// build them by itself, and only Cargo's own report is proof against a stale file.
pub fn solutions() -> &'static BTreeMap<String, PathBuf> {
    static BUILT: OnceLock<BTreeMap<String, PathBuf>> = OnceLock::new();
    BUILT.get_or_init(|| {
        let workspace = workspace();
        let output = Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--keep-going", "--message-format=json-render-diagnostics"])
            .args(workspace.problems().iter().map(|problem| format!("--package={}", problem.name)))
            .current_dir(workspace.root())
            .stderr(Stdio::inherit())
            .output()
            .unwrap();
        let artifact = |message: Json| {
            let name = message["target"]["name"].as_str()?;
            Some((name.to_owned(), PathBuf::from(message["executable"].as_str()?)))
        };
        json_lines(&output.stdout).into_iter().filter_map(artifact).collect()
    })
}

/// programs/puppet.rs, compiled once.
pub fn puppet() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        // Test runners that start a process for each test build it side by side.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let own = target.join(format!("puppet-{}{EXE_SUFFIX}", process::id()));
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/programs/puppet.rs");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-Copt-level=1"]).arg(source).arg("-o").arg(&own);
        rustc.assert().success();
        let shared = target.join(format!("puppet{EXE_SUFFIX}"));
        fs::rename(&own, &shared).map_or(own, |()| shared)
    })
}

/// Whether one of `programs` is installed. If none is, the test says so and skips.
pub fn installed(programs: &[&str]) -> bool {
    let works = |program: &&str| {
        let flag = if *program == "kotlinc" { "-version" } else { "--version" };
        let output = Command::new(program).arg(flag).output();
        output.is_ok_and(|output| output.status.success())
    };
    let found = programs.iter().any(works);
    if !found {
        assert!(env::var_os("GRIDKIT_REQUIRE_TOOLS").is_none(), "{} is missing", programs[0]);
        eprintln!("skipped: {} is missing", programs[0]);
    }
    found
}

/// A user's folder outside any checkout, with a space and Hangul in its path.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        let scratch = Self(TempDir::new("test 채점").unwrap());
        fs::create_dir(scratch.path("tmp")).unwrap();
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Writes STEM.in and STEM.out.
    pub fn case(&self, stem: &str, input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{stem}.in"), input).write(&format!("{stem}.out"), expected)
    }

    /// Makes this folder a checkout, whose gridkit has one function and which has no problems.
    pub fn make_checkout(&self) -> &Self {
        self.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['crates/site/*']")
            .write("crates/gridkit/Cargo.toml", manifest("gridkit"))
            .write("crates/gridkit/src/lib.rs", "pub fn answer() -> u32 {\n    42\n}\n")
    }

    /// Adds a crate to a checkout.
    pub fn solution(&self, name: &str, main: &str) -> &Self {
        let manifest = manifest(name) + "[dependencies]\ngridkit.path = '../../gridkit'\n";
        self.write(&format!("crates/site/{name}/Cargo.toml"), manifest)
            .write(&format!("crates/site/{name}/src/main.rs"), main)
    }

    /// Adds a facts file to a checkout, with `more` after the limits.
    pub fn facts(&self, name: &str, more: &str) -> &Self {
        let facts = format!("time_limit_ms = 1000\nmemory_limit_mb = 64\n{more}");
        self.write(&format!("judge-data/{name}/problem.toml"), facts)
    }

    /// The judge in this folder, with the words of `line`. Its temporary files go to `tmp`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("tmp"))));
        command.env("GRIDKIT_LANG", "en").env("XDG_CACHE_HOME", self.path("cache"));
        for name in
            ["CARGO_PKG_NAME", "CARGO_TARGET_DIR", "RUST_BACKTRACE", "CC", "CXX", "GRIDKIT_PACK"]
        {
            command.env_remove(name);
        }
        command
    }

    pub fn judge(&self, line: &str) -> Assert {
        self.command(line).assert()
    }

    /// Like [`Self::judge`], `--with` the puppet.
    pub fn judge_puppet(&self, line: &str) -> Assert {
        self.command(line).arg("--with").arg(puppet()).assert()
    }

    /// The names in the subfolder `name`, in order.
    pub fn listing(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn manifest(name: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n")
}

pub fn json_lines(output: &[u8]) -> Vec<Json> {
    std::str::from_utf8(output).unwrap().lines().map(|line| Json::parse(line).unwrap()).collect()
}

/// What `--json` printed, as `case=VERDICT case=VERDICT`.
pub fn verdicts(run: &Assert) -> String {
    let text = |value: &Json| value.as_str().unwrap_or("-").to_owned();
    let objects = json_lines(&run.get_output().stdout);
    let pairs =
        objects.iter().map(|object| text(&object["case"]) + "=" + &text(&object["verdict"]));
    pairs.collect::<Vec<_>>().join(" ")
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}
