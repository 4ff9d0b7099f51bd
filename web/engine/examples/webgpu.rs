//! The library's `web` module as a WebAssembly file that draws with WebGPU.

use cubereel as _;
