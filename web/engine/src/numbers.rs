//! Functions go by the numbers that the linker gave them, since wasm-bindgen renames some and each tool reorders them.

use anyhow::{Context, Result};
use walrus::{Function, Module};

/// `module` must have been parsed from the linker's file. The functions that were added since get higher numbers.
pub(crate) fn write_into_names(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        function.name = Some(format!("f{}", function.id().index()));
    }
}

pub(crate) fn number_of(function: &Function) -> Result<usize> {
    let digits = function.name.as_deref().and_then(|name| name.strip_prefix('f'));
    Ok(digits.context("a function has lost its number")?.parse()?)
}
