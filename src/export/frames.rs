//! A film's frames as a stream of images.

use image::RgbaImage;

use super::{Run, Runs};
use crate::Result;
use crate::film::Film;
use crate::render::Renderer;
use crate::timeline::Fps;

/// A film's frames in order. See [`Renderer::frames`].
pub struct Frames<'a> {
    runs: Runs<'a>,
    /// The frame that is being repeated, and how many more times.
    run: Option<(RgbaImage, u64)>,
    has_failed: bool,
}

impl Renderer {
    /// Every frame of a film at this rate, with straight alpha. They are drawn a few ahead of
    /// being asked for, so this is faster than [`image`](Self::image) for each, and memory stays
    /// the same however long the film is. It ends after its first error.
    ///
    /// ```
    /// use cubereel::{Recipe, Renderer};
    ///
    /// let film = Recipe::default().with("alg", "R U")?.with("hold", "0")?.with("size", "64")?.film()?;
    /// let mut count = 0;
    /// for frame in Renderer::new(None)?.frames(&film, "20".parse()?) {
    ///     assert_eq!(frame?.dimensions(), (64, 64));
    ///     count += 1;
    /// }
    /// assert_eq!(count, 11);
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn frames<'a>(&'a mut self, film: &'a Film, fps: Fps) -> Frames<'a> {
        Frames { runs: Runs::new(self, film, fps, 0..fps.frames_in(film.length())), run: None, has_failed: false }
    }
}

impl Iterator for Frames<'_> {
    type Item = Result<RgbaImage>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let (image, count) = match self.run.take() {
            Some(run) => run,
            None => match pollster::block_on(self.runs.next_run()).transpose()? {
                Ok(Run { frame, indices }) => (frame.to_image(), indices.end - indices.start),
                Err(error) => {
                    self.has_failed = true;
                    return Some(Err(error));
                }
            },
        };
        if count > 1 {
            self.run = Some((image.clone(), count - 1));
        }
        Some(Ok(image))
    }
}

impl std::fmt::Debug for Frames<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Frames").finish_non_exhaustive()
    }
}
