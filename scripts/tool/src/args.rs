//! The command line.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// A command line that makes no sense. The tools exit with status 2 for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UsageError(pub String);

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// A command line, split into flags and operands.
///
/// ```
/// use tool::Args;
///
/// let args = Args::parse(["p7576", "--seed=7", "--json"], &["--json"], &["--seed", "-o"])?;
/// assert!(args.has("--json"));
/// assert_eq!(args.parsed::<u64>("--seed", "a whole number")?, Some(7));
/// assert_eq!(args.operands(), ["p7576"]);
/// # Ok::<(), tool::UsageError>(())
/// ```
#[derive(Debug, Default)]
pub struct Args {
    flags: Vec<(String, Option<OsString>)>,
    operands: Vec<OsString>,
}

impl Args {
    /// Splits `words`. `switches` stand alone, and `options` take a value, as `--name VALUE` or
    /// `--name=VALUE`. Everything after `--` is an operand.
    ///
    /// # Errors
    /// A flag is unknown or repeated, lacks its value, or has one that it does not take.
    pub fn parse(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        switches: &[&str],
        options: &[&str],
    ) -> Result<Self, UsageError> {
        let mut args = Self::default();
        let mut words = words.into_iter().map(Into::into);
        while let Some(word) = words.next() {
            let Some(flag) = word.to_str().filter(|word| is_flag(word)) else {
                args.operands.push(word);
                continue;
            };
            if flag == "--" {
                args.operands.extend(words);
                break;
            }
            let (name, mut value) = match flag.split_once('=') {
                Some((name, value)) => (name, Some(OsString::from(value))),
                None => (flag, None),
            };
            if options.contains(&name) {
                value = value.or_else(|| words.next().filter(|v| !is_flag(&v.to_string_lossy())));
                if value.as_ref().is_none_or(|value| value.is_empty()) {
                    return Err(UsageError(format!("`{name}` needs a value")));
                }
            } else if !switches.contains(&name) {
                return Err(unknown_flag(name, &[switches, options].concat()));
            } else if value.is_some() {
                return Err(UsageError(format!("`{name}` takes no value")));
            }
            if args.has(name) {
                return Err(UsageError(format!("`{name}` is given twice")));
            }
            args.flags.push((name.to_owned(), value));
        }
        Ok(args)
    }

    /// The words that are not flags, in order.
    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    /// Whether a switch or an option was given.
    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|(given, _)| given == name)
    }

    /// The value of an option.
    pub fn value(&self, name: &str) -> Option<&OsStr> {
        self.flags.iter().find(|(given, _)| given == name)?.1.as_deref()
    }

    /// The value of an option, as a path.
    pub fn path(&self, name: &str) -> Option<&Path> {
        self.value(name).map(Path::new)
    }

    /// The value of an option, as a `T`.
    ///
    /// # Errors
    /// The value is not a `T`. The message describes one as `expected`, such as "a whole number".
    pub fn parsed<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>, UsageError> {
        let Some(value) = self.value(name).map(OsStr::to_string_lossy) else { return Ok(None) };
        let invalid = |_| UsageError(format!("`{name}` expects {expected}, found `{value}`"));
        value.parse().map(Some).map_err(invalid)
    }
}

/// A lone `-` and a negative number are values.
fn is_flag(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
}

fn unknown_flag(name: &str, known: &[&str]) -> UsageError {
    UsageError(match known {
        [] => format!("unknown option `{name}`; this command takes none"),
        _ => format!("unknown option `{name}`; expected one of {}", known.join(", ")),
    })
}
