//! Java, whose file must be named after its public class, whatever the user has called it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::compile::{missing, output};
use super::{Site, Step, Stop};
use crate::cases::read_file;

/// What the virtual machine needs beside its heap.
pub const OVERHEAD_MB: u64 = 64;
/// The virtual machine refuses a larger stack.
const MAX_STACK_MB: u64 = 1024;

pub(super) fn compile(site: &Site, file: &Path) -> Step<Vec<OsString>> {
    // Comments in a legacy encoding are common, and harmless.
    let text = String::from_utf8_lossy(&read_file(file)?).into_owned();
    let outline = Outline::of(&text);
    let name = format!("{}.java", outline.public.unwrap_or("Main"));
    site.write(&name, &text)?;
    let classes = site.folder.path();
    let arguments = ["-encoding", "UTF-8", "-cp", ".", "-d", ".", &name];
    if let Err(refusal) = output(Command::new("javac").args(arguments).current_dir(classes)) {
        // Without a JDK, macOS has a `javac` that only fails.
        output(Command::new("javac").arg("-version")).map_err(|_| missing("javac"))?;
        return Err(refusal);
    }
    let main = outline.main.ok_or_else(|| {
        Stop::Refused(format!("{}: expected a class with a `main` method", file.display()))
    })?;

    let heap_mb = site.limits.memory_mb.saturating_sub(OVERHEAD_MB).max(16);
    let mut command = Vec::from(
        [
            "java",
            "-XX:+UseSerialGC", // Parallel collectors would run up the CPU time.
            "-XX:-UsePerfData", // A killed machine would leave a file behind.
            "-XX:+IgnoreUnrecognizedVMOptions", // Java 8 lacks the next.
            "-XX:StackReservedPages=0", // They make a stack overflow take gigabytes.
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-DONLINE_JUDGE=true",
            "-Xms16m",
            &format!("-Xmx{heap_mb}m"),
            &format!("-Xss{}m", heap_mb.min(MAX_STACK_MB)),
            "-cp",
        ]
        .map(OsString::from),
    );
    command.extend([classes.into(), (outline.package + main).into()]);
    Ok(command)
}

/// The names that are needed to compile and start a source file.
#[derive(Default)]
struct Outline<'a> {
    /// Empty, or ending in a dot.
    package: String,
    public: Option<&'a str>,
    /// The top-level class that has a `main` method; the public one, if several do.
    main: Option<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let mut outline = Self::default();
        let (mut depth, mut public, mut class) = (0, false, None);
        for start in 0..tokens.len() {
            match (depth, &tokens[start..]) {
                (_, ["{", ..]) => depth += 1,
                (_, ["}", ..]) => depth -= 1,
                (0, ["package", rest @ ..]) => {
                    outline.package.extend(rest.iter().copied().take_while(|&token| token != ";"));
                    outline.package.push('.');
                }
                (0, ["public", ..]) => public = true,
                (0, ["class" | "enum" | "interface" | "record", name, ..])
                    if name.starts_with(is_name_part) =>
                {
                    class = Some(*name);
                    if std::mem::take(&mut public) {
                        outline.public = class;
                    }
                }
                (1, ["void", "main", "(", ..])
                    if outline.main.is_none() || class == outline.public =>
                {
                    outline.main = class;
                }
                _ => {}
            }
        }
        outline
    }
}

/// The words and punctuation of `text`, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| text.starts_with(open)) {
            text = after(&text[open.len()..], close, first != '/');
            continue;
        }
        let word = text.find(|c| !is_name_part(c)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        text = rest;
    }
    tokens
}

/// What follows the first `close` in `text`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}
