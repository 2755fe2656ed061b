//! The last words on one program: its verdicts counted, and what they rest on.

use super::overall::{counts, in_korean};
use super::problems::from_pack;
use super::verdicts::Verdicts;
use super::{counted, korean, megabytes, milliseconds, printable, translated};

/// An input of this size may show that a program is too slow.
const LARGE_BYTES: usize = 32 << 10;

pub fn summary(verdicts: &Verdicts) -> String {
    let Verdicts { cases, program, random_inputs, .. } = *verdicts;
    let (limits, toolchain) = (program.limits, program.origin.toolchain.as_deref());
    let judgements = || cases.iter().map(|(_, judged)| judged);
    let mut counts = counts(judgements().map(|judged| judged.verdict.code()));
    if random_inputs > 0 {
        let inputs = counted(random_inputs, "random input");
        let (and, comma) = if cases.is_empty() { ("", "") } else { (", and ", ", ") };
        counts +=
            &translated(format!("{and}{inputs}"), format!("{comma}무작위 입력 {random_inputs}개"));
    }
    let usages = || judgements().map(|judged| judged.outcome.usage);
    let time = milliseconds(usages().map(|usage| usage.cpu).max().unwrap_or_default());
    let memory = megabytes(usages().filter_map(|usage| usage.memory_kb).max());
    let (ms, mb) = (limits.time.as_millis(), limits.memory_mb);
    let result = if korean() {
        let verdict = in_korean(verdicts.overall().code);
        format!("{verdict} ({counts}); 최대 {time} / {ms} ms, {memory} / {mb} MB")
    } else {
        format!("{counts}; at most {time} of {ms} ms, {memory} of {mb} MB")
    };
    let toolchain = toolchain.map_or(String::new(), |it| format!("; {}", printable(it)));
    let mut text = format!("{}: {result}{toolchain}\n", verdicts.name());

    let stretch = judgements().map(|judged| judged.outcome.stretch).fold(1.0, f64::max);
    if stretch > 1.0 {
        text += &translated(
            format!("This machine is slow or busy, so the time limit was stretched {stretch:.1} times.\n"),
            format!("이 컴퓨터가 느리거나 바빠서 시간 제한을 {stretch:.1}배로 늘렸습니다.\n"),
        );
    }
    if let Some(pack) = verdicts.pack() {
        text += &printable(&from_pack(pack));
        if !pack.metadata.has_no_input && judgements().all(|it| it.input_bytes < LARGE_BYTES) {
            text += translated(
                ". It has no large input, so speed was not tested",
                ". 큰 입력이 없어서 속도는 확인하지 못했습니다",
            );
        }
        text += ".\n";
    }
    text
}
