// The player as one script tag. Its other files stand beside it.

import { define } from "./element/element.js";

// Loaded as a module, a script is not told which one it is.
const script = document.currentScript ?? document.querySelector("script[src*='cube-reel']");
const address = script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

define((name) => new URL(name, address).href);
