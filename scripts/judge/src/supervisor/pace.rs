//! How much slower than the site's machines this one is, right now.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Duration;

use crate::platform::own_cpu_time;

/// No time limit grows by more than this factor.
const MAX_STRETCH: f64 = 3.0;
const ROUNDS: u32 = 100_000;
/// What [`work`] would take on BOJ. "Time" in scripts/README.md tells how that was estimated.
const TIME_ON_THE_SITE: Duration = Duration::from_millis(60);

/// The factor by which a time limit must grow here: at least 1, in tenths.
pub fn stretch() -> f64 {
    let start = own_cpu_time();
    work();
    stretch_for(own_cpu_time() - start)
}

fn stretch_for(time: Duration) -> f64 {
    ((time.div_duration_f64(TIME_ON_THE_SITE) * 10.0).round() / 10.0).clamp(1.0, MAX_STRETCH)
}

/// Nearly all of this runs in the standard library, which comes compiled: its cost does not depend
/// on how the judge was built.
fn work() {
    let mut text = String::new();
    for round in 0..ROUNDS {
        let number = f64::from(round).sqrt();
        text.clear();
        let _ = write!(text, "{number:e} {number:.9} {round:>30} {round:#b} {:?}", "a\tb\n가");
        black_box(&text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_never_shrinks_and_grows_only_up_to_the_cap() {
        let stretches = [0.0, 0.5, 1.68, 50.0].map(|it| stretch_for(TIME_ON_THE_SITE.mul_f64(it)));
        assert_eq!(stretches, [1.0, 1.0, 1.7, 3.0]);
    }
}
