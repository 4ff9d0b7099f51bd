//! A film or one of its moments as a file, by the command's own renderer and encoders.

use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::failure::{Failure, Outcome};
use super::request::Request;
use crate::error::invalid;
use crate::export::{
    Codec, Encoder, Format, GifPalette, GifSink, LazyRenderer, Picture, RawVideo, RecordOptions, Recording, Runs, Sink,
};
use crate::film::{Film, FilmPlan};
use crate::render::Renderer;
use crate::setting::Wording;
use crate::timeline::{Time, Timing};
use crate::{Error, Result, limits};

#[wasm_bindgen]
extern "C" {
    /// The script's side of a recording.
    #[wasm_bindgen(typescript_type = "import(\"#host\").Recorder")]
    pub type Recorder;

    #[wasm_bindgen(method)]
    fn progress(this: &Recorder, done: f64, total: f64);

    #[wasm_bindgen(method, catch, js_name = beginVideo)]
    async fn begin_video(this: &Recorder, width: u32, height: u32, fps: f64, has_alpha: bool) -> Result<(), JsValue>;

    /// Planar YUV 4:2:0, for the frames from `start` up to `end`.
    #[wasm_bindgen(method, catch, js_name = addFrames)]
    async fn add_frames(this: &Recorder, planes: Vec<u8>, start: f64, end: f64) -> Result<(), JsValue>;
}

#[wasm_bindgen]
pub struct Download {
    film: Film,
    renderer: Renderer,
}

fn cannot_encode(cause: std::io::Error) -> Error {
    Error::Environment(format!("cannot encode a GIF: {cause}"))
}

#[wasm_bindgen]
impl Download {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Request, canvas: &Canvas) -> Outcome<Self> {
        let mut film = request.make()?.film;
        if film.sound_source().is_some() {
            film = FilmPlan { timing: Timing { is_mute: true, ..film.timing().clone() }, ..film.plan() }.film()?;
        }
        let (size, most) = (film.look().size, limits::BROWSER_PIXELS);
        if size.width.max(size.height) > most {
            return Err(invalid!("size: a browser draws at most {most} pixels a side, not {size}").into());
        }
        Ok(Self { film, renderer: Renderer::on(canvas.gpu().clone()) })
    }

    pub async fn picture(self, format: &str, view: &str, arrows: bool, seconds: f64) -> Outcome<Vec<u8>> {
        let picture = Picture { format: format.parse()?, projection: view.parse()?, arrows };
        let time = Time::from_seconds(seconds);
        Ok(picture.encode_async(&self.film, time, &mut LazyRenderer::from(self.renderer)).await?)
    }

    /// Gives the bytes of a GIF. The frames of a video go to the recorder instead.
    pub async fn record(mut self, extension: &str, recorder: Recorder) -> Outcome<Option<Vec<u8>>> {
        let options = RecordOptions { wording: Wording(str::to_owned), ..RecordOptions::default() };
        let recording = Recording::new(&self.film, Format::of_extension(Some(extension))?, &options)?;
        let (frames, most) = (recording.frames, limits::BROWSER_FRAMES);
        if frames > most {
            return Err(invalid!(
                "this would take {frames} frames, and a browser makes {most}; lower fps or turn-time"
            )
            .into());
        }
        match recording.format.encoder {
            Encoder::Gif => Ok(Some(gif(recording, &mut self.renderer, &recorder).await?)),
            Encoder::Ffmpeg(&[codec, ..]) => {
                video(recording, codec, &mut self.renderer, &recorder).await.map(|()| None)
            }
            _ => Err(invalid!("a browser cannot record .{extension}").into()),
        }
    }
}

async fn gif(recording: Recording<'_>, renderer: &mut Renderer, recorder: &Recorder) -> Result<Vec<u8>> {
    let (mut file, palette) = (Vec::new(), GifPalette::of(recording, renderer).await?);
    let mut sink = GifSink::new(&mut file, recording, palette).map_err(cannot_encode)?;
    let mut runs = Runs::new(renderer, recording.film, recording.fps, recording.indices());
    while let Some(run) = runs.next_run().await? {
        recorder.progress(run.indices.end as f64, recording.frames as f64);
        sink.push(run).map_err(cannot_encode)?;
    }
    sink.finish().map_err(cannot_encode)?;
    Ok(file)
}

async fn video(recording: Recording<'_>, codec: Codec, renderer: &mut Renderer, recorder: &Recorder) -> Outcome<()> {
    let (mut video, size) = (RawVideo::new(recording, codec), recording.size());
    let (fps, has_alpha) = (recording.fps.per_second(), video.layout == "yuva420p");
    recorder.begin_video(size.width, size.height, fps, has_alpha).await.map_err(Failure::thrown)?;
    let mut runs = Runs::new(renderer, recording.film, recording.fps, recording.indices());
    while let Some(run) = runs.next_run().await? {
        let (start, end) = (run.indices.start as f64, run.indices.end as f64);
        recorder.add_frames(video.convert(&run.frame).to_vec(), start, end).await.map_err(Failure::thrown)?;
        recorder.progress(end, recording.frames as f64);
    }
    Ok(())
}
