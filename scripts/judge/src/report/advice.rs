//! One line on what to do about a failure.

use std::collections::BTreeSet;
use std::path::Path;

use super::{note, translated};
use crate::cases::read_file;
use crate::program::{CompileError, Language, Origin};
use crate::run::Limit;
use crate::stumble::{self, Stumble};
use crate::verdict::{Judgement, Verdict};

/// Names the stumble behind a compile error, if it is a usual one.
pub fn on_compile_error(error: &CompileError) {
    stumble::in_compile_error(&error.0).map(sentence).into_iter().for_each(note);
}

/// Names the stumble of the program in `file`, and where the online judge may not agree with these
/// verdicts for a reason in the build.
pub fn on_verdicts<'a>(
    file: Option<&Path>,
    origin: &Origin,
    judgements: impl IntoIterator<Item = &'a Judgement>,
) {
    let failures = Vec::from_iter(judgements.into_iter().filter(|it| it.verdict.is_failure()));
    let source = file.filter(|file| !failures.is_empty() && Language::by_extension(file).is_some());
    let source = source.and_then(|file| read_file(file).ok()).unwrap_or_default();
    let stumble = stumble::in_failures(&String::from_utf8_lossy(&source), &failures);
    stumble.map(sentence).into_iter().for_each(note);

    let hint = |judged: &&Judgement| match judged.verdict {
        Verdict::Exceeded(Limit::CpuTime) => origin.time_out_hint,
        Verdict::WrongAnswer(_) => origin.wrong_answer_hint,
        _ => None,
    };
    BTreeSet::from_iter(failures.iter().filter_map(hint)).into_iter().for_each(note);
}

fn sentence(stumble: Stumble) -> String {
    let (english, korean) = match stumble {
        Stumble::ReadsAFile => (
            "the program opens a file such as input.txt, but a judge gives the input on standard \
             input; remove that line",
            "input.txt 같은 파일을 열고 있습니다. 입력은 표준 입력으로 주어지니 그 줄을 지우세요",
        ),
        Stumble::Prompt => (
            "the prompt in input(\"...\") is printed, and counts as output; call input() without it",
            "input(\"...\")의 안내 문구도 출력으로 채점됩니다. 문구 없이 input()만 쓰세요",
        ),
        Stumble::RecursionLimit => (
            "Python's recursion limit (1,000 calls by default) was reached; raise it with \
             sys.setrecursionlimit(10**6), or look for a recursion that never ends",
            "파이썬의 재귀 깊이 제한(기본 1,000)을 넘었습니다. sys.setrecursionlimit(10**6)으로 \
             늘리거나, 끝나지 않는 재귀가 있는지 확인하세요",
        ),
        Stumble::LegacyEncoding => (
            "the output is in a legacy encoding such as CP949; save the source file as UTF-8",
            "출력이 CP949 같은 옛 인코딩입니다. 소스 파일을 UTF-8로 저장하세요",
        ),
        Stumble::Overflow => (
            "the answer looks like a 32-bit overflow; use a 64-bit type (long long in C and C++, \
             long in Java)",
            "32비트 정수 오버플로로 보입니다. 64비트 자료형(C와 C++는 long long, Java는 long)을 \
             쓰세요",
        ),
        Stumble::MicrosoftOnly(name) => {
            let usual = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
            return translated(
                format!("{name} exists only in Visual Studio; use {usual}"),
                format!("{name} 함수는 Visual Studio에만 있습니다. {usual} 함수를 쓰세요"),
            );
        }
    };
    translated(english, korean).to_owned()
}
