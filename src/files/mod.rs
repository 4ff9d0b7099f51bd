//! Users' files: reading them as they were saved, and writing them whole.

pub(crate) mod folders;
pub(crate) mod input;
pub(crate) mod output;
