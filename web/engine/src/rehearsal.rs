//! Finds the functions that playing moves needs, by doing so with an engine that tells of each call.

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use walrus::ir::Value;
use walrus::{Module, ValType};

use crate::numbers::number_of;

/// `command` is given the path of that engine, and prints the numbers that it passed to `rehearsal.ran`.
pub(crate) fn functions_run(folder: &Path, command: &[String]) -> Result<HashSet<usize>> {
    let mut module = Module::from_file(folder.join("engine_bg.wasm"))?;
    let numbers: Vec<_> = module.funcs.iter().map(number_of).collect::<Result<_>>()?;
    let signature = module.types.add(&[ValType::I32], &[]);
    let (ran, _) = module.add_import_func("rehearsal", "ran", signature);
    for (id, function) in module.funcs.iter_local_mut() {
        function.builder_mut().func_body().const_at(0, Value::I32(numbers[id.index()] as i32)).call_at(1, ran);
    }
    let file = folder.join("rehearsal.wasm");
    module.emit_wasm_file(&file)?;

    let (program, arguments) = command.split_first().context("no command for the rehearsal")?;
    let output = Command::new(program).args(arguments).arg(file).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "the rehearsal failed");
    String::from_utf8(output.stdout)?.split_whitespace().map(|number| Ok(number.parse()?)).collect()
}
