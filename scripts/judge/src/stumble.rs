//! The usual stumbles of beginners, told from what a failing program did.
//!
//! A wrong hint is worse than none, so each needs a sign in the run, and not only in the source.

use crate::verdict::{Judgement, Verdict};

/// How each language says that a file is missing.
const NO_SUCH_FILE: [&str; 4] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];
/// Ways to open a file that fail without a word.
const OPENS_QUIETLY: [&str; 3] = ["freopen", "fopen", "ifstream"];
/// Functions that only Microsoft's C library has.
const MICROSOFT_ONLY: [&str; 4] = ["scanf_s", "gets_s", "strcpy_s", "printf_s"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stumble {
    ReadsAFile,
    Prompt,
    RecursionLimit,
    LegacyEncoding,
    Overflow,
    /// It calls this function.
    MicrosoftOnly(&'static str),
}

/// The stumble that a compiler's `messages` show.
pub fn in_compile_error(messages: &str) -> Option<Stumble> {
    // The quoted code may name the function beside an error of another kind.
    let is_missing = |name: &&str| {
        let complains = |line: &str| line.contains("decl") || line.contains("undefined");
        messages.lines().any(|line| line.contains(*name) && complains(line))
    };
    MICROSOFT_ONLY.into_iter().find(is_missing).map(Stumble::MicrosoftOnly)
}

/// The stumble behind the `failures` of the program with this `source`.
pub fn in_failures(source: &str, failures: &[&Judgement]) -> Option<Stumble> {
    let any = |sign: &dyn Fn(&Judgement) -> bool| failures.iter().any(|judged| sign(judged));
    let says =
        |words: &[&str]| any(&|it| words.iter().any(|word| it.outcome.stderr.contains(word)));
    let ignores_input = any(&|_| true)
        && failures.iter().all(|judged| judged.outcome.output == failures[0].outcome.output);
    if says(&NO_SUCH_FILE) || ignores_input && opens_a_text_file(source) {
        Some(Stumble::ReadsAFile)
    } else if says(&["RecursionError"]) {
        Some(Stumble::RecursionLimit)
    } else if prompts(source).any(|prompt| any(&|judged| prints_unasked(judged, prompt))) {
        Some(Stumble::Prompt)
    } else if any(&prints_legacy_text) {
        Some(Stumble::LegacyEncoding)
    } else {
        any(&overflows).then_some(Stumble::Overflow)
    }
}

/// Whether a line does so that is neither a comment nor under an `#if`.
fn opens_a_text_file(source: &str) -> bool {
    let mut conditions = 0_usize;
    source.lines().map(str::trim_start).any(|line| {
        conditions += usize::from(line.starts_with("#if"));
        conditions = conditions.saturating_sub(usize::from(line.starts_with("#endif")));
        let code = line.split("//").next().unwrap_or(line).split("/*").next().unwrap_or(line);
        conditions == 0
            && OPENS_QUIETLY.iter().any(|call| code.contains(call))
            && [".txt\"", ".in\""].iter().any(|name| code.contains(name))
            && !code.contains("stdout")
    })
}

/// The fixed start of the text in each `input("...")`.
fn prompts(source: &str) -> impl Iterator<Item = &str> {
    source.split("input(").skip(1).filter_map(|rest| {
        let text = rest.trim_start_matches([' ', 'f']).strip_prefix(['"', '\''])?;
        text.split(['"', '\'', '{', '\\']).next().map(str::trim).filter(|text| !text.is_empty())
    })
}

fn prints_unasked(judged: &Judgement, text: &str) -> bool {
    let holds = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(text);
    holds(&judged.outcome.output) && judged.data.expected.as_deref().is_some_and(|it| !holds(it))
}

/// The expected and the actual output of a wrong answer.
fn outputs(judged: &Judgement) -> Option<(&[u8], &[u8])> {
    let is_wrong = matches!(judged.verdict, Verdict::WrongAnswer(_));
    Some((judged.data.expected.as_deref().filter(|_| is_wrong)?, &judged.outcome.output))
}

/// Whether it prints as many letters beyond ASCII as expected, but in two bytes each.
fn prints_legacy_text(judged: &Judgement) -> bool {
    outputs(judged).is_some_and(|(expected, actual)| {
        let letters = String::from_utf8_lossy(expected).chars().filter(|c| !c.is_ascii()).count();
        let high_bytes = actual.iter().filter(|byte| !byte.is_ascii()).count();
        std::str::from_utf8(actual).is_err() && (letters + 1..=2 * letters).contains(&high_bytes)
    })
}

/// Whether the first wrong number is the right one cut to 32 bits.
fn overflows(judged: &Judgement) -> bool {
    let cut_short = |(expected, actual)| {
        let (expected, actual) =
            (String::from_utf8_lossy(expected), String::from_utf8_lossy(actual));
        let mut words = expected.split_whitespace().zip(actual.split_whitespace());
        let (want, got) = words.find(|(want, got)| want != got)?;
        let (want, got) = (want.parse::<i128>().ok()?, got.parse::<i128>().ok()?);
        // 0 is what many other mistakes print too.
        Some(
            i32::try_from(want).is_err()
                && got != want
                && got != 0
                && [(want as i32).into(), (want as u32).into()].contains(&got),
        )
    };
    outputs(judged).and_then(cut_short) == Some(true)
}
