//! What a second build of a C or C++ program finds: with warnings, and with checks as it runs.

use judge_data::CaseData;
use tool::parallel_map;

use super::Line;
use crate::error::Result;
use crate::find::Site;
use crate::program::{Program, SourceFile, C, CPP};
use crate::run::Runner;
use crate::supervisor::Call;

const MAX_OUTPUT: u64 = 16 << 20;

/// What a line does that the language does not allow.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// An index outside an array of `length`. `element` is what was asked for, such as `a[16]`.
    Index {
        index: String,
        length: String,
        element: Option<String>,
    },
    /// An access outside a block of memory or a container.
    Outside,
    NullPointer,
    /// The first, last or top item of an empty container.
    Empty,
    /// Memory that has been freed, or has moved.
    Stale,
    NoReturn,
    /// This calculation does not fit in this type.
    Overflow {
        calculation: String,
        kind: String,
    },
    DividesByZero,
    /// The compiler's words, when no run has shown anything.
    Warning(String),
}

#[derive(Debug, Clone)]
pub struct Finding {
    pub line: Line,
    pub fault: Fault,
    /// The case on which it happened.
    pub case: Option<String>,
}

pub struct Checked {
    /// `None` where the compiler lacks the checks, as MinGW does.
    program: Option<Runner>,
    /// The sure ones, in the order of their lines.
    warnings: Vec<(Line, String)>,
}

impl Checked {
    pub fn suits(file: SourceFile) -> bool {
        [&C, &CPP].contains(&file.language)
    }

    pub fn build(file: SourceFile, site: Site) -> Result<Self> {
        let sure = |messages: &str, marker: &str, source: &[u8]| {
            let warnings = messages.lines().filter(|it| is_sure(it, *file.language == CPP));
            Vec::from_iter(warnings.filter_map(|warning| {
                let line = Line::at_start_of(warning.strip_prefix(marker)?, source)?;
                Some((line, warning.split_once("warning: ")?.1.to_owned()))
            }))
        };
        Ok(match Program::checked(file, site)? {
            Ok(program) => {
                let origin = &program.origin;
                let marker = origin.frames.as_ref().map_or("", |frames| &frames.marker);
                let warnings = sure(&origin.warnings, marker, &origin.source);
                Self { program: Some(Runner::new(program)), warnings }
            }
            Err(error) => {
                let warnings =
                    sure(&error.messages, &format!("{}:", file.path.display()), &error.source);
                Self { program: None, warnings }
            }
        })
    }

    /// The fault that shows on the first of `cases` that shows any.
    pub fn run(&self, cases: &[(&str, CaseData)]) -> Result<Option<Finding>> {
        let Some(program) = &self.program else { return Ok(None) };
        let findings = parallel_map(cases, |(name, data)| {
            let stderr =
                program.run(Call { input: &data.input, ..Call::default() }, MAX_OUTPUT)?.stderr;
            let found = self.read(&stderr, program);
            Ok(found.map(|(line, fault)| Finding { line, fault, case: Some(name.to_string()) }))
        });
        findings.into_iter().find_map(Result::transpose).transpose()
    }

    pub fn first_warning(&self) -> Option<Finding> {
        let (line, words) = self.warnings.first()?.clone();
        Some(Finding { line, fault: Fault::Warning(words), case: None })
    }

    /// What the checks have said in `stderr`, if it is one of the faults that we can put in words.
    fn read(&self, stderr: &str, program: &Runner) -> Option<(Line, Fault)> {
        let origin = &program.origin;
        if let Some((place, what)) =
            stderr.lines().find_map(|it| it.split_once(": runtime error: "))
        {
            let line = Line::innermost(place, origin)?;
            let column = place.rsplit(':').next()?.parse().ok()?;
            let fault = undefined(what, &line.text, column)?;
            // The check names the function's first line, and the warning its end.
            let is_its_end = |(end, words): &&(Line, String)| {
                fault == Fault::NoReturn
                    && end.number >= line.number
                    && words.contains("-Wreturn-type")
            };
            return Some((
                self.warnings.iter().find(is_its_end).map_or(line.clone(), |it| it.0.clone()),
                fault,
            ));
        }
        let (before, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
        let kind = report.split_whitespace().next()?;
        let fault = match kind {
            "heap-use-after-free" | "stack-use-after-scope" | "stack-use-after-return" => {
                Fault::Stale
            }
            "ABRT" if before.contains("empty()' failed") => Fault::Empty,
            "ABRT" if before.contains("size()' failed") || before.contains("out_of_range") => {
                Fault::Outside
            }
            "SEGV" if report.contains("zero page") => Fault::NullPointer,
            _ if kind == "SEGV" || kind.contains("buffer-") => Fault::Outside,
            _ => return None,
        };
        // After the first blank line come other places, such as where the memory was allocated.
        Some((Line::innermost(report.split("\n\n").next()?, origin)?, fault))
    }
}

/// Whether a compiler's `warning` shows a fault. C need not return a value that nobody uses, and
/// printing one kind of integer as another mostly works.
fn is_sure(warning: &str, is_cpp: bool) -> bool {
    let is_format = warning.ends_with("[-Wformat=]") || warning.ends_with("[-Wformat]");
    warning.ends_with("[-Wuninitialized]")
        || warning.ends_with("[-Wreturn-type]") && is_cpp
        || is_format && ["double", "int*", "int *"].iter().any(|kind| warning.contains(kind))
}

/// The fault behind `what`, a message of the undefined-behaviour checks about `column` of `line`.
fn undefined(what: &str, line: &str, column: usize) -> Option<Fault> {
    let between = |start, end| Some(what.split_once(start)?.1.split_once(end)?.0.to_owned());
    if what.contains("out of bounds for type") {
        let (index, length) = (between("index ", " ")?, between("[", "]")?);
        let element = array_before(line, column).map(|array| format!("{array}[{index}]"));
        Some(Fault::Index { index, length, element })
    } else if what.starts_with("signed integer overflow") {
        Some(Fault::Overflow {
            calculation: between(": ", " cannot")?,
            kind: between("type '", "'")?,
        })
    } else if what.contains("without returning a value") {
        Some(Fault::NoReturn)
    } else if what.contains("null pointer") {
        Some(Fault::NullPointer)
    } else {
        what.starts_with("division by zero").then_some(Fault::DividesByZero)
    }
}

/// What is indexed by the brackets that close at `column`, from 1, as gcc points to them.
fn array_before(line: &str, column: usize) -> Option<&str> {
    let code = line.get(..column).filter(|code| code.ends_with(']'))?;
    let (mut depth, mut opening, mut start) = (0, None, code.len());
    for (at, c) in code.char_indices().rev() {
        depth += i32::from(c == ']') - i32::from(c == '[');
        if c == '[' && depth == 0 {
            opening.get_or_insert(at);
        } else if depth == 0 && !(c.is_alphanumeric() || c == '_' || c == '.') {
            break;
        }
        start = at;
    }
    code.get(start..opening?)
        .filter(|array| array.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

#[cfg(test)]
mod tests {
    use super::array_before;

    #[test]
    fn the_array_is_named_with_its_earlier_indices() {
        let line = "if (a[r + dr[d]][c] > (*p)[2]) x = 1;";
        let arrays = [15, 16, 19, 29, 20].map(|column| array_before(line, column));
        assert_eq!(arrays, [Some("dr"), Some("a"), Some("a[r + dr[d]]"), None, None]);
    }
}
