//! Where the window keeps what it remembers.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The user's own folders for cubereel; none where there is no home.
#[derive(Clone, Debug, Default)]
pub(crate) struct Folders {
    pub config: Option<PathBuf>,
    pub data: Option<PathBuf>,
}

impl Folders {
    pub(crate) fn of_user() -> Self {
        let Ok(base) = etcetera::choose_base_strategy() else { return Self::default() };
        Self { config: Some(base.config_dir().join("cubereel")), data: Some(base.data_dir().join("cubereel")) }
    }
}
