//! Flattens the tree into the steps that are played.

use std::ops::Range;

use super::tree::{Group, GroupKind, Node};
use super::{Alg, Move, Pause, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Move(Move),
    Pause(Pause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenStep {
    pub kind: StepKind,
    /// Where it is written. The steps of a repeat or a commutator share their spans.
    pub span: Span,
    /// It is in the same round brackets as the step before, with nothing but moves, as in `(U D')`.
    pub with_previous: bool,
}

/// Moves in round brackets, which people learn as one, such as `(R U R' U')3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    /// All its rounds, once expanded.
    pub steps: Range<usize>,
    pub times: usize,
}

impl Trigger {
    pub(crate) fn first_round(&self) -> Range<usize> {
        self.steps.start..self.steps.start + self.steps.len() / self.times
    }
}

impl Alg {
    /// In order. Groups that are inverted, or lie in or around others, are only ever written out.
    pub(crate) fn triggers(&self) -> Vec<Trigger> {
        let (mut triggers, mut start) = (Vec::new(), 0);
        for node in self.nodes.iter() {
            if let Node::Group(group) = node
                && group.kind == GroupKind::Round
                && group.repeat > 0
                && !group.a.is_empty()
                && group.a.iter().all(|node| matches!(node, Node::Move(..)))
            {
                triggers.push(Trigger { steps: start..start + group.steps, times: group.repeat as usize });
            }
            start += node.steps();
        }
        triggers
    }

    /// Every move and pause in playing order. Parsing has already bounded their number.
    pub(crate) fn expand(&self) -> Vec<WrittenStep> {
        let mut steps = Vec::with_capacity(self.step_count());
        sequence(&self.nodes, 1, &mut steps);
        steps
    }

    /// Every move in playing order, with repeats and commutators written out and without pauses.
    ///
    /// ```
    /// let alg: cubereel::Alg = "[R, U2] . x".parse()?;
    /// let moves: Vec<String> = alg.moves().map(|one| one.to_string()).collect();
    /// assert_eq!(moves, ["R", "U2", "R'", "U2'", "x"]);
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + use<> {
        self.expand().into_iter().filter_map(|step| match step.kind {
            StepKind::Move(written) => Some(written),
            StepKind::Pause(_) => None,
        })
    }

    /// How many moves it plays. Each counts as one, a rotation too.
    ///
    /// ```
    /// let alg: cubereel::Alg = "y (R U R' U')3".parse()?;
    /// assert_eq!(alg.move_count(), 13);
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn move_count(&self) -> usize {
        self.moves().count()
    }

    /// The moves that undo it, written out. Pauses stay; groups and comments do not.
    ///
    /// ```
    /// let sune: cubereel::Alg = "R U R' U R U2 R'".parse()?;
    /// assert_eq!(sune.inverse().to_string(), "R U2' R' U' R U' R'");
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        let undone = self.expand().into_iter().rev().map(|step| match step.kind {
            StepKind::Move(written) => Node::Move(written.inverse(), step.span),
            StepKind::Pause(pause) => Node::Pause(pause, step.span),
        });
        Self::of_steps(undone, self.dialect)
    }
}

/// Two algorithms are equal when they play the same moves and pauses, however they are grouped.
impl PartialEq for Alg {
    fn eq(&self, other: &Self) -> bool {
        let played = |alg: &Self| alg.expand().into_iter().map(|step| step.kind);
        played(self).eq(played(other))
    }
}

/// Appends `nodes`, or with a `direction` of -1 their inverse.
fn sequence(nodes: &[Node], direction: i32, steps: &mut Vec<WrittenStep>) {
    for index in 0..nodes.len() {
        let (kind, span) = match &nodes[if direction > 0 { index } else { nodes.len() - 1 - index }] {
            Node::Move(written, span) if direction < 0 => (StepKind::Move(written.inverse()), *span),
            Node::Move(written, span) => (StepKind::Move(*written), *span),
            Node::Pause(pause, span) => (StepKind::Pause(*pause), *span),
            Node::Group(group) => {
                for _ in 0..group.repeat.abs() {
                    once(group, direction * group.repeat.signum(), steps);
                }
                continue;
            }
        };
        steps.push(WrittenStep { kind, span, with_previous: false });
    }
}

fn once(group: &Group, direction: i32, steps: &mut Vec<WrittenStep>) {
    let (a, b) = (&group.a[..], &group.b[..]);
    let doubled;
    let parts: &[(&[Node], i32)] = match (group.kind, a) {
        (GroupKind::Round | GroupKind::Plain, _) => &[(a, 1)],
        (GroupKind::Commutator, _) => &[(a, 1), (b, 1), (a, -1), (b, -1)],
        (GroupKind::Conjugate, _) => &[(a, 1), (b, 1), (a, -1)],
        (GroupKind::Slash, [Node::Move(only, span)]) => {
            doubled = [Node::Move(Move { amount: 2 * only.amount, ..*only }, *span)];
            &[(a, 1), (b, 1), (&doubled, 1), (b, -1), (a, 1)]
        }
        (GroupKind::Slash, _) => &[(a, 1), (b, 1), (a, 1), (a, 1), (b, -1), (a, 1)],
    };
    let first = steps.len();
    for index in 0..parts.len() {
        let (nodes, sign) = parts[if direction > 0 { index } else { parts.len() - 1 - index }];
        sequence(nodes, sign * direction, steps);
    }
    if group.kind == GroupKind::Round && a.iter().all(|node| matches!(node, Node::Move(..))) {
        steps[first + 1..].iter_mut().for_each(|step| step.with_previous = true);
    }
}
