//! What a build has learnt about a program, which may bear on a verdict.

/// Where a program comes from.
#[derive(Debug, Default, Clone)]
pub struct Origin {
    /// The compiler or interpreter, with its version.
    pub toolchain: Option<String>,
    /// Empty for a crate or an executable.
    pub source: Vec<u8>,
    /// How its stack traces name a line of the source.
    pub frames: Option<Frames>,
    /// What the compiler said, though it took the program.
    pub warnings: String,
    pub remarks: Vec<Remark>,
    /// Whether it uses C's `long`, where that has only 32 bits.
    pub has_short_long: bool,
    /// The static arrays, which the site counts whether they are touched or not.
    pub declared_kb: u64,
    /// What the virtual machine takes here beyond what it takes on the site.
    pub surplus_kb: u64,
    /// Whether it has the site's large heap, in which garbage lingers.
    pub keeps_garbage: bool,
}

/// The frames of a stack trace that are in the user's file.
#[derive(Debug, Clone)]
pub struct Frames {
    /// What stands before the number of the line.
    pub marker: String,
    pub innermost_last: bool,
}

/// What must be minded in submitting a program, however right its answers are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remark {
    Package,
    /// Its main or public class has this name.
    NotMain(String),
    NewerThanJava11,
    /// It compiles only as C++ of this year.
    Standard(u8),
    /// It uses a name from a header that it does not include.
    LacksHeader,
    CallsSystem,
}

/// The code of those lines of a C or C++ `source` that are neither comments nor under an `#if`.
pub fn unconditional_lines(source: &str) -> impl Iterator<Item = &str> {
    let (mut conditions, mut in_comment) = (0_usize, false);
    source.lines().map(str::trim_start).filter_map(move |line| {
        conditions += usize::from(line.starts_with("#if"));
        conditions = conditions.saturating_sub(usize::from(line.starts_with("#endif")));
        let is_code = conditions == 0 && !in_comment;
        let code = line.split("//").next().unwrap_or(line);
        in_comment = match (code.rfind("/*"), line.rfind("*/")) {
            (None, None) => in_comment,
            (opens, closes) => opens > closes,
        };
        code.split("/*").next().filter(|_| is_code)
    })
}
