//! One pass over the lines of a file, keeping a uniform sample of the scrambles that are wanted.

use super::sample::{Archived, Draw, Request, Unreadable};
use super::table::{Header, Origin, printable};
use crate::Result;
use crate::error::{NotationError, invalid};
use crate::files::input::Line;
use crate::puzzle::cube::{CubeSize, Lowercase};
use crate::puzzle::{Puzzle, State, Turn};
use crate::scramble::{MEGAMINX_LINE, MEGAMINX_LINES, OTHER_PUZZLES, Random};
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
    /// The lines so far of a Megaminx's scramble that is written on seven, with their numbers.
    begun: Vec<(String, u64)>,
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
            begun: vec![],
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
        } else if self.event_id == "minx" && without_number(text).split_whitespace().count() == MEGAMINX_LINE {
            self.read_megaminx_line(text, line.number);
        } else {
            self.drop_begun();
            self.offer(without_number(text), line.number, || None);
        }
        Ok(())
    }

    fn read_megaminx_line(&mut self, text: &str, line: u64) {
        if without_number(text) != text {
            self.drop_begun();
        }
        self.begun.push((without_number(text).to_owned(), line));
        if self.begun.len() == MEGAMINX_LINES {
            let (lines, numbers): (Vec<String>, Vec<u64>) = self.begun.drain(..).unzip();
            self.offer(&lines.join(" "), numbers[0], || None);
        }
    }

    fn drop_begun(&mut self) {
        if let Some(&(_, line)) = std::mem::take(&mut self.begun).first() {
            self.reject(line, "this scramble has fewer than seven lines");
        }
    }

    fn read_row(&mut self, text: &str, line: u64) {
        let Some(header) = &self.header else { return };
        let Some(row) = header.row(text) else { return self.reject(line, "it has fewer fields than the header") };
        let event = row.event();
        if header.has_events() && event.is_empty() {
            self.reject(line, "it names no event");
        } else if header.has_events() && !event.eq_ignore_ascii_case(&self.event_id) {
            if self.other_events.len() < MOST_EVENTS && !self.other_events.iter().any(|known| known == event) {
                self.other_events.push(printable(event));
            }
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
        self.drop_begun();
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

/// Timers number their lists, as in `12. R U`.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == line.trim_start().len() {
        return line;
    }
    rest.strip_prefix(['.', ')', ':', '\t']).unwrap_or(line)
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
