//! BOJ 4949: 균형잡힌 세상.

use crate::model::*;

const SIGNS: &str = " ()[]abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

mistakes! {
    TRIMS_SPACES "trims leading spaces, and so stops at a line of spaces and a full stop"
        "앞의 공백을 지워서, 공백과 온점만 있는 줄에서 입력을 끝낸다",
    COUNTS_EACH_KIND "counts each kind of bracket on its own, which accepts ([)]"
        "괄호를 종류별로 따로 세어서 ([)]를 균형 잡힌 것으로 본다",
    MIXES_KINDS "lets any closing bracket match any opening one" "괄호의 종류를 구별하지 않는다",
    MISSES_OPEN_ONES "does not notice brackets left open" "닫히지 않고 남은 괄호를 확인하지 않는다",
    SKIPS_STRAY_CLOSER "ignores a closing bracket that meets an empty stack"
        "스택이 비었을 때 나온 닫는 괄호를 무시한다",
}

pub struct Sentences(Vec<String>);

impl Model for Sentences {
    const KIND: Option<Kind> = Some(Kind::TEXT);
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = &[slips::KEEPS_STATE];
    const TRACED: bool = true;

    fn input(form: &mut Form) -> Result<Self> {
        let sentences = form.list_until("lines", unstated(1..=2000), ".", |form, _| {
            form.line().text("a line", 1..=99, SIGNS, &[EndsWith(".")])
        });
        sentences.map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let goes_on = |line: &&String| !(run.makes(TRIMS_SPACES) && line.trim().is_empty());
        let (mut open, mut answers) = (Vec::new(), Vec::new());
        tell(run, &open, |step| say!(step, "the start", "시작"))?;
        for (number, line) in (1..).zip(self.0.iter().take_while(goes_on)) {
            run.reset(&mut open);
            let mut closes_all = true;
            for (place, sign) in (1..).zip(line.chars()) {
                match sign {
                    '(' | '[' => open.push(sign),
                    ')' => closes_all = close('(', &mut open, run),
                    ']' => closes_all = close('[', &mut open, run),
                    _ => continue,
                }
                let fault = if closes_all {
                    Words("", "")
                } else {
                    Words(" does not match", " 짝이 틀림")
                };
                tell(run, &open, |step| {
                    say!(
                        step,
                        "line {number}, character {place}: {sign}{fault}",
                        "{number}번째 줄 {place}번째 글자: {sign}{fault:#}"
                    );
                })?;
                if !closes_all {
                    break;
                }
            }
            let is_balanced = closes_all && (open.is_empty() || run.makes(MISSES_OPEN_ONES));
            let answer = if is_balanced { "yes" } else { "no" };
            tell(run, &open, |step| {
                say!(step, "line {number}: {answer}", "{number}번째 줄: {answer}")
            })?;
            answers.push(answer);
        }
        Ok(lines(answers))
    }
}

fn tell(run: &Run, open: &[char], caption: impl Fn(&mut Step)) -> Result<()> {
    run.tell(|step| {
        caption(step);
        step.list("stack, from the bottom", "스택 (아래부터)", open);
    })
}

/// Whether the last of the `open` brackets is `partner`. It is taken off.
fn close(partner: char, open: &mut Vec<char>, run: &Run) -> bool {
    if run.makes(COUNTS_EACH_KIND) {
        return open.iter().rposition(|&sign| sign == partner).map(|at| open.remove(at)).is_some();
    }
    let fits = |last| last == partner || run.makes(MIXES_KINDS);
    open.pop().map_or(run.makes(SKIPS_STRAY_CLOSER), fits)
}
