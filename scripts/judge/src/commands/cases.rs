//! Chooses the cases of a command, and says which are left out.

use judge_data::Case;

use crate::error::Result;
use crate::problem::{exemption, mended, Exemption, Problem, Source};
use crate::report::{self, counted, translated};
use crate::verdict::of_output;

/// The cases that `source` has for `problem`. It says which files seem to be cases and are not.
pub fn all(source: &Source, problem: &dyn Problem) -> Result<Vec<Case>> {
    let (cases, unused) = source.cases(problem)?;
    if !unused.is_empty() {
        let label = translated("not used as cases", "케이스로 쓰지 않은 파일");
        report::note(format!("{label}: {}", report::listed(&unused)));
    }
    Ok(cases)
}

/// The `samples` from beside a program, and then those of `cases` that are other files.
///
/// An output beside a program may be what it once printed, so one that is wrong is left out.
pub fn with_samples(
    problem: &dyn Problem,
    samples: &[Case],
    cases: Vec<Case>,
) -> Result<Vec<Case>> {
    let file = |case: &Case| case.path().and_then(|path| path.canonicalize().ok());
    let known = Vec::from_iter(cases.iter().filter(|_| !samples.is_empty()).filter_map(file));
    let mut chosen = Vec::new();
    for sample in mended(problem.entry(), samples.to_vec()) {
        if file(&sample).is_some_and(|file| known.contains(&file)) {
            continue;
        }
        let mut data = sample.load()?;
        let stored = data.expected.take().unwrap_or_default();
        data.expected = problem.answer(&data.input)?.ok();
        if of_output(problem, &data, &stored)?.is_failure() {
            let name = sample.name();
            report::note(translated(
                format!("case {name} is left out, as its output is wrong"),
                format!("케이스 {name}: 출력 파일의 답이 틀려서 뺐습니다"),
            ));
        } else {
            chosen.push(sample);
        }
    }
    Ok([chosen, cases].concat())
}

/// Keeps those of `cases` that someone else's program is judged on. It says which are invalid, and
/// returns the note on those that are marked `beyond-`.
pub fn keep_official(problem: &dyn Problem, cases: &mut Vec<Case>) -> Option<String> {
    let (entry, mut beyond) = (problem.entry(), 0);
    cases.retain(|case| {
        match exemption(entry, case) {
            None => return true,
            Some(Exemption::Beyond) => beyond += 1,
            Some(Exemption::Invalid(fault)) => {
                let (case, problem) = (case.name(), &entry.name);
                report::note(translated(
                    format!(
                        "case {case} is left out, as it is not a valid input of {problem}: {fault}"
                    ),
                    format!("케이스 {case}: {problem}의 올바른 입력이 아니라서 뺐습니다. {fault}"),
                ));
            }
        }
        false
    });
    (beyond > 0).then(|| {
        translated(
            format!(
                "left out: {} beyond the official limits or the site's data",
                counted(beyond, "case")
            ),
            format!("공식 제한이나 사이트의 데이터를 넘어서는 케이스 {beyond}개를 뺐습니다"),
        )
    })
}
