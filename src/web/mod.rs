//! What the scripts in `web/` call, from a worker. Their text, numbers and bytes become the engine's own types here.

mod canvas;
mod download;
mod failure;
mod files;
mod net;
mod player;
mod request;
mod status;
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#host")]
extern "C" {
    /// The engine cannot go on, and the page is to start another.
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}
