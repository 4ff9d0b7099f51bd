//! Flattens the tree into the steps that are played.

use super::tree::{Group, GroupKind, Node};
use super::{Alg, Move, Pause, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Move),
    Pause(Pause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenStep {
    pub action: Action,
    /// Where it is written. The steps of a repeat or a commutator share their spans.
    pub span: Span,
    /// It shares round brackets and an axis with the step before, as the `D'` of `(U D')` does.
    pub with_previous: bool,
}

impl Alg {
    /// Every move and pause in playing order. Parsing has already bounded their number.
    pub(crate) fn expand(&self) -> Vec<WrittenStep> {
        let mut steps = Vec::with_capacity(self.step_count());
        sequence(&self.nodes, 1, &mut steps);
        steps
    }
}

/// Appends `nodes`, or with a `direction` of -1 their inverse.
fn sequence(nodes: &[Node], direction: i32, steps: &mut Vec<WrittenStep>) {
    for index in 0..nodes.len() {
        let (action, span) = match &nodes[if direction > 0 { index } else { nodes.len() - 1 - index }] {
            Node::Move(written, span) if direction < 0 => (Action::Move(written.inverse()), *span),
            Node::Move(written, span) => (Action::Move(*written), *span),
            Node::Pause(pause, span) => (Action::Pause(*pause), *span),
            Node::Group(group) => {
                for _ in 0..group.repeat.abs() {
                    once(group, direction * group.repeat.signum(), steps);
                }
                continue;
            }
        };
        steps.push(WrittenStep { action, span, with_previous: false });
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
    if group.kind == GroupKind::Round && share_an_axis(a) {
        steps[first + 1..].iter_mut().for_each(|step| step.with_previous = true);
    }
}

fn share_an_axis(nodes: &[Node]) -> bool {
    let axis = |node: &Node| match node {
        Node::Move(written, _) => Some(written.face.axis()),
        _ => None,
    };
    axis(&nodes[0]).is_some() && nodes.iter().all(|node| axis(node) == axis(&nodes[0]))
}
