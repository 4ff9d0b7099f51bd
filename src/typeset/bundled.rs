//! The bytes of a font, and those of the bundled one.

use std::sync::Arc;

pub(crate) type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[cfg(not(all(feature = "unstable-web", target_family = "wasm")))]
pub(super) fn file(is_bold: bool) -> FontBytes {
    if is_bold {
        Arc::new(include_bytes!("../../assets/Inter-SemiBold.otf"))
    } else {
        Arc::new(include_bytes!("../../assets/Inter-Regular.otf"))
    }
}

/// They are fetched, so that a page without text does not wait for them.
#[cfg(all(feature = "unstable-web", target_family = "wasm"))]
pub(super) fn file(is_bold: bool) -> FontBytes {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "#host")]
    extern "C" {
        #[wasm_bindgen(js_name = readAsset)]
        fn read_asset(name: &str) -> Vec<u8>;
    }
    Arc::new(read_asset(if is_bold { "Inter-SemiBold.otf" } else { "Inter-Regular.otf" }))
}
