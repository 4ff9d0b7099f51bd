//! `cubereel scramble`.

mod output;
mod sheet;

use std::path::{Path, PathBuf};

use clap::Args;

use self::output::Scramble;
use self::sheet::ScrambleSheet;
use super::console::Console;
use super::ordered::in_order;
use crate::archive::{self, Archived, BytesRead, Request};
use crate::diagram::text_net;
use crate::error::invalid;
use crate::look::Scheme;
use crate::method::Selection;
use crate::puzzle::{Puzzle, State, spell};
use crate::scramble::{AnyEvent, competition, draw_seed, of_cases};
use crate::text::with_article;
use crate::{Cancel, Result, limits};

#[derive(Args)]
pub(super) struct ScrambleArgs {
    /// A cube from 2x2 to 128x128, pyraminx, skewb, megaminx, fto, square1 or clock [default: 3x3]
    #[arg(short, long, value_name = "P", conflicts_with = "event")]
    puzzle: Option<Puzzle>,
    /// A WCA event: 222 to 777, 333oh, 333fm, 333bf, 444bf, 555bf, 333mbf, 333mbo, 333ft, pyram, skewb, minx, fto, sq1 or clock
    #[arg(short, long, value_name = "E")]
    event: Option<AnyEvent>,
    /// How many scrambles
    #[arg(short = 'n', long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=limits::SCRAMBLES as i64))]
    count: u32,
    /// The same seed gives the same states everywhere [default: one is drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Draw from the WCA's results export, zip or TSV, or from a list, a table or a timer's export
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Cases to practise, such as oll or pll:T,Ja; the sets are f2l, oll, pll, 2look-oll, 2look-pll, coll and cmll
    #[arg(long, value_name = "NAME[:CASE,...]", conflicts_with = "from")]
    set: Option<Selection>,
    /// Print the unfolded puzzle under each scramble
    #[arg(long)]
    net: bool,
    /// Also write a printable page of the scrambles and their nets
    #[arg(long, value_name = "FILE.html")]
    sheet: Option<PathBuf>,
    /// Print one JSON object for each scramble
    #[arg(long)]
    json: bool,
}

impl ScrambleArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let event = self.event.or(self.puzzle.map(AnyEvent::for_puzzle)).unwrap_or_default();
        let seed = self.seed.unwrap_or_else(draw_seed);
        if self.set.is_some() && event != AnyEvent::default() {
            return Err(invalid!("--set has cases of the 3x3, so it cannot scramble for {}", event.title()));
        }
        let (set, cases) = self.set.as_ref().map(|chosen| (chosen.set, chosen.cases())).unzip();
        if let Some(path) = &self.sheet {
            ScrambleSheet::check(path, self.count as usize)?;
        }
        let archived = self.from.as_deref().map(|path| self.draw(path, event, seed, console)).transpose()?;
        if self.seed.is_none() {
            console.note(format_args!("Seed {seed}"));
        }
        // Only a sheet leaves anything to tidy up after Ctrl-C.
        let interrupt = if self.sheet.is_some() { console.interrupt() } else { Cancel::default() };
        let sheet = self.sheet.as_deref().map(|path| ScrambleSheet::begin(path, event, set, seed)).transpose()?;
        let make = |index: usize, cancel: &Cancel| {
            let mut case = None;
            let (moves, line, origin) = match (archived.as_ref().map(|archived| archived[index].clone()), &cases) {
                (Some(Archived { turns, line, origin }), _) => (turns, Some(line), origin),
                (None, Some(cases)) => {
                    let (drawn, turns) = of_cases(cases, seed, index as u64, cancel)?;
                    case = Some(drawn.name());
                    (turns, None, None)
                }
                (None, None) => (competition(event, seed, index as u64, cancel)?, None, None),
            };
            let state = State::solved(event.puzzle).after(&moves);
            let scramble = Scramble { number: index + 1, moves, state, line, origin, case };
            let row = sheet.is_some().then(|| ScrambleSheet::row(&scramble)).transpose()?;
            Ok((self.printed(&scramble, event, seed), row))
        };
        in_order(0..archived.as_ref().map_or(self.count as usize, Vec::len), make, |(text, row)| {
            interrupt.check()?;
            match (console.print(text), sheet.as_ref().zip(row)) {
                // The sheet is still wanted when nobody reads on.
                (Err(error), _) if sheet.is_none() || !Console::is_closed(&error) => Err(error),
                (_, row) => row.map_or(Ok(()), |(sheet, row)| sheet.write(&row)),
            }
        })?;
        sheet.map_or(Ok(()), ScrambleSheet::finish)
    }

    fn printed(&self, scramble: &Scramble, event: AnyEvent, seed: u64) -> String {
        let colours =
            if !self.json && Console::shows_colour() { Scheme::default().fitted_to(event.puzzle).ok() } else { None };
        let net = self.net.then(|| text_net(&scramble.state, colours));
        match net {
            _ if self.json => scramble.json(event, seed, net).to_string(),
            Some(net) => format!("{}\n{net}\n", spell(&scramble.moves)),
            None => spell(&scramble.moves),
        }
    }

    fn draw(&self, path: &Path, event: AnyEvent, seed: u64, console: &Console) -> Result<Vec<Archived>> {
        let request = Request { event, count: self.count as usize, seed };
        let bar = console.progress(0, "MiB");
        let mut show = |BytesRead { done, total }| {
            bar.set_length(total.unwrap_or(done) >> 20);
            bar.set_position(done >> 20);
        };
        let draw = archive::draw(path, request, &Cancel::default(), &mut show);
        bar.finish_and_clear();
        let draw = draw?;
        console.warn(draw.warnings());
        let likely =
            draw.scrambles.iter().find_map(|it| event.puzzle.parse_alg(&spell(&it.turns)).ok()?.likely_puzzle());
        if let (Some(likely), None, None) = (likely, &self.puzzle, &self.event) {
            console.warn([format!(
                "these are read for a 3x3, but look like scrambles for {}; say which with --puzzle",
                with_article(likely)
            )]);
        }
        Ok(draw.scrambles)
    }
}
