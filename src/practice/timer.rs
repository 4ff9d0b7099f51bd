//! The Space-bar timer. It starts when the key is let go, and stops when it goes down.

use super::Penalty;
use crate::value::clock;

/// Seconds of inspection from which an attempt costs two seconds, and from which it does not count.
const INSPECTION: f64 = 15.0;
const INSPECTION_AT_MOST: f64 = 17.0;

/// Times are seconds on the host's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Phase {
    #[default]
    Idle,
    /// The key is down, and letting it go starts inspection or the attempt.
    Ready,
    Inspecting {
        since: f64,
        is_ready: bool,
    },
    Running {
        since: f64,
        penalty: Penalty,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Timer {
    pub phase: Phase,
}

impl Timer {
    pub(crate) fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }

    /// Returns the attempt that this ends, cut to centiseconds.
    pub(crate) fn press(&mut self, now: f64) -> Option<(u32, Penalty)> {
        let (phase, result) = match self.phase {
            Phase::Idle | Phase::Ready => (Phase::Ready, None),
            Phase::Inspecting { since, .. } => (Phase::Inspecting { since, is_ready: true }, None),
            Phase::Running { since, penalty } => (Phase::Idle, Some((centiseconds(now - since), penalty))),
        };
        self.phase = phase;
        result
    }

    pub(crate) fn release(&mut self, now: f64, with_inspection: bool) {
        self.phase = match self.phase {
            Phase::Ready if with_inspection => Phase::Inspecting { since: now, is_ready: false },
            Phase::Ready => Phase::Running { since: now, penalty: Penalty::None },
            Phase::Inspecting { since, is_ready: true } => Phase::Running { since: now, penalty: penalty(now - since) },
            other => other,
        };
    }

    /// What it shows while an attempt is on.
    pub(crate) fn display(&self, now: f64) -> Option<String> {
        Some(match self.phase {
            Phase::Idle => return None,
            Phase::Ready => clock(0),
            Phase::Running { since, .. } => {
                let mut tenths = clock(centiseconds(now - since).into());
                tenths.pop();
                tenths
            }
            Phase::Inspecting { since, .. } => match penalty(now - since) {
                Penalty::None => (INSPECTION - (now - since)).ceil().to_string(),
                Penalty::PlusTwo => "+2".into(),
                Penalty::Dnf => "DNF".into(),
            },
        })
    }
}

fn centiseconds(seconds: f64) -> u32 {
    (seconds * 100.0) as u32
}

fn penalty(inspected: f64) -> Penalty {
    match inspected {
        ..INSPECTION => Penalty::None,
        INSPECTION..INSPECTION_AT_MOST => Penalty::PlusTwo,
        _ => Penalty::Dnf,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_runs_from_release_to_press_and_cuts_the_time() {
        let mut timer = Timer::default();
        assert_eq!(timer.press(1.0), None);
        timer.release(2.0, false);
        assert_eq!(timer.press(14.349), Some((1234, Penalty::None)));
        timer.release(14.5, false);
        assert_eq!(timer.phase, Phase::Idle);
    }

    #[test]
    fn long_inspection_costs() {
        let cases = [(14.99, "1", Penalty::None), (15.0, "+2", Penalty::PlusTwo), (16.99, "+2", Penalty::PlusTwo)];
        for (inspected, shown, penalty) in cases.into_iter().chain([(17.0, "DNF", Penalty::Dnf)]) {
            let mut timer = Timer::default();
            timer.press(0.0);
            timer.release(0.0, true);
            timer.press(3.0);
            assert_eq!(timer.display(inspected).unwrap(), shown);
            timer.release(inspected, true);
            assert_eq!(timer.press(inspected + 8.505), Some((850, penalty)));
        }
    }
}
