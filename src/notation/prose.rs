//! Moves within sentences: with proper primes for the eye, and in words for a voice.

const PRIMES: [char; 3] = ['\'', '’', '′'];
const FACES: &str = "RLUDFBMESrludfbmes";
const ROTATIONS: &str = "xyz";

/// A move as it stands in a sentence, such as `3Rw2'`.
struct Spelling<'a> {
    depth: &'a str,
    letter: char,
    is_wide: bool,
    amount: &'a str,
    is_prime: bool,
}

/// The same text, with a prime in place of the apostrophe of each move.
pub(crate) fn with_primes(text: &str) -> String {
    rewritten(text, |word, _| word.replace(PRIMES, "′"))
}

/// The same text for a voice to read: `R U'` is "R U prime".
pub(crate) fn spoken(text: &str) -> String {
    let in_words = rewritten(text, |_, moves| moves.iter().map(Spelling::spoken).collect::<Vec<_>>().join(" "));
    let in_words = with_minus_spelt(&in_words);
    // Voices take control characters for commands, and double square brackets for phonemes.
    in_words.replace(|c: char| c.is_control() || matches!(c, '[' | ']'), " ").replace('·', ",").trim().to_owned()
}

/// Voices pass over the signs that end `D--` and `UR3-`.
fn with_minus_spelt(text: &str) -> String {
    let spelt = |word: &str| {
        let name = word.trim_end_matches('-');
        let is_move = name.starts_with(|c: char| c.is_ascii_uppercase()) && !name.contains(char::is_lowercase);
        if is_move { name.to_owned() + &" minus".repeat(word.len() - name.len()) } else { word.to_owned() }
    };
    text.split(' ').map(spelt).collect::<Vec<_>>().join(" ")
}

/// Replaces each word that is made of moves.
fn rewritten(text: &str, replace: impl Fn(&str, &[Spelling<'_>]) -> String) -> String {
    // Chinese and Japanese put no space around a move.
    let is_in_word = |c: char| PRIMES.contains(&c) || c == '‘' || (c.is_alphanumeric() && c < '\u{600}');
    let (mut result, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(is_in_word) {
        let end = rest[start..].find(|c| !is_in_word(c)).map_or(rest.len(), |length| start + length);
        let word = &rest[start..end];
        result += &rest[..start];
        result += &moves_of(word).map_or_else(|| word.to_owned(), |moves| replace(word, &moves));
        rest = &rest[end..];
    }
    result + rest
}

/// One move, or several that only a prime tells from a word, as in `RUR'`.
fn moves_of(word: &str) -> Option<Vec<Spelling<'_>>> {
    let (mut moves, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let found;
        (found, rest) = first_move(rest)?;
        moves.push(found);
    }
    let are_moves = match &moves[..] {
        // Alone, these are more often a unit or a word, and sound the same either way.
        [only] => only.is_prime || only.is_wide || !"mes".contains(only.letter),
        all => all.iter().any(|it| it.is_prime) && all.iter().all(|it| "RLUDFBM".contains(it.letter)),
    };
    are_moves.then_some(moves)
}

fn first_move(text: &str) -> Option<(Spelling<'_>, &str)> {
    let (depth, rest) = digits(text);
    let letter = rest.chars().next().filter(|&c| FACES.contains(c) || (ROTATIONS.contains(c) && depth.is_empty()))?;
    let is_wide = rest[1..].starts_with('w') && "RLUDFB".contains(letter);
    let (amount, rest) = digits(&rest[1 + usize::from(is_wide)..]);
    let after_prime = rest.strip_prefix(PRIMES);
    Some((Spelling { depth, letter, is_wide, amount, is_prime: after_prime.is_some() }, after_prime.unwrap_or(rest)))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

impl Spelling<'_> {
    fn spoken(&self) -> String {
        let is_small = self.letter.is_ascii_lowercase() && !ROTATIONS.contains(self.letter);
        let letter = self.letter.to_string();
        let words = [
            self.depth,
            if is_small { "small" } else { "" },
            &letter,
            if self.is_wide { "wide" } else { "" },
            if self.amount == "2" { "two" } else { self.amount },
            if self.is_prime { "prime" } else { "" },
        ];
        words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_moves_get_primes() {
        assert_eq!(with_primes("Do (R U’ R'), 3Rw2' or RUR'U'; 做x'然后"), "Do (R U′ R′), 3Rw2′ or RUR′U′; 做x′然后");
        for prose in ["It's the cubers' R's", "D'abord, l'arête", "the move 'R' and ‘U’", "F2L on a 3x3", "L'ELDS"]
        {
            assert_eq!(with_primes(prose), prose);
        }
    }

    #[test]
    fn moves_are_read_as_cubers_say_them() {
        assert_eq!(spoken("Do R U2 R', then 3Rw' r x2"), "Do R U two R prime, then 3 R wide prime small r x two");
        assert_eq!(spoken("D-- UR3- - left-"), "D minus minus UR3 minus - left-");
        assert_eq!(spoken("F2L on a 2x2 in 5s [[a]]\u{1}"), "F2L on a 2x2 in 5s   a");
    }
}
