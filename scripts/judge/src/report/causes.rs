//! Why a program has failed, in plain words.

use std::path::Path;

use judge_data::{DynModel, Mistake};
use tool::Color;

use super::evidence::shortened;
use super::{command_line, counted, milliseconds, paint, printable, quoted, translated};
use crate::explain::{Causes, Diagnosis, Fault, Finding, Line, Remedy, SlowIo, Slowness};

/// What each exception usually means: its sign, in English, and in Korean.
const EXCEPTIONS: [(&str, &str, &str); 15] = [
    (
        "empty sequence",
        "it asks for the greatest or least of nothing",
        "빈 리스트에서 최댓값이나 최솟값을 찾습니다",
    ),
    (
        "IndexError: pop from",
        "it takes an item from an empty list or queue",
        "빈 리스트나 큐에서 값을 꺼냅니다",
    ),
    ("IndexError", "an index is out of range", "인덱스가 범위를 벗어납니다"),
    ("IndexOutOfBounds", "an index is out of range", "인덱스가 범위를 벗어납니다"),
    ("KeyError", "the key is not there", "없는 키를 찾습니다"),
    ("ZeroDivisionError", "it divides by zero", "0으로 나눕니다"),
    ("/ by zero", "it divides by zero", "0으로 나눕니다"),
    (
        "invalid literal for int",
        "the text is not one whole number",
        "정수 하나가 아닌 문자열을 정수로 바꿉니다",
    ),
    (
        "NumberFormatException",
        "the text is not a number of that type",
        "그 자료형의 수가 아닌 문자열을 수로 바꿉니다",
    ),
    (
        "values to unpack",
        "there are more or fewer values than names",
        "값의 개수가 변수의 개수와 다릅니다",
    ),
    ("EOFError", "it reads past the end of the input", "입력이 끝났는데 더 읽습니다"),
    ("NoSuchElementException", "it takes a value where none is left", "남은 값이 없는데 꺼냅니다"),
    ("NullPointerException", "it uses a value that is null", "null인 값을 씁니다"),
    ("of undefined", "it uses a value that is undefined", "undefined인 값을 씁니다"),
    ("RecursionError", "the recursion is too deep", "재귀가 너무 깊습니다"),
];

/// Where a program has crashed with `reason`.
pub fn crash(line: &Line, reason: &str) -> String {
    let known = EXCEPTIONS.iter().find(|(sign, ..)| reason.contains(sign));
    let (number, what) = (line.number, known.map_or(reason, |it| translated(it.1, it.2)));
    let sentence = translated(
        format!("It crashes at line {number}: {what}."),
        format!("{number}번째 줄에서 멈춥니다: {what}."),
    );
    headline(&sentence) + &quote(line)
}

/// All of `causes`. `has_passed` tells that they were found in a program that was accepted.
pub fn sentences(causes: &Causes, has_passed: bool) -> String {
    let mut text = String::new();
    text.extend(causes.finding.as_ref().map(|it| finding(it, has_passed)));
    text.extend(causes.slowness.as_ref().map(slowness));
    if causes.has_extra_output {
        text += &headline(translated(
            "The right answer is there, among extra output. Remove the other prints, or send them to standard error.",
            "정답은 출력했지만 다른 출력이 섞여 있습니다. 나머지 출력을 지우거나 표준 에러로 보내세요.",
        ));
    }
    text.extend(causes.diagnosis.as_ref().map(mistakes));
    text
}

/// The commands that show the steps on `input`, a case's name or a file.
pub fn steps(model: &DynModel, input: &Path, diagnosis: Option<&Diagnosis>) -> String {
    let mistake = diagnosis.map(|it| format!(" --mistake {}", it.candidates[0][0].name()));
    let target = format!("{} {}", model.name(), quoted(input));
    let mut text = String::new();
    if model.has_replay() {
        let replay = format!("replay {target}{}", mistake.unwrap_or_default());
        text +=
            &format!("{} {}\n", translated("Watch it:", "그림으로 보기:"), command_line(&replay));
    }
    if model.has_trace() {
        let label = translated("The right state after each step:", "단계마다 올바른 상태 보기:");
        text += &format!("{label} {}\n", command_line(&format!("trace {target}")));
    }
    text
}

fn finding(Finding { line, fault, case }: &Finding, has_passed: bool) -> String {
    let (english, korean) = match fault {
        Fault::Index { index, length, element } => {
            let [english, korean] = match element {
                Some(element) => [format!("`{element}`"), format!("`{element}`에")],
                None => [format!("index {index}"), format!("인덱스 {index}에")],
            };
            (
                format!("uses {english}, outside an array of {length}"),
                format!("{korean} 접근합니다. 크기가 {length}인 배열의 밖입니다"),
            )
        }
        Fault::Overflow { calculation, kind } => (
            format!("computes {calculation}, which does not fit in `{kind}`"),
            format!("계산한 {calculation}의 값이 `{kind}`의 범위를 넘습니다"),
        ),
        Fault::Warning(words) => (format!("gets a warning: {words}"), format!("컴파일러가 경고합니다: {words}")),
        Fault::Outside => plain("reaches outside an array or a container", "배열이나 컨테이너의 범위 밖에 접근합니다"),
        Fault::NullPointer => plain("follows a null pointer", "널 포인터를 따라갑니다"),
        Fault::Empty => plain("takes an item from an empty container", "빈 컨테이너에서 값을 꺼냅니다"),
        Fault::Stale => plain("uses memory that has been freed or has moved", "이미 해제되었거나 옮겨진 메모리를 씁니다"),
        Fault::DividesByZero => plain("divides by zero", "0으로 나눕니다"),
        Fault::NoReturn => plain(
            "returns nothing from a function that must return a value; add a `return`, or make it `void`",
            "값을 반환해야 하는 함수가 `return` 없이 끝납니다. `return`을 넣거나 `void`로 바꾸세요",
        ),
    };
    let number = line.number;
    let mut sentence = match case {
        Some(case) => translated(
            format!("On case {case}, line {number} {english}."),
            format!("케이스 {case}: {number}번째 줄에서 {korean}."),
        ),
        None => translated(
            format!("The code at line {number} {english}."),
            format!("{number}번째 줄에서 {korean}."),
        ),
    };
    if has_passed {
        sentence.insert_str(
            0,
            translated(
                "Warning: it passed by luck, and may fail on the site. ",
                "경고: 운이 좋아 통과했을 뿐이고 사이트에서는 틀릴 수 있습니다. ",
            ),
        );
    }
    headline(&sentence) + &quote(line)
}

fn plain(english: &str, korean: &str) -> (String, String) {
    (english.to_owned(), korean.to_owned())
}

fn slowness(slowness: &Slowness) -> String {
    match slowness {
        Slowness::Hangs { waited, line, ends_on_others } => {
            let seconds = waited.as_secs_f64().round();
            let (or, or_ko) = match ends_on_others {
                true => ("", ""),
                false => (
                    ", or for slow work that every input needs",
                    "이나, 입력과 관계없이 오래 걸리는 계산",
                ),
            };
            let mut sentence = translated(
                format!("It hangs even on this small input (stopped after {seconds} s): look for a loop that never ends{or}."),
                format!("이렇게 작은 입력에서도 끝나지 않습니다({seconds}초 뒤에 중단). 끝나지 않는 반복문{or_ko}을 찾아보세요."),
            );
            sentence.extend(line.as_ref().map(|Line { number, .. }| {
                translated(
                    format!(" It spins at line {number}."),
                    format!(" {number}번째 줄을 돌고 있었습니다."),
                )
            }));
            headline(&sentence) + &line.as_ref().map(quote).unwrap_or_default()
        }
        &Slowness::Method { small_inputs } => headline(&translated(
            format!(
                "It is right on {} and too slow on large ones.",
                counted(small_inputs, "small input")
            ),
            format!("작은 입력 {small_inputs}개에서는 맞지만 큰 입력에서는 너무 느립니다."),
        )),
        Slowness::Io(SlowIo { remedy, time }) => {
            let (english, korean) = match remedy {
                Remedy::Readline => {
                    ("sys.stdin.readline for input()", "input() 대신 sys.stdin.readline을 쓰면")
                }
                Remedy::UntiedStreams => (
                    r"ios::sync_with_stdio(false), cin.tie(nullptr) and '\n' for endl",
                    r"ios::sync_with_stdio(false)와 cin.tie(nullptr)를 넣고 endl 대신 '\n'을 쓰면",
                ),
                Remedy::BufferedJava => (
                    "a BufferedReader for Scanner, and buffered output for System.out",
                    "Scanner 대신 BufferedReader를 쓰고 출력을 모아서 하면",
                ),
                Remedy::OneLog => {
                    ("one console.log of all the lines", "출력을 모아서 console.log를 한 번만 하면")
                }
            };
            let time = milliseconds(*time);
            headline(&translated(
                format!("Slow reading or printing is the cost: with {english}, this case passes in {time}."),
                format!("입출력이 느려서 시간 초과입니다. {korean} 이 케이스를 {time}에 통과합니다."),
            ))
        }
    }
}

fn mistakes(Diagnosis { candidates, in_another_order, inputs }: &Diagnosis) -> String {
    let list = |words: fn(&Mistake) -> &'static str, and: &str, or: &str| {
        let one = |both: &Vec<&Mistake>| Vec::from_iter(both.iter().map(|it| words(it))).join(and);
        Vec::from_iter(candidates.iter().map(one)).join(or)
    };
    let english = list(Mistake::english, ", and also ", ", or one that ");
    let korean = list(Mistake::korean, ". 그리고, ", ". 또는, ");
    let (but, but_ko) = match in_another_order {
        true => (", but for the order of neighbours", "이웃을 보는 순서만 빼면 "),
        false => ("", ""),
    };
    headline(&translated(
        format!("Your answers match those of a program that {english} (all {inputs} inputs tried{but})."),
        format!("입력 {inputs}개 모두에서 {but_ko}다음 실수를 한 프로그램과 답이 같습니다: {korean}."),
    ))
}

fn headline(sentence: &str) -> String {
    paint(Color::Bold, printable(sentence)) + "\n"
}

fn quote(Line { number, text }: &Line) -> String {
    format!("{} {}\n", paint(Color::Dim, format!("{number:5} |")), shortened(text.trim()))
}
