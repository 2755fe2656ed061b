//! What `test`, `stress` and `run` do alike once a program has failed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use crate::error::{Context, Result};
use crate::explain;
use crate::find::{Entry, Site};
use crate::program::{has_pypy, CompileError, SourceFile, PYTHON};
use crate::report::advice;
use crate::run::Runner;
use crate::verdict::Judgement;

pub fn advise_on_compile_error(error: &CompileError) {
    advice::stumble(explain::in_compile_error(&error.0));
}

/// Names the usual stumble that `judgements` show, if any.
pub fn advise<'a>(program: &Runner, judgements: impl IntoIterator<Item = &'a Judgement>) {
    let failures = Vec::from_iter(judgements.into_iter().filter(|it| it.verdict.is_failure()));
    advice::stumble(explain::in_failures(program, &failures));
}

/// Whether the site would take `file` as PyPy too. CodeUp has only CPython.
pub fn may_use_pypy(entry: &Entry, file: Option<SourceFile>) -> bool {
    entry.site != Site::CodeUp && file.is_some_and(|file| *file.language == PYTHON)
}

/// Like [`advise`], for a command that does not try PyPy itself.
pub fn advise_on_one(program: &Runner, judged: &Judgement, may_use_pypy: bool) {
    advise(program, [judged]);
    if may_use_pypy && judged.verdict.is_time_out() {
        advice::pypy_may_pass(has_pypy());
    }
}

/// Saves `input` in a file that outlives this run. It is named after its contents, so repeats do
/// not pile up.
pub fn keep(problem: &str, input: &[u8]) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (problem, input).hash(&mut hasher);
    let path = env::temp_dir().join(format!("gridkit-{:08x}.in", hasher.finish() as u32));
    if !fs::read(&path).is_ok_and(|kept| kept == input) {
        let written = fs::File::create_new(&path).and_then(|mut file| file.write_all(input));
        written.context(format!("cannot write {}", path.display()))?;
    }
    Ok(path)
}
