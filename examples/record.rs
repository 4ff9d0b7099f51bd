//! Records the Sune to `sune.gif`, reporting progress, and gives up after a minute.

use std::path::Path;
use std::time::{Duration, Instant};

use cubereel::{Film, Look, Play, PlayOptions, RecordOptions, Renderer, Timing};

fn main() -> cubereel::Result<()> {
    let mut play = PlayOptions::default();
    play.moves = "R U R' U R U2 R'".parse()?;
    play.case = true;

    let mut look = Look::default();
    look.size = "512".parse()?;
    look.scheme = look.scheme.held(Some("yellow"), None)?;
    look.mask = "oll".parse()?;
    look.captions = true;

    let film = Film::new(Play::new(play)?, Timing::default(), look)?;
    let (options, started) = (RecordOptions::default(), Instant::now());
    let frames = cubereel::record(&mut Renderer::new(None)?, &film, Path::new("sune.gif"), &options, |progress| {
        eprint!("\r{} of {}", progress.done, progress.total);
        // A clone of the switch works from any thread.
        if started.elapsed() > Duration::from_secs(60) {
            options.cancel.cancel();
        }
    })?;
    eprintln!("\rRecorded {frames} frames to sune.gif");
    Ok(())
}
