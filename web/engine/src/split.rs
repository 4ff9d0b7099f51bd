//! Writes the engine as two files. Binaryen moves functions, and their data is moved here.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, ExportItem, FunctionKind, Module, ModuleConfig, RefType};

use crate::links::Rest;
use crate::numbers::number_of;

/// Those that Rust's target has, and no later ones.
const FEATURES: &str = "--mvp-features --enable-bulk-memory --enable-multivalue --enable-mutable-globals \
                        --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

/// Bytes, and their address.
type Run = (usize, Vec<u8>);

pub(crate) fn write(module: &mut Module, rest: &Rest, folder: &Path) -> Result<()> {
    let data = take_data(module, &rest.has_byte)?;
    std::fs::write(folder.join("later.txt"), names_of(module, rest)?.join("\n"))?;
    module.customs.remove_raw("target_features");
    module.emit_wasm_file(folder.join("whole.wasm"))?;

    binaryen(folder, "wasm-split whole.wasm --split-funcs=@later.txt --export-prefix=_ -o1 one.wasm -o2 two.wasm")?;
    binaryen(folder, "wasm-opt one.wasm -Oz -o one.wasm")?;
    binaryen(folder, "wasm-opt two.wasm -O1 -o two.wasm")?;
    let read = |name: &str| ModuleConfig::new().generate_producers_section(false).parse_file(folder.join(name));

    let mut first = read("one.wasm")?;
    export_tables(&mut first)?;
    first.emit_wasm_file(folder.join("first.wasm"))?;

    let mut second = read("two.wasm")?;
    let memory = second.get_memory_id()?;
    for (address, bytes) in data {
        let offset = ConstExpr::Value(Value::I32(address as i32));
        second.data.add(DataKind::Active { memory, offset }, bytes);
    }
    second.emit_wasm_file(folder.join("rest.wasm"))
}

/// Versions of Binaryen differ in what they call the table of placeholders, and Debian 12's exports the
/// first table in the place of every other.
fn export_tables(module: &mut Module) -> Result<()> {
    let last_of = |kind: RefType| {
        let table = module.tables.iter().filter(|table| table.element_ty == kind).last();
        table.map(|table| table.id()).context("a table is missing")
    };
    let (functions, values) = (last_of(RefType::FUNCREF)?, last_of(RefType::EXTERNREF)?);
    for export in module.exports.iter_mut().filter(|export| export.name == "__wbindgen_externrefs") {
        export.item = ExportItem::Table(values);
    }
    module.exports.add("placeholders", functions);
    for import in module.imports.iter_mut().filter(|import| import.module.starts_with("placeholder")) {
        import.module = "placeholder".to_owned();
    }
    Ok(())
}

/// Leaves zeros in its place, which Binaryen then drops.
fn take_data(module: &mut Module, has_byte: &[bool]) -> Result<Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind else {
            bail!("data without a fixed address");
        };
        for (address, byte) in (start as usize..).zip(&mut segment.value) {
            if has_byte.get(address) != Some(&true) {
                continue;
            }
            match runs.last_mut() {
                Some((first, bytes)) if *first + bytes.len() == address => bytes.push(*byte),
                _ => runs.push((address, vec![*byte])),
            }
            *byte = 0;
        }
    }
    Ok(runs)
}

fn names_of(module: &Module, rest: &Rest) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for function in module.funcs.iter().filter(|function| matches!(function.kind, FunctionKind::Local(_))) {
        if rest.functions.contains(&number_of(function)?) {
            names.extend(function.name.clone());
        }
    }
    Ok(names)
}

fn binaryen(folder: &Path, line: &str) -> Result<()> {
    let words: Vec<&str> = line.split(' ').chain(FEATURES.split(' ')).collect();
    let status = Command::new(words[0]).args(&words[1..]).current_dir(folder).status();
    ensure!(status.with_context(|| format!("cannot run {}, of Binaryen", words[0]))?.success(), "failed: {line}");
    Ok(())
}
