// Sets the engine going. The build splits its code in two, and the rest is loaded when it is first called.

import * as engine from "#engine";
import * as host from "./host.js";

type Exports = Record<string, unknown> & { __wbindgen_start(): void; placeholders: WebAssembly.Table };
type AnyFunction = (...parameters: unknown[]) => unknown;

export async function instantiate(module: WebAssembly.Module, more: WebAssembly.Imports = {}): Promise<void> {
  let hasRest = false;
  /** Stands in a slot of the table of functions, until the rest puts the real one there. */
  const placeholderIn =
    (slot: number): AnyFunction =>
    (...parameters) => {
      if (!hasRest) {
        const rest = new WebAssembly.Module(host.readAsset("rest"));
        new WebAssembly.Instance(rest, { primary: instance.exports });
        hasRest = true;
      }
      return (exports.placeholders.get(slot) as AnyFunction)(...parameters);
    };
  const placeholder = new Proxy({}, { get: (_, slot) => placeholderIn(Number(slot)) });
  const imports = { "./engine_bg.js": engine, "#host": host, placeholder, ...more } as unknown as WebAssembly.Imports;
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = instance.exports as Exports;
  (engine as unknown as { __wbg_set_wasm(exports: Exports): void }).__wbg_set_wasm(exports);
  exports.__wbindgen_start();
}
