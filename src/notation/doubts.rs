//! Text that is good notation, but that its writer may well have meant otherwise.

use super::tree::Node;
use super::{Alg, Dialect, Face, Family, Layers, Move, Notation, Span, StepKind, Suffix};

/// More than this help nobody.
const MOST_DOUBTS: usize = 10;
/// Names of stages that are also moves without spaces.
const LABELS: [&str; 12] = ["F2L", "F2L1", "F2L2", "F2L3", "F2L4", "F2B", "LL", "ELL", "LSE", "L6E", "L4E", "BLD"];

/// Moves with no space between them.
struct Word<'a> {
    moves: Vec<Move>,
    text: &'a str,
    /// All the source before it.
    before: &'a str,
}

impl Alg {
    /// A warning for each such place, with a spelling for either meaning. With `has_slices`, `r`
    /// is the inner layer alone.
    pub(crate) fn doubts(&self, has_slices: bool) -> Vec<String> {
        let mut doubts = Vec::new();
        self.find_doubts(&self.nodes, has_slices, &mut doubts);
        doubts
    }

    /// For moves whose notation nobody has chosen. On a Skewb, `F` comes from sheets, whose `R` is
    /// not that of scrambles.
    pub(crate) fn mixed_notations(&self) -> Option<String> {
        let Dialect::Listed(vocabulary, Notation::Wca) = self.dialect else { return None };
        let name_of = |kind: StepKind| match kind {
            StepKind::Move(Move { family: Family::Listed(name, _), .. }) => Some(name),
            _ => None,
        };
        let steps = self.expand();
        let mut names: Vec<String> =
            steps.iter().filter_map(|step| Some(name_of(step.kind)?.as_str().into())).collect();
        names.sort_unstable();
        names.dedup();
        let has = |name: &str, notation: Notation| {
            vocabulary.moves.iter().any(|known| known.name == name && known.notations.contains(&notation))
        };
        let is_rotation = |name: &str| matches!(name, "x" | "y" | "z");
        let other = [Notation::Sarah, Notation::Rubikskewb].into_iter().find(|&other| {
            names.iter().all(|name| has(name, other))
                && names.iter().any(|it| !has(it, Notation::Wca) && !is_rotation(it))
        })?;
        let axis_in =
            |name: &str, notation| vocabulary.find(name, Suffix::Primes, notation).map(|it| (it.axis, it.layers));
        let differs = |name: &str| axis_in(name, Notation::Wca) != axis_in(name, other);
        let step = steps.iter().find(|step| name_of(step.kind).is_some_and(|name| differs(name.as_str())))?;
        let message = format!(
            "this is read as in a scramble, but the moves look like a sheet's: choose the notation {other} for that, \
             or twizzle to keep this reading"
        );
        Some(self.error_at(step.span, message).to_string())
    }

    fn find_doubts(&self, nodes: &[Node], has_slices: bool, doubts: &mut Vec<String>) {
        let touch = |first: &Node, second: &Node| match (first, second) {
            (Node::Move(_, first), Node::Move(_, second)) => first.range().end == second.range().start,
            _ => false,
        };
        for run in nodes.chunk_by(touch) {
            match run {
                _ if doubts.len() == MOST_DOUBTS => return,
                [Node::Group(group)] => {
                    self.find_doubts(&group.a, has_slices, doubts);
                    self.find_doubts(&group.b, has_slices, doubts);
                }
                [Node::Move(only, _)] if only.family != Family::Cube(Face::R, Layers::Whole) => {}
                [Node::Move(_, span)] => doubts.extend(self.doubt_about(run, *span, has_slices)),
                [Node::Move(_, first), .., Node::Move(_, last)] => {
                    doubts.extend(self.doubt_about(run, Span::new(first.range().start..last.range().end), has_slices));
                }
                _ => {}
            }
        }
    }

    fn doubt_about(&self, run: &[Node], span: Span, has_slices: bool) -> Option<String> {
        let moves = run.iter().filter_map(|node| if let Node::Move(written, _) = node { Some(*written) } else { None });
        let (text, before) = (&self.source[span.range()], &self.source[..span.range().start]);
        let word = Word { moves: moves.collect(), text, before };
        let doubt = word.as_repeat().or_else(|| word.as_one_move(has_slices)).or_else(|| word.as_no_moves())?;
        Some(self.error_at(span, doubt).to_string())
    }

    /// The puzzle other than the 3x3 whose scrambles look like these moves, as its setting names it.
    pub(crate) fn likely_puzzle(&self) -> Option<&'static str> {
        let moves = self.as_scramble()?;
        likely_big_cube(&moves).or_else(|| likely_corner_turner(&moves)).or_else(|| self.is_like_fto().then_some("fto"))
    }

    /// A cube takes the faces BR and BL for two moves each.
    fn is_like_fto(&self) -> bool {
        let faces: Vec<&str> = self.source.split_whitespace().map(|word| word.trim_end_matches(['\'', '’'])).collect();
        let is_face = |word: &&str| ["U", "F", "R", "L", "D", "B", "BR", "BL"].contains(word);
        faces.len() >= 15 && faces.iter().all(is_face) && faces.iter().any(|face| face.len() == 2)
    }

    /// Whether it is the 11 turns of R, U and F that scramble a 2x2. So are some algorithms of the 3x3.
    pub(crate) fn is_like_2x2_scramble(&self) -> bool {
        let is_usual = |&(face, layers, _): &CubeMove| face.is_positive() && layers == Layers::Single(1);
        self.as_scramble().is_some_and(|moves| moves.len() == 11 && moves.iter().all(is_usual))
    }

    /// A scramble has no groups, pauses or comments.
    fn as_scramble(&self) -> Option<Vec<CubeMove>> {
        let plain = |node: &Node| match *node {
            Node::Move(Move { family: Family::Cube(face, layers), amount }, _) => Some((face, layers, amount)),
            _ => None,
        };
        if self.comments.is_empty() { self.nodes.iter().map(plain).collect() } else { None }
    }
}

impl Word<'_> {
    /// `(R U)2x`, `R2x` and `Rx2`, where `x` may mean "times".
    fn as_repeat(&self) -> Option<String> {
        let is_x = |written: Move| written.family == Family::Cube(Face::R, Layers::Whole) && written.amount > 0;
        let (rotated, repeated) = match self.moves[..] {
            [x] if is_x(x) && x.amount >= 3 => {
                (["x2 x2", "x", "x2", "x'"][x.amount as usize % 4].to_owned(), format!("(…){}", x.amount))
            }
            [x] if is_x(x) && x.amount == 1 => {
                let group = self.before.trim_end_matches(|c: char| c.is_ascii_digit());
                let (bracket, count) = (group.chars().next_back()?, &self.before[group.len()..]);
                if count.is_empty() || !matches!(bracket, ')' | ']' | '}') {
                    return None;
                }
                (format!("{bracket}{count} x"), format!("{bracket}{count}"))
            }
            [first, x] if is_x(x) && (first.amount.abs() == 1) != (x.amount == 1) => {
                (format!("{first} {x}"), Move { amount: first.amount.saturating_mul(x.amount), ..first }.to_string())
            }
            _ => return None,
        };
        Some(format!("this x is read as a rotation: write \"{rotated}\" for that, or \"{repeated}\" to repeat"))
    }

    /// Older notations, in which `Rs` is a slice move, `Rm` the middle layer and `Rr` a wide move.
    fn as_one_move(&self, has_slices: bool) -> Option<String> {
        let &[first, second] = &self.moves[..] else { return None };
        let (Move { family: Family::Cube(face, Layers::Single(1)), amount: 1 }, amount) = (first, second.amount) else {
            return None;
        };
        let outer = |face, amount| Move::on_cube(face, Layers::Single(1), amount);
        let other = match second.family {
            Family::Cube(Face::F, Layers::Inner) => {
                format!("{} {}", outer(face, amount), outer(face.opposite(), -amount))
            }
            Family::Cube(Face::L, Layers::Inner) => {
                let follows_face = matches!(face, Face::L | Face::D | Face::F);
                Move::on_cube(face, Layers::Middle, if follows_face { amount } else { -amount }).to_string()
            }
            Family::Cube(same, Layers::Lowercase(2)) if same == face && !(has_slices && amount == 1) => {
                Move::on_cube(face, Layers::Block(1, 2), amount).to_string()
            }
            _ => return None,
        };
        Some(format!("this is read as two moves: write \"{first} {second}\" for those, or \"{other}\" if it is one"))
    }

    /// A label such as `F2L`, a word such as `sexy`, or the stickers of a whole cube.
    fn as_no_moves(&self) -> Option<String> {
        let is_all_letters = self.text.chars().all(|c| c.is_ascii_alphabetic());
        let count = self.text.len() / 6;
        if is_all_letters && count >= 4 && self.text.len() == 6 * count.isqrt().pow(2) {
            return Some(
                "these letters are read as moves: put spaces between them for that, or give them as the state".into(),
            );
        }
        // Nobody squeezes in `m`, `e` or `s`, which turn all inner layers.
        let has_inner = self.moves.iter().any(|written| matches!(written.family, Family::Cube(_, Layers::Inner)));
        let is_prose = is_all_letters && has_inner && self.moves.len() > 1;
        if self.moves.len() > 12 || !(is_prose || LABELS.contains(&self.text)) {
            return None;
        }
        let (spaced, text) = (self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "), self.text);
        Some(format!("this is read as moves: write \"{spaced}\" for those, or \"// {text}\" for a comment"))
    }
}

type CubeMove = (Face, Layers, i32);

/// Many outer blocks, about more than one axis. The WCA's scrambles have 60 moves for the 5x5, 80
/// for the 6x6 and 100 for the 7x7.
fn likely_big_cube(moves: &[CubeMove]) -> Option<&'static str> {
    // Blindfolded events end with up to three moves that turn the cube over.
    let body = &moves[..moves.len().checked_sub(3)?];
    let mut wide = Vec::new();
    for &(face, layers, _) in body {
        match layers {
            Layers::Single(1) => {}
            Layers::Block(1, depth) => wide.push((face.axis(), depth)),
            _ => return None,
        }
    }
    if body.len() < 25 || wide.len() < 5 || wide.iter().all(|(axis, _)| *axis == wide[0].0) {
        return None;
    }
    Some(match (wide.iter().any(|&(_, depth)| depth > 2), moves.len()) {
        (false, ..59) => "4x4",
        (false, _) => "5x5",
        (true, ..100) => "6x6",
        (true, _) => "7x7",
    })
}

/// Eleven turns of U, L, R and B with no half turn scramble a Skewb, and with some tips after them a Pyraminx.
fn likely_corner_turner(moves: &[CubeMove]) -> Option<&'static str> {
    let (body, tips) = moves.split_at_checked(11)?;
    let vertices = [Face::U, Face::L, Face::R, Face::B];
    let all_turn = |moves: &[CubeMove], wanted: Layers| {
        moves.iter().all(|&(face, layers, amount)| vertices.contains(&face) && layers == wanted && amount.abs() == 1)
    };
    let has_every_vertex = vertices.iter().all(|vertex| body.iter().any(|(face, ..)| face == vertex));
    if !all_turn(body, Layers::Single(1)) || !all_turn(tips, Layers::Lowercase(2)) {
        return None;
    }
    if tips.is_empty() { has_every_vertex.then_some("skewb") } else { Some("pyraminx") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn doubts(text: &str) -> Vec<String> {
        text.parse::<Alg>().unwrap().doubts(false)
    }

    #[test]
    fn a_doubtful_reading_names_both_spellings_and_neither_is_doubtful() {
        for (text, as_read, other) in [
            ("(R U)2x", "(R U)2 x", "(R U)2"),
            ("[R, U]3X F", "[R, U]3 x F", "[R, U]3 F"),
            ("F U2x", "F U2 x", "F U2"),
            ("R'x2", "R' x2", "R2'"),
            ("Rs", "R s", "R L'"),
            ("Fs2", "F s2", "F2 B2'"),
            ("Um'", "U m'", "E"),
            ("[F: Lm]", "[F: L m]", "[F: M]"),
            ("(Rr)2 B2", "(R r)2 B2", "(Rw)2 B2"),
            ("Ll'", "L l'", "Lw'"),
            ("F sexy", "F s e x y", "F // sexy"),
            ("R U F2L", "R U F2 L", "R U // F2L"),
        ] {
            let [doubt] = &doubts(text)[..] else { panic!("{text}: {:?}", doubts(text)) };
            let quoted: Vec<_> = doubt.split('"').collect();
            assert!(as_read.contains(quoted[1]) && other.contains(quoted[3]), "{doubt}");
            assert!(doubts(as_read).is_empty() && doubts(other).is_empty(), "{text}");
            let moves = |text: &str| text.parse::<Alg>().unwrap().moves().collect::<Vec<_>>();
            assert_eq!(moves(text), moves(as_read));
        }
        assert!(doubts("R U R' U' (x3)")[0].contains("\"x'\" for that, or \"(…)3\""));
        assert!(doubts("UUUURRRRFFFFDDDDLLLLBBBB")[0].contains("as the state"));
        assert_eq!(doubts(&"Rs ".repeat(500)).len(), MOST_DOUBTS);
    }

    #[test]
    fn ordinary_moves_raise_no_doubt() {
        for text in
            ["RUR'U'", "M'UM2U2M'", "RUrURU2r'", "x2y", "z2y' (R U)x (R U)2 x2", "xR'UR'D2", "m' U s2", "Ri Ui", "Rx"]
        {
            assert_eq!(doubts(text), [""; 0], "{text}");
        }
        assert!("(Rr)2".parse::<Alg>().unwrap().doubts(true).is_empty());
    }
}
