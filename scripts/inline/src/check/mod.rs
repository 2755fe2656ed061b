//! The compile check.

mod message;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use tool::TempDir;

use crate::error::{Error, Result};
use crate::tokens::{quoted_len, string_value, Token};
use message::Origins;

/// A macro or a constant can keep the compiler busy for ever.
const TIME_LIMIT: Duration = Duration::from_secs(60);

const FILE_NAME: &str = "gridkit_submission.rs";

/// The judge's flags, without making code.
const FLAGS: [&str; 5] =
    ["-O", "--emit=metadata", "--crate-type=bin", "--crate-name=Main", "--error-format=json"];

/// Has unused code reported whatever the source says about these lints.
pub const FIND_UNUSED: &[&str] = &["--force-warn=dead_code", "--force-warn=unused_imports"];

/// A file, and what the compiler said of it. Tokens are given by [`Token::id`].
pub struct Checked {
    pub text: String,
    /// The names of unused items and the ends of unused imports.
    pub unused: Vec<usize>,
    /// Where the errors are.
    pub broken: Vec<usize>,
    /// The errors, at their places in the user's files.
    pub error: Option<Error>,
}

/// Has rustc check `tokens`, with `flags` beside the judge's.
///
/// # Errors
/// It could not be run. Errors in the code are part of the result.
pub fn check(tokens: &[Token], edition: &str, flags: &[&str]) -> Result<Checked> {
    let (mut text, mut ends) = (String::new(), Vec::new());
    for token in tokens {
        text.extend([&*token.lead, &*token.text]);
        ends.push(text.len());
    }
    let token_to = |end: usize| &tokens[ends.partition_point(|&it| it < end).min(tokens.len() - 1)];
    let (status, output) = run_rustc(&text, &[&["--edition", edition], flags].concat())?;

    let origins = Origins::of(tokens);
    let (mut unused, mut broken, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for diagnostic in output.lines().filter_map(Diagnostic::parse) {
        let Diagnostic { message, code, is_error, spans, rendered } = diagnostic;
        if is_error && !message.starts_with("aborting due to") {
            broken.extend(spans.iter().filter_map(|span| token_to(span.end).id));
            let main = spans.iter().find(|span| span.is_primary).or(spans.first());
            let place = &main.map_or(&tokens[0], |span| token_to(span.start + 1)).place;
            let headline = headline(&message, &code, &rendered);
            errors.push(format!("{place}: {headline}{}", origins.details(&rendered)));
        } else if matches!(&*code, "dead_code" | "unused_imports") {
            let flagged = spans.iter().filter(|span| span.is_primary);
            unused.extend(flagged.filter_map(|span| token_to(span.end).id));
        }
    }
    if !status.success() && errors.is_empty() {
        let reason = output.lines().find(|line| !line.is_empty() && !line.starts_with('{'));
        errors.push(format!(
            "{}: rustc failed ({status}): {}",
            tokens[0].place,
            reason.unwrap_or("no message")
        ));
    }
    let error = (!status.success()).then(|| Error::new(errors.join("\n\n")));
    Ok(Checked { text, unused, broken, error })
}

fn headline(message: &str, code: &str, rendered: &str) -> String {
    let lacks_crate = code == "E0463" || rendered.contains("unlinked crate");
    let hint = match code {
        _ if lacks_crate => "; only gridkit and std can be inlined",
        "E0583" => "; the file of a module that a macro declares cannot be inlined",
        _ => "",
    };
    let code = if code.starts_with('E') { format!(" [{code}]") } else { String::new() };
    format!("{message}{code}{hint}")
}

fn run_rustc(source: &str, flags: &[&str]) -> Result<(ExitStatus, String)> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let run = || -> io::Result<_> {
        let dir = TempDir::new("check")?;
        let (file, log) = (dir.path().join(FILE_NAME), dir.path().join("log"));
        fs::write(&file, source)?;
        let mut command = Command::new(&rustc);
        command.args(FLAGS).args(flags).arg("--out-dir").arg(dir.path()).arg(file);
        let mut no_folder = OsString::from("--remap-path-prefix=");
        no_folder.extend([dir.path().as_os_str(), "=".as_ref()]);
        command.arg(no_folder);
        // The judge does not build with Cargo, so `env!` must not find Cargo's variables here.
        let names = env::vars_os().map(|(name, _)| name);
        for name in names
            .filter(|name| name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME")
        {
            command.env_remove(name);
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        let status = wait(command.spawn()?)?;
        Ok((status, String::from_utf8_lossy(&fs::read(log)?).into_owned()))
    };
    run().map_err(|error| {
        let hint = if error.kind() == io::ErrorKind::NotFound {
            "; install Rust from https://rustup.rs"
        } else {
            ""
        };
        Error::new(format!(
            "cannot check the result with {}: {error}{hint}",
            Path::new(&rustc).display()
        ))
    })
}

fn wait(mut child: Child) -> io::Result<ExitStatus> {
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::other(format!("it was still busy after {} s", TIME_LIMIT.as_secs())))
}

/// One line of `--error-format=json`. A quote inside a JSON string is escaped, so searching for a
/// key is enough to find it.
struct Diagnostic {
    message: String,
    code: String,
    is_error: bool,
    /// Those in our file.
    spans: Vec<Span>,
    /// The whole message, as a terminal would show it.
    rendered: String,
}

struct Span {
    start: usize,
    end: usize,
    is_primary: bool,
}

impl Diagnostic {
    fn parse(line: &str) -> Option<Self> {
        let (own, _) = line.split_once("\"children\":")?;
        let pieces = own.split("{\"file_name\"").skip(1);
        let ours: Vec<_> = pieces
            .filter(|span| string(span, "").is_some_and(|it| it.ends_with(FILE_NAME)))
            .collect();
        let is_primary =
            |span: &str| value(span, "\"is_primary\"").is_some_and(|it| it.starts_with("true"));
        let span = |span: &&str| {
            let (start, end) = (number(span, "\"byte_start\"")?, number(span, "\"byte_end\"")?);
            Some(Span { start, end, is_primary: is_primary(span) })
        };
        Some(Self {
            message: string(own, "\"message\"")?,
            code: string(own, "{\"code\"").unwrap_or_default(),
            is_error: string(own, "\"level\"")?.starts_with("error"),
            spans: ours.iter().filter_map(span).collect(),
            // Its notes come before it, each with a `null` under the same key.
            rendered: string(&line[line.rfind("\"rendered\":")?..], "\"rendered\"")?,
        })
    }
}

fn value<'a>(json: &'a str, key: &str) -> Option<&'a str> {
    Some(json.split_once(&format!("{key}:"))?.1)
}

fn number(json: &str, key: &str) -> Option<usize> {
    value(json, key)?.split(',').next()?.parse().ok()
}

fn string(json: &str, key: &str) -> Option<String> {
    let text = value(json, key).filter(|text| text.starts_with('"'))?;
    let literal = &text[..quoted_len(text)?];
    Some(string_value(literal).unwrap_or_else(|| literal.trim_matches('"').to_owned()))
}
