//! How errors reach scripts.

use wasm_bindgen::JsValue;

use crate::Error;

/// Thrown as a plain string, which tells it from a crash.
pub struct Failure(JsValue);

pub(super) type Outcome<T> = Result<T, Failure>;

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into().to_string().into())
    }
}

impl Failure {
    /// What a script itself threw goes back to it as it is.
    pub(super) fn thrown(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(value): Failure) -> Self {
        value
    }
}
