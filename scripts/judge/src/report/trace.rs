//! A run's steps as text. The state is left plain, so that it can be compared with other output.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use judge_data::{Ending, Part, Step};
use tool::Color;

use super::steps::outcome;
use super::{command_line, paint, translated};

/// So many lines that differ are shown of each part of the state.
const MOST_LINES: usize = 10;

/// Each step with its caption and state, and a blank line after it.
pub fn steps(steps: &[(usize, Step)], parting: Option<usize>) -> String {
    let mut text = String::new();
    for (number, step) in steps {
        let name = translated(format!("step {number}"), format!("{number}단계"));
        text += &paint(Color::Bold, format!("{name}: {}", caption(step)));
        if parting == Some(*number) {
            let flag = translated("  <- the first that differs", "  <- 처음 달라지는 단계");
            text += &paint(Color::Red, flag);
        }
        text += &format!("\n{}\n", state(&step.state));
    }
    text
}

/// Each part, after its name.
fn state(parts: &[Part]) -> String {
    parts.iter().map(|part| format!("{}:{}\n", name(part), part.text)).collect()
}

/// The run's output, and the `right` one if this run makes a mistake.
pub fn ending(ending: &Ending, right: Option<&str>) -> String {
    let labelled = |label: &str, output: &str| {
        let output = output.trim_end();
        format!("{label}:{}{output}\n", if output.contains('\n') { '\n' } else { ' ' })
    };
    labelled(translated("output", "출력"), outcome(ending))
        + &right.map_or(String::new(), |it| labelled(translated("right output", "정답"), it))
}

/// What differs in a step. A run that has ended before it has none.
pub fn difference(right: Option<Step>, wrong: Option<Step>) -> String {
    let ended = translated("it has already ended", "이미 끝남");
    let captions = [&right, &wrong].map(|step| step.as_ref().map_or(ended, caption));
    let mut text = if captions[0] == captions[1] { String::new() } else { both(captions) };
    let (Some(right), Some(wrong)) = (right, wrong) else { return text };
    let only_wrong = wrong.state.iter().filter(|part| text_of(&right, part).is_none());
    for part in right.state.iter().chain(only_wrong) {
        let [right, wrong] = [&right, &wrong].map(|step| text_of(step, part).unwrap_or_default());
        text += &part_difference(name(part), right, wrong);
    }
    if text.is_empty() {
        text += translated(
            "It shows only in the picture of `replay`.\n",
            "이 차이는 `replay`의 그림에서만 보입니다.\n",
        );
    }
    text
}

/// What `step` has under the name of `part`.
fn text_of<'a>(step: &'a Step, part: &Part) -> Option<&'a str> {
    step.state.iter().find(|other| other.name == part.name).map(|other| &*other.text)
}

/// The note after a trace that grew too long.
pub fn cut_short(words: &str, rest: RangeInclusive<usize>) -> String {
    let command = command_line(&format!("trace {words} --steps {}..{}", rest.start(), rest.end()));
    translated(
        format!("the trace is long, and stops here; for the rest, run: {command}"),
        format!("너무 길어 여기서 멈춥니다. 이어서 보기: {command}"),
    )
}

fn part_difference(name: &str, right: &str, wrong: &str) -> String {
    if right == wrong {
        return String::new();
    }
    if !right.contains('\n') && !wrong.contains('\n') {
        return format!("{name}:\n{}", both([right.trim_start(), wrong.trim_start()]));
    }
    let [right, wrong] = [right, wrong].map(|text| Vec::from_iter(text.lines().skip(1)));
    let found: Vec<String> = if right.len() == wrong.len() {
        let rows = (1..).zip(right.into_iter().zip(wrong)).filter(|(_, rows)| rows.0 != rows.1);
        let place = |line| translated(format!("line {line}"), format!("{line}번째 줄"));
        rows.map(|(line, rows)| format!("{name}, {}:\n{}", place(line), both(rows.into())))
            .collect()
    } else {
        // One item more would shift all that follow.
        let [in_right, in_wrong] = [&right, &wrong].map(HashSet::<&&str>::from_iter);
        let missing = right.iter().filter(|row| !in_wrong.contains(row)).map(|row| one(0, row));
        let extra = wrong.iter().filter(|row| !in_right.contains(row)).map(|row| one(1, row));
        let (right, wrong) = (right.len(), wrong.len());
        let heading = translated(
            format!("{name}, {wrong} instead of {right}:\n"),
            format!("{name}, {right}개가 아닌 {wrong}개:\n"),
        );
        [heading].into_iter().chain(missing).chain(extra).collect()
    };
    let more = if found.len() > MOST_LINES { "  ...\n" } else { "" };
    found[..found.len().min(MOST_LINES)].concat() + more
}

fn both(lines: [&str; 2]) -> String {
    one(0, lines[0]) + &one(1, lines[1])
}

/// A line of the right run, which is run 0, or of the other.
fn one(run: usize, line: &str) -> String {
    let line = if line.is_empty() { translated("(nothing)", "(없음)") } else { line };
    format!("  {}: {line}\n", translated(["right", "wrong"], ["정답", "실수"])[run])
}

fn caption(step: &Step) -> &str {
    translated(&step.english, &step.korean)
}

fn name(part: &Part) -> &'static str {
    translated(part.name.0, part.name.1)
}
