//! One pass over the lines of a file, keeping a uniform sample of the scrambles that are wanted.

use super::sample::{Archived, Draw, Request, Unreadable};
use super::table::{Header, Origin, printable};
use crate::Result;
use crate::error::{NotationError, invalid};
use crate::files::input::Line;
use crate::puzzle::cube::{CubeSize, Lowercase};
use crate::puzzle::{Puzzle, State, Turn};
use crate::scramble::{AnyEvent, OTHER_PUZZLES, Random};
use crate::sheet::{Listed, ScrambleList};
use crate::text::with_article;

/// A header may have this many lines of title above it.
const LAST_HEADER_LINE: u64 = 50;
const MOST_EVENTS: usize = 40;

/// A scramble in the sample. Most are replaced again, so it is not yet parsed.
struct Kept {
    moves: String,
    line: u64,
    origin: Option<Origin>,
}

pub(super) struct Scan {
    request: Request,
    event_id: String,
    header: Option<Header>,
    random: Random,
    sample: Vec<Kept>,
    available: usize,
    other_events: Vec<String>,
    unreadable: Option<Unreadable>,
    /// Reads any file that is not the WCA's.
    list: ScrambleList,
}

impl Scan {
    pub(super) fn new(request: Request) -> Self {
        let (event_id, random) = (request.event.to_string(), Random::new(request.seed));
        Self {
            request,
            event_id,
            header: None,
            random,
            sample: vec![],
            available: 0,
            other_events: vec![],
            unreadable: None,
            list: ScrambleList::default(),
        }
    }

    pub(super) fn read(&mut self, line: &Line) -> Result<()> {
        let Some(text) = line.text.as_deref() else {
            self.reject(line.number, "the line is too long");
            return Ok(());
        };
        if text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"')) {
            return Ok(());
        }
        if self.header.is_some() {
            self.read_row(text, line.number);
        } else if let Some(header) = (line.number <= LAST_HEADER_LINE).then(|| Header::read(text)).flatten() {
            if !header.has_scrambles() {
                return Err(invalid!("this table has no scramble column; use the export's WCA_export_scrambles.tsv"));
            }
            *self = Self { header: Some(header), ..Self::new(self.request) };
        } else {
            let had_header = self.list.has_header();
            self.list.read(Some(text), line.number);
            if self.list.has_header() && !had_header {
                // What stood above it was a title.
                self.unreadable = None;
            }
            self.take_listed();
        }
        Ok(())
    }

    fn take_listed(&mut self) {
        while let Some(listed) = self.list.next_ready() {
            self.take(listed);
        }
    }

    pub(super) fn take(&mut self, listed: Listed) {
        let wanted = self.request.event;
        let is_wanted = |event: AnyEvent| {
            event == wanted
                || (listed.is_for_any_event && wanted.has_inspection() && event == AnyEvent::for_puzzle(wanted.puzzle))
        };
        match (listed.event, listed.part) {
            (Some(event), _) if !is_wanted(event) => self.note_other(&event.to_string()),
            (_, Some(0)) => self.reject(listed.line, "this scramble has fewer than seven lines"),
            (_, Some(_)) => {}
            _ if listed.text.is_empty() && self.list.has_header() => self.reject(listed.line, "it has no scramble"),
            _ => self.offer(&listed.text, listed.line, || None),
        }
    }

    fn note_other(&mut self, event: &str) {
        if self.other_events.len() < MOST_EVENTS && !self.other_events.iter().any(|known| known == event) {
            self.other_events.push(printable(event));
        }
    }

    fn read_row(&mut self, text: &str, line: u64) {
        let Some(header) = &self.header else { return };
        let Some(row) = header.row(text) else { return self.reject(line, "it has fewer fields than the header") };
        let event = row.event();
        if header.has_events() && event.is_empty() {
            self.reject(line, "it names no event");
        } else if header.has_events() && !event.eq_ignore_ascii_case(&self.event_id) {
            self.note_other(event);
        } else if row.scramble().is_empty() {
            self.reject(line, "it has no scramble");
        } else {
            self.offer(row.scramble(), line, || row.origin());
        }
    }

    /// Gives each scramble of a line the same chance as all before it. Multi-blind has several.
    fn offer(&mut self, scrambles: &str, line: u64, origin: impl Fn() -> Option<Origin>) {
        // The export writes a bar for each line break.
        let joined = (self.event_id == "minx").then(|| scrambles.replace('|', " "));
        for moves in joined.as_deref().unwrap_or(scrambles).split('|') {
            match has_moves(moves, self.request.event.puzzle) {
                Ok(true) => self.available += 1,
                Ok(false) => continue,
                Err(error) => return self.reject(line, error.message()),
            }
            let kept = || Kept { moves: moves.to_owned(), line, origin: origin() };
            if self.sample.len() < self.request.count {
                self.sample.push(kept());
            } else if let Some(replaced) = self.sample.get_mut(self.random.below(self.available)) {
                *replaced = kept();
            }
        }
    }

    fn reject(&mut self, line: u64, cause: &str) {
        self.unreadable.get_or_insert_with(|| Unreadable { count: 0, line, cause: cause.to_owned() }).count += 1;
    }

    pub(super) fn finish(mut self) -> Result<Draw> {
        self.list.finish();
        self.take_listed();
        if self.available == 0 {
            return Err(invalid!("{}", self.why_empty()));
        }
        // The first rows tend to keep their places in the sample.
        let scrambles = self.random.shuffled(self.sample).into_iter().map(|Kept { moves, line, origin }| {
            Ok(Archived { turns: turns(&moves, self.request.event.puzzle)?, line, origin })
        });
        Ok(Draw {
            scrambles: scrambles.collect::<Result<_>>()?,
            wanted: self.request.count,
            available: self.available,
            unreadable: self.unreadable,
        })
    }

    fn why_empty(&mut self) -> String {
        let mut message = if self.header.as_ref().is_some_and(Header::has_events) {
            format!("there are no scrambles of the event {}", self.request.event)
        } else {
            format!("there are no scrambles for {}", with_article(self.request.event.puzzle))
        };
        self.other_events.sort();
        let (others, known): (Vec<_>, Vec<_>) =
            self.other_events.iter().map(String::as_str).partition(|event| OTHER_PUZZLES.contains(event));
        for (events, words) in [(known, "the file has"), (others, "its events on puzzles that cubereel lacks are")] {
            if !events.is_empty() {
                message += &format!("; {words} {}", events.join(", "));
            }
        }
        message + &self.unreadable.as_ref().map(|unreadable| format!("; {unreadable}")).unwrap_or_default()
    }
}

fn turns(moves: &str, puzzle: Puzzle) -> Result<Vec<Turn>, NotationError> {
    let alg = puzzle.parse_alg(moves)?;
    if puzzle == Puzzle::Square1 {
        return State::solved(puzzle).turns_of(&alg, Lowercase::Wide);
    }
    Turn::all_of(&alg, puzzle, Lowercase::Wide)
}

fn has_moves(moves: &str, puzzle: Puzzle) -> Result<bool, NotationError> {
    Ok(puzzle.cube_size().is_some_and(|size| is_plain(moves, size)) || !turns(moves, puzzle)?.is_empty())
}

/// Whether `moves` are in the WCA's own narrow spelling and fit the cube. Millions of rows are
/// checked, and this is several times as fast as parsing them.
pub(super) fn is_plain(moves: &str, size: CubeSize) -> bool {
    moves.as_bytes().split(|&byte| byte == b' ').all(|word| {
        let layers = match word {
            [layers @ .., b'2' | b'\''] | layers => layers,
        };
        match layers {
            [b'x'..=b'z'] => true,
            [face] | [face, b'w'] => b"URFDLB".contains(face),
            [depth @ b'2'..=b'9', face, b'w'] => b"URFDLB".contains(face) && usize::from(depth - b'0') <= size.get(),
            _ => false,
        }
    })
}
