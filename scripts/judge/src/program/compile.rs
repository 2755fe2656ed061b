//! The build steps for Rust, C, C++ and Python. Each returns the command that runs the program.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use super::{Site, Step, Stop, Submission};
use crate::cases::read_file;
use crate::error::{Context, Error};
use crate::platform;

const C_COMPILERS: &[&str] = &["gcc", "clang"];
const CPP_COMPILERS: &[&str] = &["g++", "clang++"];
/// How HUSTOJ, which CodeUp resembles, compiles C.
const HUSTOJ_FLAGS: &[&str] = &["-std=c99", "-fno-asm", "-Wall", "-O2", "--static"];

/// Prints where the interpreter really is: launchers and shims take longer than most programs.
const PYTHON_LOCATION: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8'))";
const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn rust(site: &Site, file: &Path) -> Step<Vec<OsString>> {
    match rustc(site, &site.readable(file)?) {
        Err(Stop::Refused(message)) if message.contains("`gridkit`") => {
            submission(site, file, Submission::Rust)
        }
        result => result,
    }
}

pub fn submission(site: &Site, main: &Path, form: Submission) -> Step<Vec<OsString>> {
    if form == Submission::C && (OS, ARCH) != ("linux", "x86_64") {
        return Err(Error::Failed("a C submission runs only on x86-64 Linux".into()).into());
    }
    let bundle = inline::bundle(main, inline::library_for(main).as_deref());
    let bundle = bundle.map_err(|error| Stop::Refused(error.to_string()))?;
    if form == Submission::Rust {
        return rustc(site, &site.write("Main.rs", bundle.text)?);
    }
    let text = inline::c::translate(&bundle.text, &String::from_utf8_lossy(&read_file(main)?));
    let source = site.write("Main.c", text.map_err(|error| Stop::Refused(error.to_string()))?)?;
    let mut command = Command::new(find(&["gcc"])?);
    site.link(command.args(HUSTOJ_FLAGS).arg(source).arg("-lm"))
}

fn rustc(site: &Site, source: &Path) -> Step<Vec<OsString>> {
    let mut command = Command::new("rustc");
    command.args(["--edition", "2021", "-O", "--crate-name", "main"]).arg(source);
    let stack = platform::stack_link_option(site.limits.memory_bytes(), true);
    site.link(command.args(stack.map(|option| format!("-Clink-arg={option}"))))
}

pub fn c(site: &Site, file: &Path) -> Step<Vec<OsString>> {
    c_family(site, file, find(C_COMPILERS)?, ["-xc", "-std=gnu11"], &["libc.a"])
}

pub fn cpp(site: &Site, file: &Path) -> Step<Vec<OsString>> {
    let compiler = find(CPP_COMPILERS)?;
    let build = |std| c_family(site, file, compiler, ["-xc++", std], &["libc.a", "libstdc++.a"]);
    // Neither standard takes all the programs that the other does.
    build("-std=gnu++17").or_else(|refusal| build("-std=gnu++20").map_err(|_| refusal))
}

/// Links statically, as the judges do, if the compiler has those `archives`.
fn c_family(
    site: &Site,
    file: &Path,
    compiler: &str,
    dialect: [&str; 2],
    archives: &[&str],
) -> Step<Vec<OsString>> {
    let installed = |archive| {
        let answer = output(Command::new(compiler).arg(format!("-print-file-name={archive}")));
        answer.is_ok_and(|path| Path::new(path.trim()).is_absolute())
    };
    let mut command = Command::new(compiler);
    command.args(dialect).args(["-O2", "-DONLINE_JUDGE"]);
    command.args(archives.iter().all(installed).then_some("-static"));
    command.args(platform::stack_link_option(site.limits.memory_bytes(), false));
    site.link(command.arg(site.readable(file)?).arg("-lm"))
}

pub fn python(site: &Site, file: &Path) -> Step<Vec<OsString>> {
    let locate = |name: &&str| output(Command::new(name).args(["-I", "-c", PYTHON_LOCATION])).ok();
    let python = platform::PYTHONS.iter().find_map(locate);
    let python = python.ok_or_else(|| missing(platform::PYTHONS[0]))?;
    let source = site.readable(file)?;
    output(
        Command::new(&python).args(["-I", "-X", "utf8", "-c", PYTHON_SYNTAX_CHECK]).arg(&source),
    )?;
    // `-B` keeps __pycache__ out of the user's folder.
    // -E: a PYTHONUNBUFFERED in the environment would make a right program several times slower.
    Ok(vec![python.into(), "-BE".into(), "-X".into(), "utf8".into(), source.into()])
}

pub fn executable(_: &Site, file: &Path) -> Step<Vec<OsString>> {
    Ok(vec![path::absolute(file).context(file.display())?.into()])
}

impl Site {
    pub(super) fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> Step<PathBuf> {
        let file = self.folder.path().join(name);
        fs::write(&file, text).context(format!("cannot write {}", file.display()))?;
        Ok(file)
    }

    /// The absolute path of `file`, or of a UTF-8 copy if it is UTF-16, which no compiler reads.
    fn readable(&self, file: &Path) -> Step<PathBuf> {
        match fs::read(file).context(format!("cannot read {}", file.display()))?[..] {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                self.write(file.file_name().unwrap_or_default(), read_file(file)?)
            }
            _ => Ok(path::absolute(file).context(file.display())?),
        }
    }

    /// Runs a compiler, telling it where the executable goes.
    fn link(&self, compiler: &mut Command) -> Step<Vec<OsString>> {
        let executable = self.folder.path().join(format!("main{EXE_SUFFIX}"));
        output(compiler.arg("-o").arg(&executable))?;
        Ok(vec![executable.into()])
    }
}

/// The first of `names` that is installed.
fn find(names: &[&'static str]) -> Step<&'static str> {
    let works = |name: &&str| output(Command::new(name).arg("--version")).is_ok();
    names.iter().copied().find(works).ok_or_else(|| missing(names[0]))
}

/// What a build tool prints. If it fails, it has refused the program.
pub(super) fn output(command: &mut Command) -> Step<String> {
    let result = match command.stdin(Stdio::null()).output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(missing(command.get_program()));
        }
        result => result.context(format!("cannot start {}", command.get_program().display()))?,
    };
    if result.status.success() {
        Ok(String::from_utf8_lossy(&result.stdout).into_owned())
    } else {
        Err(Stop::Refused(String::from_utf8_lossy(&result.stderr).into_owned()))
    }
}

pub(super) fn missing(tool: impl AsRef<OsStr>) -> Stop {
    let tool = tool.as_ref().display();
    Stop::Failed(Error::Failed(format!("`{tool}` was not found; install it, or add it to PATH")))
}
