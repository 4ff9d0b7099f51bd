//! The one error type that every layer reports.

mod notation;

pub use self::notation::NotationError;
use std::io;
use std::path::{Path, PathBuf};

/// What can go wrong. Each message names the cause and, where there is one, the place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Moves that cannot be read, or that do not fit the cube.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// Any other bad input: a value out of range, an impossible cube, options that conflict.
    #[error("{0}")]
    Invalid(String),
    /// A file or folder could not be read or written.
    #[error("cannot {action} {}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// What was being done, such as `write`.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// Something that the machine lacks, or that failed on it: an adapter, a display, ffmpeg.
    #[error("{0}")]
    Environment(String),
    /// The work was stopped through its [`Cancel`](crate::Cancel).
    #[error("cancelled")]
    Cancelled,
}

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// For `map_err`: adds the action and the path to a system error.
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }

    /// Whether the user's input is at fault, rather than the machine.
    pub(crate) fn is_bad_input(&self) -> bool {
        matches!(self, Self::Notation(_) | Self::Invalid(_))
    }

    /// Says where bad input stood, such as in which file. Other errors stay as they are.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        if self.is_bad_input() { Self::Invalid(format!("{place}: {self}")) } else { self }
    }
}

/// An [`Error::Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::Invalid(format!($($message)*)) };
}
pub(crate) use invalid;
