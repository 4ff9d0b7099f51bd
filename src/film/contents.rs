//! All the text of a film, which decides its fonts and how much room its text gets.

use std::collections::BTreeSet;

use crate::look::Look;
use crate::pixels::Rect;
use crate::play::Change;
use crate::timeline::{Time, Timeline};

/// A setup of this many moves is called a scramble.
const SCRAMBLE_MOVES: usize = 9;

/// It spans all scenes, so that nothing shifts from one to the next.
#[derive(Default)]
pub(super) struct Contents<'a> {
    pub titles: BTreeSet<&'a str>,
    /// Those of the scenes that have captions.
    pub comments: BTreeSet<&'a str>,
    pub cards: BTreeSet<&'a str>,
    /// The most lines that a scene's table has.
    pub table_lines: usize,
    /// In a comparison, the logo stands in a corner of this, apart from the films.
    pub logo_area: Option<Rect>,
    /// What names the whole film: its first card or title.
    pub headline: Option<&'a str>,
}

impl<'a> Contents<'a> {
    pub(super) fn of(scenes: impl Iterator<Item = (&'a Timeline, &'a Look)>) -> Self {
        let mut contents = Self::default();
        for (timeline, look) in scenes {
            contents.add_title(&look.title);
            for cue in timeline.script().cues() {
                match &cue.change {
                    Change::Title(title) => contents.add_title(title),
                    Change::Card(text, _) => {
                        contents.cards.insert(text);
                        contents.headline = contents.headline.or(Some(card_parts(text).0));
                    }
                    _ => {}
                }
            }
            let result = timeline.cards().iter().find(|card| card.is_result);
            contents.cards.extend(result.map(|card| card.text.as_str()));
            if look.has_table() {
                contents.table_lines = contents.table_lines.max(timeline.script().lines().len());
            }
            if look.captions || result.is_some() {
                let comments = timeline.script().lines().iter().map(|line| &*line.comment);
                contents.comments.extend(comments.chain(setup_heading(timeline)).filter(|text| !text.is_empty()));
            }
        }
        contents
    }

    fn add_title(&mut self, title: &'a str) {
        if !title.is_empty() {
            self.titles.insert(title);
            self.headline = self.headline.or(Some(title));
        }
    }
}

/// Its heading, and the smaller line that a `|` puts under it.
pub(super) fn card_parts(text: &str) -> (&str, &str) {
    let (heading, rest) = text.split_once(" | ").or(text.split_once('｜')).unwrap_or((text, ""));
    (heading.trim(), rest.trim())
}

/// What the opening hold shows, if there is one and the puzzle was set up by moves.
pub(super) fn setup_of(timeline: &Timeline) -> Option<(&'static str, String)> {
    Some((setup_heading(timeline)?, timeline.script().options().setup.to_string()))
}

/// The same for a table, which has room for it throughout.
pub(super) fn scramble_of(timeline: &Timeline) -> Option<(&'static str, String)> {
    Some((heading_of_setup(timeline)?, timeline.script().options().setup.to_string()))
}

fn setup_heading(timeline: &Timeline) -> Option<&'static str> {
    let options = timeline.script().options();
    let has_opening = timeline.line_starts().first().is_none_or(|&first| first > Time::ZERO);
    // Between scenes, a setup that is gone before it can be read looks like a fault.
    let opening = timeline.line_starts().first().map(|&first| first - timeline.between_cards().0.min(first));
    let is_glimpsed = options.moves.offset.bytes > 0 && opening.is_some_and(|it| it < Time::from_seconds(1.0));
    heading_of_setup(timeline).filter(|_| has_opening && !is_glimpsed)
}

fn heading_of_setup(timeline: &Timeline) -> Option<&'static str> {
    let options = timeline.script().options();
    let heading = if options.setup.step_count() < SCRAMBLE_MOVES { "Setup" } else { "Scramble" };
    (options.stage.is_none() && !options.case && !options.setup.is_empty()).then_some(heading)
}
