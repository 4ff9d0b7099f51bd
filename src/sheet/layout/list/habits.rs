//! What a whole column shows of the words between its moves.

use super::items::{Item, Kind};
use crate::sheet::layout::context::Layout;
use crate::sheet::layout::section::heading;

#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// Bare moves belong to the words above them.
    pub has_names_above: bool,
    /// Those names are headings, such as `### Sune`.
    has_marked_names: bool,
    /// The words are a name and then notes, rather than a heading and then a name.
    has_notes_under_names: bool,
    is_markdown: bool,
}

impl Habits {
    pub(super) fn of(layout: Layout<'_>, items: &[Item<'_>], is_beside_others: bool) -> Self {
        let is_markdown = layout.grid.is_markdown;
        let has_others = items.iter().any(|item| item.kind == Kind::Named && !item.may_be_under_name());
        let is_name = |item: &Item<'_>| item.kind == Kind::Words || (is_marked(item, is_markdown) && !has_others);
        let runs: Vec<&[Item<'_>]> = items.chunk_by(|above, below| is_name(above) == is_name(below)).collect();
        // Each run of words that has moves under it, with those moves.
        let named: Vec<&[&[Item<'_>]]> =
            runs.windows(2).filter(|runs| is_name(&runs[0][0]) && runs[1][0].may_be_under_name()).collect();
        let pairs =
            named.iter().flat_map(|runs| runs[1].windows(2)).filter(|pair| pair.iter().all(Item::may_be_under_name));
        let pairs = pairs.filter(|pair| pair.iter().all(|item| item.kind == Kind::Bare));
        let are_alike = layout.reader.are_alternatives(pairs.map(|pair| [&*pair[0].cell.text, &*pair[1].cell.text]));
        // One line of words over many moves is their title, unless they are seen to agree.
        let bare = items.iter().filter(|item| item.kind == Kind::Bare).count();
        let is_title =
            named.len() == 1 && !is_beside_others && ((are_alike.is_none() && bare > 1) || (bare == 0 && has_others));
        let marked = named.iter().filter(|runs| runs[0].iter().any(|item| is_marked(item, is_markdown))).count();
        let has_notes =
            |runs: &&[&[Item<'_>]]| runs[0].len() > 1 && runs[0].last().is_some_and(|last| !last.follows_blank);
        Self {
            has_names_above: !named.is_empty() && are_alike != Some(false) && !is_title,
            has_marked_names: 2 * marked > named.len(),
            has_notes_under_names: is_beside_others || (named.len() > 1 && named.iter().all(has_notes)),
            is_markdown,
        }
    }

    /// Which of the lines above some moves names them.
    pub(super) fn find_name(self, words: &[&Item<'_>]) -> Option<usize> {
        // Such as `1/54`, `5.6%` and `Probability = 1/18`.
        let is_figure = |item: &Item<'_>| {
            let words = item.cell.text.trim_end_matches(|c: char| !c.is_alphabetic());
            item.cell.text.contains(['/', '%']) && (words.is_empty() || words.to_lowercase().starts_with("prob"))
        };
        let may_be_name =
            |item: &&Item<'_>| item.kind == Kind::Words && heading(item.cell).is_some() && !is_figure(item);
        let marked = words.iter().rposition(|item| is_marked(item, self.is_markdown));
        let Some(last) = words.iter().rposition(may_be_name) else { return marked };
        if self.has_marked_names && marked.is_some() && !words[last].cell.text.ends_with(':') {
            return marked;
        }
        if !self.has_notes_under_names {
            return Some(last);
        }
        let block = words[..=last].iter().rposition(|item| item.follows_blank).unwrap_or(0);
        words[block..].iter().position(may_be_name).map(|index| block + index)
    }
}

/// In other text than Markdown, one `#` begins a comment.
fn is_marked(item: &Item<'_>, is_markdown: bool) -> bool {
    let mark = if is_markdown { "#" } else { "##" };
    item.kind == Kind::Heading && item.cell.text.starts_with(mark) && heading(item.cell).is_some()
}
