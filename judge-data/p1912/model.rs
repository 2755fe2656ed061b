//! BOJ 1912: 연속합.

use crate::model::*;

mistakes! {
    GREATEST_FROM_MINUS_1 "starts the maximum at -1" "최댓값을 -1에서 시작한다",
    ENDS_AT_NEGATIVES "ends the run at every negative term" "음수를 만날 때마다 구간을 끊는다",
    LAST_RUN_ONLY "prints the best run that ends at the last term"
        "마지막 항에서 끝나는 구간의 최댓값만 출력한다",
}

pub struct Terms(Vec<i64>);

impl Model for Terms {
    const KIND: Option<Kind> = Some(Kind::ARRAY);
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        &[slips::GREATEST_FROM_0, slips::SKIPS_FIRST_ITEM, slips::SKIPS_LAST_ITEM];
    const TRACED: bool = true;

    fn input(form: &mut Form) -> Result<Self> {
        let count = form.line().count("terms", 1..=100_000)?;
        form.line().array("terms", count, -1000..=1000, &[]).map(Self)
    }

    /// A run's sum is the sum up to its end, less the sum before its start.
    fn solve(&self, run: &Run) -> Result<String> {
        let mut best = run.or(run.no_maximum(), GREATEST_FROM_MINUS_1, -1);
        let (mut sum, mut least_before) = (0, 0);
        run.tell(|step| {
            say!(step, "no term yet", "시작");
            step.list("best so far", "지금까지의 최댓값", (best >= -1).then_some(best));
        })?;
        for (count, &term) in (1..).zip(run.items(&self.0)) {
            if term < 0 && run.makes(ENDS_AT_NEGATIVES) {
                least_before = sum;
            }
            sum += term;
            best = run.or(best.max(sum - least_before), LAST_RUN_ONLY, sum - least_before);
            run.tell(|step| {
                say!(step, "term {count} is {term}", "{count}번째 수 {term}");
                step.value(
                    "best that ends here",
                    "여기서 끝나는 구간의 최댓값",
                    sum - least_before,
                );
                step.value("best so far", "지금까지의 최댓값", best);
            })?;
            least_before = least_before.min(sum);
        }
        Ok(lines([best]))
    }
}
