//! What a search is doing, and what it has found.

use std::path::Path;

use tool::Progress;

use super::verdicts::code;
use super::{counted, in_full, print, printable, translated};
use crate::error::Result;
use crate::problem::Problem;
use crate::run::Runner;
use crate::search::{Counterexample, Effort, Place, Stage};

/// A line that follows a search on a terminal, until it is dropped.
pub fn meter() -> impl Fn(Stage) + Sync {
    let line = Progress::new("", 0);
    move |stage| {
        line.show(&match stage {
            Stage::Searching(tried) => {
                format!("{} {tried}", translated("searching", "반례 찾는 중"))
            }
            Stage::Shrinking(bytes) => {
                translated(format!("shrinking {bytes} bytes"), format!("줄이는 중 {bytes}바이트"))
            }
        });
    }
}

/// What `stress` prints of `found`. `seed` is given if any input was drawn.
pub fn counterexample(
    problem: &dyn Problem,
    program: &Runner,
    found: &Counterexample,
    seed: Option<u64>,
) -> Result<()> {
    let (judged, name) = (&found.judged, &problem.entry().name);
    let head = translated(format!("on {name}"), format!("({name})"));
    let reason = in_full(judged, program, problem, translated("see below", "전체는 아래 파일에"));
    let mut text = format!("{} {head}: {reason}\n{}", code(&judged.verdict, 0), history(found));
    text.extend(seed.map(|seed| {
        translated(
            format!("Seed: {seed} (--seed {seed} repeats this search)\n"),
            format!("시드: {seed} (--seed {seed} 옵션으로 같은 탐색을 반복합니다)\n"),
        )
    }));
    print(text)
}

/// Where `found` comes from, and how far it can be trusted.
pub fn history(found: &Counterexample) -> String {
    let (first, last) = (found.first_bytes, found.judged.data.input.len());
    let mut text = match &found.place {
        Place::Case(name) => {
            let name = printable(name);
            translated(format!("Found in case {name}"), format!("케이스 {name}에서 찾았습니다"))
        }
        Place::Drawn(number) => translated(
            format!("Found in random input {number}"),
            format!("{number}번째 무작위 입력에서 찾았습니다"),
        ),
    };
    if last < first {
        text += &translated(
            format!(", and shrunk from {first} to {last} bytes"),
            format!(". {first}바이트를 {last}바이트로 줄였습니다"),
        );
    }
    if found.out_of_time {
        text += translated(
            "; a larger --seconds may shrink it more",
            ". --seconds를 늘리면 더 줄어들 수 있습니다",
        );
    }
    text += ".\n";
    if found.passed_again {
        text += translated(
            "The failure did not repeat when this input was run again. The program may be near a \
             limit,\nor depend on chance or on uninitialised memory.\n",
            "같은 입력으로 다시 실행하니 통과했습니다. 제한에 가깝거나, 난수나 초기화하지 않은 메모리에 \
             좌우되는 프로그램일 수 있습니다.\n",
        );
    }
    text
}

pub fn saved(path: &Path) -> String {
    let file = path.display();
    translated(format!("The input is saved in {file}\n"), format!("입력을 저장한 곳: {file}\n"))
}

pub fn nothing_found(Effort { cases, drawn }: Effort, seed: u64) -> Result<()> {
    let (fixed, generated) = (counted(cases, "case"), counted(drawn, "generated input"));
    print(match drawn {
        0 => translated(
            format!("No counterexample in {fixed}; no input was generated.\n"),
            format!("케이스 {cases}개에서 반례를 찾지 못했습니다. 새로 만든 입력은 없습니다.\n"),
        ),
        _ => translated(
            format!("No counterexample in {fixed} and {generated} (seed {seed}).\n"),
            format!("케이스 {cases}개와 무작위 입력 {drawn}개에서 반례를 찾지 못했습니다 (시드 {seed}).\n"),
        ),
    })
}
