//! C and C++. Whichever compiler is installed, it should take what the online judge's gcc takes.

use std::ffi::{c_long, OsStr};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::build::{Build, Step, Stop};
use super::toolchain::{ask, locate, search_path, Tool};
use crate::error::Result;
use crate::locale::translated;
use crate::platform::{self, C_COMPILER_ADVICE};
use crate::site::Site;

/// How C and C++ differ.
struct Dialect {
    /// The variable in which a user may name the compiler.
    variable: &'static str,
    gcc: &'static str,
    clang: &'static str,
    /// The name under which the source is compiled. MinGW can open only an ASCII one.
    copy: &'static str,
    /// What static linking needs.
    archives: &'static [&'static str],
}

const C: Dialect =
    Dialect { variable: "CC", gcc: "gcc", clang: "clang", copy: "judged.c", archives: &["libm.a"] };
const CPP: Dialect = Dialect {
    variable: "CXX",
    gcc: "g++",
    clang: "clang++",
    copy: "judged.cpp",
    archives: &["libm.a", "libstdc++.a"],
};

/// What gcc 10 only warns of in C, and gcc 14 and clang 16 refuse.
const FORGIVEN_IN_C: &str =
    "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types";
/// More of that kind. A gcc that does not know one of these names would stop at it.
const FORGIVEN_BY_GCC_14: &str = "return-mismatch declaration-missing-parameter-type";
const FORGIVEN_BY_CLANG: &str =
    "incompatible-function-pointer-types return-type c++11-narrowing register";

/// Parts of the messages, with the lines that they quote, that a C++20 program gets as C++17.
const SIGNS_OF_CPP20: &str = "++20|++2a|<=>|concept|requires|consteval|constinit|constexpr|\
    no match|operator==|operator!=|lambda|designat|ranges|views|span|numbers|format|contains|\
    _with|erase|ssize|midpoint|lerp|popcount|countl_|countr_|bit_|_bit|rotl|rotr|cmp_|shift_|\
    to_array|identity|remove_cvref|bind_front|source_location";

const SHORT_LONG: &str = "`long` has 32 bits on Windows and 64 on the online judges, so this \
    program may be right there; `long long` has 64 on both";
const SHORT_LONG_KO: &str =
    "`long`은 Windows에서 32비트, 온라인 저지에서 64비트라서 거기서는 맞을 수도 \
    있습니다. `long long`은 어디서나 64비트입니다";

pub fn build_c(build: &mut Build) -> Step<Command> {
    let compiler = Compiler::prepare(build, &C)?;
    let newer = if compiler.is_gcc_14_or_later() { FORGIVEN_BY_GCC_14 } else { "" };
    let flags = forgiving(FORGIVEN_IN_C).chain(forgiving(newer));
    compiler.compile(build, flags.chain(["-std=gnu11".to_owned()]))
}

pub fn build_cpp(build: &mut Build) -> Step<Command> {
    let compiler = Compiler::prepare(build, &CPP)?;
    build.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
    let compile = |standard| compiler.compile(build, [standard, "-idirafter", "include"]);
    // Neither standard takes all the programs that the other does.
    match compile("-std=gnu++17") {
        Err(Stop::Refused(first)) if SIGNS_OF_CPP20.split('|').any(|it| first.contains(it)) => {
            compile("-std=gnu++20").map_err(|stop| match stop {
                Stop::Refused(_) => Stop::Refused(first),
                failure => failure,
            })
        }
        result => result,
    }
}

struct Compiler {
    tool: Tool,
    /// Those that follow its name in CC or CXX.
    arguments: Vec<String>,
    dialect: &'static Dialect,
    links_statically: bool,
    /// Where the source's own headers are, if it has any.
    headers: Option<PathBuf>,
}

impl Compiler {
    /// Finds a compiler, and copies the source for it.
    fn prepare(build: &mut Build, dialect: &'static Dialect) -> Result<Self> {
        let (tool, arguments) = dialect.find()?;
        let name = if is_clang(&tool) { dialect.clang } else { dialect.gcc };
        build.origin.toolchain = Some(tool.label(name));

        let source = build.source()?;
        build.write(dialect.copy, &source)?;
        let text = String::from_utf8_lossy(&source);
        if size_of::<c_long>() < 8 && uses_plain_long(&text) {
            build.origin.wrong_answer_hint = Some(translated(SHORT_LONG, SHORT_LONG_KO));
        }
        let has_headers = text.lines().any(|line| line.contains("include") && line.contains('"'));
        let headers = has_headers.then(|| build.home()).transpose()?;

        let is_installed = |archive| {
            let answer = ask(&tool.path, &[&format!("-print-file-name={archive}")]);
            answer.is_ok_and(|path| Path::new(path.trim()).is_absolute())
        };
        let links_statically = dialect.archives.iter().all(is_installed);
        Ok(Self { tool, arguments, dialect, links_statically, headers })
    }

    fn is_gcc_14_or_later(&self) -> bool {
        let major = self.tool.version().split('.').next().and_then(|it| it.parse::<u32>().ok());
        !is_clang(&self.tool) && major >= Some(14)
    }

    fn compile(
        &self,
        build: &Build,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Step<Command> {
        let mut command = self.tool.command();
        command.args(&self.arguments).args(flags).args(["-O2", "-pipe", "-DONLINE_JUDGE"]);
        command.args((build.site == Site::Boj).then_some("-DBOJ"));
        command.args(forgiving(if is_clang(&self.tool) { FORGIVEN_BY_CLANG } else { "" }));
        command.args(self.links_statically.then_some("-static"));
        command.args(platform::stack_link_option(build.limits.memory_bytes(), false));
        if let Some(folder) = &self.headers {
            command.arg("-iquote").arg(folder);
        }
        command.args([self.dialect.copy, "-lm"]).args(Build::output_option());
        build.compile_copy(&mut command, self.dialect.copy)?;
        Ok(build.executable())
    }
}

impl Dialect {
    /// The compiler, and the arguments that the user has given it.
    fn find(&self) -> Result<(Tool, Vec<String>)> {
        let chosen = env::var(self.variable).unwrap_or_default();
        let words: Vec<String> = match locate(&chosen) {
            Some(_) => vec![chosen], // A path may have spaces in it.
            None => chosen.split_whitespace().map(str::to_owned).collect(),
        };
        if let [name, arguments @ ..] = &words[..] {
            let question = Vec::from_iter(arguments.iter().map(|it| &**it).chain(["--version"]));
            let advice = format!("it is named in {}", self.variable);
            return Ok((Tool::find(&[name], &question, &advice)?, arguments.to_vec()));
        }
        let find = |names: &[&str]| Tool::find(names, &["--version"], C_COMPILER_ADVICE);
        let usual = find(&[self.gcc, self.clang])?;
        // On macOS, `gcc` is clang, and Homebrew's real one is called `gcc-15`.
        let real = is_clang(&usual).then(|| self.newest_numbered_gcc()).flatten();
        Ok((real.and_then(|name| find(&[&name]).ok()).unwrap_or(usual), Vec::new()))
    }

    fn newest_numbered_gcc(&self) -> Option<String> {
        let prefix = format!("{}-", self.gcc);
        let files = search_path().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let number = |name: &OsStr| name.to_str()?.strip_prefix(&prefix)?.parse::<u32>().ok();
        let newest = files.filter_map(|file| number(&file.file_name())).max()?;
        Some(format!("{prefix}{newest}"))
    }
}

fn is_clang(tool: &Tool) -> bool {
    tool.answer.contains("clang")
}

fn forgiving(warnings: &str) -> impl Iterator<Item = String> + '_ {
    warnings.split_whitespace().map(|warning| format!("-Wno-error={warning}"))
}

/// Whether `long` stands anywhere but in `long long` and `long double`.
fn uses_plain_long(source: &str) -> bool {
    let words = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let mut types = words.chunk_by(|&a, &b| a == "long" && matches!(b, "long" | "double"));
    types.any(|words| words == ["long"])
}

#[cfg(test)]
mod tests {
    use super::uses_plain_long;

    #[test]
    fn only_a_plain_long_is_short_on_windows() {
        assert!(uses_plain_long("long long a; unsigned long b;"));
        assert!(uses_plain_long("vector<long> v;"));
        assert!(!uses_plain_long("long  long a; long double b; int longest, too_long;"));
    }
}
