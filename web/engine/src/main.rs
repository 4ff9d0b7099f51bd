//! Makes a compiled engine ready for a browser: `split FILE FOLDER REHEARSAL...`.
//!
//! It writes the JavaScript and the types through which scripts call the engine. That is the job of the
//! `wasm-bindgen` command, whose version would have to be kept equal to that in Cargo.lock. Then it splits
//! the engine into `first.wasm`, which holds what the command REHEARSAL used, and `rest.wasm`, which is loaded
//! when it is first called. So a function in the wrong file costs time, and nothing else.
//! `first.tsv` says what the first holds, and why.

mod links;
mod numbers;
mod rehearsal;
mod split;

use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use crate::links::Links;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, folder, command @ ..] = &arguments[..] else { bail!("usage: split FILE FOLDER REHEARSAL...") };
    let folder = Path::new(folder);
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {file}"))?;
    let links = Links::read(&bytes)?;

    let mut bindgen = Bindgen::new();
    bindgen.input_bytes("engine", bytes).bundler(true)?.typescript(true);
    let mut output = bindgen.demangle(false).remove_producers_section(true).generate_output()?;
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        output.wasm_mut().customs.remove_raw(section);
    }
    numbers::write_into_names(output.wasm_mut());
    output.emit(folder)?;

    let needs = links.needs(&rehearsal::functions_run(folder, command)?);
    std::fs::write(folder.join("first.tsv"), links.account(&needs))?;
    split::write(output.wasm_mut(), &links.beyond(&needs), folder)
}
