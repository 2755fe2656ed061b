//! Tells a program that sleeps from one that waits for a busy CPU.

use std::time::Duration;

/// The most sleep that one look can vouch for. The whole machine may have stood still before it.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// Why the clock ends a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alarm {
    /// The program has slept for longer than it may run.
    Asleep,
    /// It wants the CPU and hardly gets it, which is not its fault.
    Starved,
}

/// What has been seen of one run.
#[derive(Default)]
pub struct Clock {
    wall: Duration,
    cpu: Duration,
    asleep: Duration,
}

impl Clock {
    /// Takes one more look at a program whose limit is `time`.
    pub fn look(
        &mut self,
        time: Duration,
        wall: Duration,
        cpu: Duration,
        wants_cpu: impl FnOnce() -> bool,
    ) -> Option<Alarm> {
        if cpu == self.cpu && !wants_cpu() {
            self.asleep += LONGEST_STEP.min(wall - self.wall);
        }
        (self.wall, self.cpu) = (wall, cpu);
        if self.asleep > time + Duration::from_secs(1) {
            Some(Alarm::Asleep)
        } else {
            (wall > time * 10 + Duration::from_secs(20)).then_some(Alarm::Starved)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The alarm and its second, for a program with a limit of 1 s that gets no CPU time.
    fn alarm(step_ms: u64, wants_cpu: bool) -> Option<(Alarm, u64)> {
        let mut clock = Clock::default();
        (1..10_000).map(|step| Duration::from_millis(step * step_ms)).find_map(|wall| {
            let alarm = clock.look(Duration::from_secs(1), wall, Duration::ZERO, || wants_cpu)?;
            Some((alarm, wall.as_secs()))
        })
    }

    #[test]
    fn only_a_program_that_wants_no_cpu_is_asleep() {
        assert_eq!(alarm(10, false), Some((Alarm::Asleep, 2)));
        assert_eq!(alarm(10, true), Some((Alarm::Starved, 30)));
    }

    #[test]
    fn a_machine_that_stands_still_is_not_a_sleeping_program() {
        assert_eq!(alarm(5000, false), Some((Alarm::Starved, 35)));
    }
}
