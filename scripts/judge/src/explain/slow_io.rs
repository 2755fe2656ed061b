//! Whether reading or printing is what takes the time: the same program is tried with quick ones.

use std::time::Duration;

use judge_data::CaseData;

use crate::error::Result;
use crate::problem::{Problem, Terms};
use crate::program::{Program, SourceFile, CPP, JAVA, NODE, PYPY, PYTHON};
use crate::run::Runner;
use crate::verdict::{judge, Verdict};

/// Less than this, read and printed together, takes no language long.
const MUCH_BYTES: usize = 200 << 10;

const QUICK_PYTHON: &str =
    "import sys as judge_sys; input = lambda: judge_sys.stdin.readline().rstrip('\\n')\n";
const QUICK_CPP: &str = "#include <iostream>
static bool judge_quick = (std::ios::sync_with_stdio(false), std::cin.tie(nullptr), true);\n";
const QUICK_NODE: &str = "{ const lines = []; console.log = (...it) => lines.push(it.join(' '));
process.on('exit', () => require('fs').writeFileSync(1, lines.join('\\n') + '\\n')); }\n";
/// A class of the file hides the one of `java.util.*`.
const QUICK_JAVA: &str = r#"
class JudgeQuick {
    static final java.io.PrintStream out = new java.io.PrintStream(
        new java.io.BufferedOutputStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), 1 << 16));
    static { Runtime.getRuntime().addShutdownHook(new Thread(out::flush)); }
}
class Scanner {
    final java.io.BufferedReader lines;
    java.util.StringTokenizer words = new java.util.StringTokenizer("");
    Scanner(java.io.InputStream in) { lines = new java.io.BufferedReader(new java.io.InputStreamReader(in)); }
    String next() {
        try {
            while (!words.hasMoreTokens()) words = new java.util.StringTokenizer(lines.readLine());
        } catch (java.io.IOException error) { throw new IllegalStateException(error); }
        return words.nextToken();
    }
    int nextInt() { return Integer.parseInt(next()); }
    long nextLong() { return Long.parseLong(next()); }
    void close() {}
}"#;

/// The change that was enough.
#[derive(Clone, Copy)]
pub enum Remedy {
    Readline,
    UntiedStreams,
    BufferedJava,
    OneLog,
}

pub struct SlowIo {
    pub remedy: Remedy,
    /// What the case took after it.
    pub time: Duration,
}

/// `None` unless the change lets `program` pass `data` with time to spare.
pub fn find(
    program: &Runner,
    file: SourceFile,
    terms: Terms,
    problem: &dyn Problem,
    data: &CaseData,
) -> Result<Option<SlowIo>> {
    let bytes = data.input.len() + data.expected.as_ref().map_or(0, Vec::len);
    let source = String::from_utf8_lossy(&program.origin.source);
    let Some((remedy, name, text)) = quickened(file, &source).filter(|_| bytes >= MUCH_BYTES)
    else {
        return Ok(None);
    };
    let Ok(quick) = Program::from_text(name, file.language, text.as_bytes(), terms)? else {
        return Ok(None);
    };
    let quick = Runner::new(quick).with_time(program.limits.time * 2 / 3);
    let judged = judge(&quick, problem, data.clone())?;
    Ok((judged.verdict == Verdict::Accepted)
        .then_some(SlowIo { remedy, time: judged.outcome.usage.cpu }))
}

/// The remedy for `source`, if it has the slow ways, with a name and the text for the new file.
fn quickened(file: SourceFile, source: &str) -> Option<(Remedy, &'static str, String)> {
    let has = |part| source.contains(part);
    if [&PYTHON, &PYPY].contains(&file.language) && has("input()") && !has("stdin.readline") {
        Some((Remedy::Readline, "quick.py", format!("{QUICK_PYTHON}{source}")))
    } else if *file.language == CPP
        && (has("endl") || has("cin") && !(has("sync_with") && has(".tie(")))
    {
        let source = source.replace("std::endl", "endl").replace("endl", "'\\n'");
        Some((Remedy::UntiedStreams, "quick.cpp", format!("{QUICK_CPP}{source}")))
    } else if *file.language == JAVA && (has("Scanner") || has("System.out.print")) {
        let source = source.replace("import java.util.Scanner;", "");
        Some((
            Remedy::BufferedJava,
            "Quick.java",
            source.replace("System.out.", "JudgeQuick.out.") + QUICK_JAVA,
        ))
    } else {
        (*file.language == NODE)
            .then(|| (Remedy::OneLog, "quick.js", format!("{QUICK_NODE}{source}")))
    }
}
