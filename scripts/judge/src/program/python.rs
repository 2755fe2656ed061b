//! Python, on CPython or on PyPy.

use std::process::Command;

use super::build::{Build, Step, Stop};
use super::toolchain::{Tool, INSTALL_IT};
use crate::error::Error;
use crate::locale::translated;
use crate::platform;

/// Prints the interpreter's name and version, and where it really is: launchers and shims take
/// longer than most programs.
const WHO_ARE_YOU: &str = "import sys; it = sys.implementation; \
    version = '.'.join(map(str, it.version[:3])); \
    sys.stdout.buffer.write('\\n'.join([it.name, version, sys.executable]).encode('utf-8'))";
/// Decodes the file as the interpreter will: `compile` alone lets a comment in any encoding pass.
const SYNTAX_CHECK: &str = "import sys, importlib.util; sys.tracebacklimit = 0; \
    text = importlib.util.decode_source(open(sys.argv[1], 'rb').read()); \
    compile(text, sys.argv[1], 'exec')";

const TRY_PYPY: &str =
    "PyPy is often several times faster, and BOJ offers it; add --pypy to try it";
const TRY_PYPY_KO: &str =
    "PyPy가 몇 배 빠를 때가 많고 백준에서도 쓸 수 있습니다. --pypy를 붙여 보세요";

pub fn cpython(build: &mut Build) -> Step<Command> {
    build.origin.time_out_hint = Some(translated(TRY_PYPY, TRY_PYPY_KO));
    interpret(build, platform::PYTHONS)
}

pub fn pypy(build: &mut Build) -> Step<Command> {
    let mut command = interpret(build, &["pypy3", "pypy"])?;
    // By default this follows the size of the CPU's cache, and the peak memory with it.
    command.env("PYPY_GC_NURSERY", "4MB");
    Ok(command)
}

fn interpret(build: &mut Build, names: &[&str]) -> Step<Command> {
    let tool = Tool::find(names, &["-I", "-c", WHO_ARE_YOU], INSTALL_IT)?;
    let [.., name, version, python] = Vec::from_iter(tool.answer.lines())[..] else {
        return Err(Error::Failed(format!("{} is not Python 3", tool.path.display())).into());
    };
    let name = if name == "pypy" { "PyPy" } else { "CPython" };
    build.origin.toolchain = Some(format!("{name} {version}"));

    let file = build.readable_file()?;
    let mut check = Command::new(python);
    match build.compile(check.args(["-I", "-X", "utf8", "-c", SYNTAX_CHECK]).arg(&file)) {
        Err(Stop::Refused(messages)) => return Err(Stop::Refused(explained(build, messages)?)),
        result => result?,
    }

    let mut command = Command::new(python);
    // -B keeps __pycache__ out of the user's folder.
    // -E: a PYTHONUNBUFFERED in the environment would make a right program several times slower.
    command.args(["-BE", "-X", "utf8"]);
    // Elsewhere the size of the main thread's stack was fixed when Python was linked.
    if !cfg!(target_os = "linux") {
        command.arg(build.write("deep_stack.py", include_str!("deep_stack.py"))?);
    }
    command.arg(file);
    Ok(command)
}

/// Python's `messages`, unless they are about the encoding, of which they say little.
fn explained(build: &Build, messages: String) -> Step<String> {
    let source = build.source()?;
    Ok(match std::str::from_utf8(&source) {
        Err(error) if ["encoding", "decode"].iter().any(|sign| messages.contains(sign)) => {
            let line = source[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            let file = build.file.display();
            let advice = translated(
                "expected UTF-8, found another encoding; save the file as UTF-8",
                "UTF-8이 아닌 인코딩입니다. 파일을 UTF-8로 저장하세요",
            );
            format!("{file}:{line}: {advice}")
        }
        _ => messages,
    })
}
