//! What the headings of columns, and the keys of JSON, mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Name,
    Moves,
    Group,
    Note,
    /// The flag of this name, for one case.
    Setting(&'static str),
    /// Something else that sheets often have. It is no name and no algorithm, even if it holds moves.
    Other,
}

/// Without accents. Within a role the surest stand first: beside `alg`, a column called `moves` is
/// likely to count them.
#[rustfmt::skip]
const WORDS: [(Role, &str); 10] = [
    (Role::Name, "name casename algname case caseid title label pair letterpair letters perm nombre caso nom cas nome fall \
                  nazwa przypadek naam namn nev название имя случаи 名称 名字 名稱 名前 情况 ケース 이름 nama ten isim"),
    (Role::Moves, "alg algorithm algs algorithms moves algo algos solution solutions sequence formula comm comms commutator \
                   commutators alt alts alternative alternatives alternate algoritmo algoritmos algorithme algorithmes \
                   algorithmus algorithmen algorytm algorytmy algoritme algoritm algoritma algoritmus movimientos \
                   movimentos mouvements mosse zuge zugfolge formule formel алгоритм алгоритмы формула 公式 算法 手順 \
                   アルコリスム 공식 알고리즘 rumus congthuc"),
    (Role::Group, "group set subset category family shape section type stage step grupo groupe gruppe gruppo grupa categoria \
                   categorie kategorie forma paso группа 分组 分类 类别 クルーフ 분류"),
    (Role::Note, "notes note comment comments remark remarks description recognition tip tips hint hints notas nota \
                  comentario remarque remarques commentaire notiz notizen bemerkung kommentar uwagi заметки примечание \
                  комментарии 备注 说明 メモ 備考 메모"),
    (Role::Setting("setup"), "setup setupmoves"),
    (Role::Setting("puzzle"), "puzzle"),
    (Role::Setting("mask"), "mask"),
    (Role::Setting("track"), "track tracked trackedpieces trackpieces"),
    (Role::Setting("notation"), "notation"),
    (Role::Other, "scramble scrambles inverse inverted reverse mirror mirrored auf preauf postauf trigger triggers \
                   fingertricks author source credit link video image img picture status learned date time rating \
                   probability count movecount length htm stm qtm etm"),
];

static KNOWN: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
    let of_role = |(role, words): (Role, &'static str)| {
        words.split_whitespace().enumerate().map(move |(rank, word)| (word, Heading { role, rank }))
    };
    WORDS.into_iter().flat_map(of_role).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    pub role: Role,
    /// Of two columns with one role, the lower is the surer.
    pub rank: usize,
}

impl Heading {
    /// The rank of a heading that only has a known word in it, such as `OH algorithms`.
    const LOOSE: usize = usize::MAX;

    /// Case, accents, digits and remarks in brackets do not count: `Alg 1 (main)` is `alg`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        if text.len() > 64 || text.contains(['\t', ',', ';', '|']) {
            return None;
        }
        let words = words_of(text.split('(').next().unwrap_or_default());
        if let Some(exact) = Self::of_word(&words.concat()) {
            return Some(exact);
        }
        let roles: Vec<Role> = words.iter().filter_map(|word| Some(Self::of_word(word)?.role)).collect();
        // `Alg notes` are notes, an `Inverse alg` is no algorithm for the case, and a `Set-up alg` is a setup.
        let order = [Role::Other, Role::Note, Role::Name, Role::Group, Role::Moves];
        let is_setup = words.concat().starts_with("setup");
        let role = match order.into_iter().find(|role| roles.contains(role))? {
            _ if is_setup => Role::Other,
            Role::Name if roles.last() == Some(&Role::Moves) => Role::Moves,
            role => role,
        };
        (words.len() <= 4).then_some(Self { role, rank: Self::LOOSE })
    }

    fn of_word(word: &str) -> Option<Self> {
        KNOWN.get(word).copied()
    }

    pub(crate) fn is_exact(self) -> bool {
        self.rank != Self::LOOSE
    }
}

/// In lower case. `mainAlg` is two words, as `main_alg` is.
fn words_of(text: &str) -> Vec<String> {
    let (mut words, mut before) = (Vec::<String>::new(), ' ');
    for c in text.nfd().filter(|&c| !is_combining_mark(c)).nfc() {
        if c.is_alphabetic() {
            match words.last_mut() {
                Some(word) if before.is_alphabetic() && !(before.is_lowercase() && c.is_uppercase()) => {
                    word.extend(c.to_lowercase());
                }
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        before = c;
    }
    words
}

/// Whether a text sounds like the heading of several cases, as `Dot cases` does.
pub(crate) fn is_like_group(text: &str) -> bool {
    let known = ["cases", "shapes", "perms", "permutations", "only", "set", "group", "algs", "algorithms"];
    words_of(text).iter().any(|word| known.contains(&word.as_str()))
}
