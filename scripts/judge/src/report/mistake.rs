//! The mistake behind a program's wrong answers.

use tool::Color;

use super::{command_line, paint, quoted, translated};
use crate::explain::Diagnosis;

/// The sentence that names the mistakes, and the command that shows the first at work.
pub fn named(diagnosis: &Diagnosis) -> String {
    let Diagnosis { model, mistakes, compared, answered, case } = diagnosis;
    let english = Vec::from_iter(mistakes.iter().map(|mistake| mistake.english()));
    let korean = Vec::from_iter(mistakes.iter().map(|mistake| mistake.korean()));
    let (english, korean) = (english.join(", or one that "), korean.join(". 또는, "));
    let (cases, cases_ko) = if compared == answered {
        (format!("all {compared} cases"), format!("케이스 {compared}개 모두"))
    } else {
        (format!("all {compared} cases compared"), format!("비교한 케이스 {compared}개 모두"))
    };
    let sentence = translated(
        format!("Your answers match those of a program that {english} ({cases})."),
        format!("{cases_ko}에서 다음 실수를 한 프로그램과 답이 같습니다: {korean}."),
    );
    let mut text = paint(Color::Bold, sentence) + "\n";
    if model.has_replay() {
        let (name, mistake) = (model.name(), mistakes[0].name());
        let input = case.path().map_or(quoted(case.name()), quoted);
        let replay = format!("replay {name} {input} --mistake {mistake} -o {name}.html");
        text +=
            &format!("{} {}\n", translated("Watch it:", "이 실수 보기:"), command_line(&replay));
    }
    text
}
