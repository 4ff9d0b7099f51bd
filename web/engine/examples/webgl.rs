//! The library's `web` module as a WebAssembly file that draws with WebGL2.

use cubereel as _;
