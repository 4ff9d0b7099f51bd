//! What the text of one cell or line is: moves, a label, a heading.

mod census;
mod content;
mod headings;
mod labels;

pub(super) use census::Census;
pub(super) use content::{Content, is_comment, is_link, trimmed};
pub(super) use headings::{Heading, Role, is_like_group};
pub(super) use labels::{Label, Line, alternatives, is_balanced, without_bullet};
