//! JSON that says which version of its format it has.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::error::invalid;

/// Reads any format up to `newest`. `what` names the kind of file.
pub(super) fn parse<T: DeserializeOwned>(text: &str, what: &str, newest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let damaged = |cause| invalid!("this is not {what}, or it is damaged: {cause}");
    let Versioned { format } = serde_json::from_str(text).map_err(damaged)?;
    if !(1..=newest).contains(&format) {
        return Err(invalid!("it has format {format}, and this version of cubereel reads up to format {newest}"));
    }
    serde_json::from_str(text).map_err(damaged)
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(value).map(|text| text + "\n").map_err(|cause| invalid!("{cause}"))
}
