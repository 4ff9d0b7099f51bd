//! Which functions and data of a WebAssembly file refer to which, from the relocations that the linker left in it.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasmparser::{
    ConstExpr, DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType, SymbolInfo,
    TypeRef,
};

/// How names begin: those of the canvas's exports and their helpers, those of what a plain cube does without,
/// and those of what explains a fault in a shader.
const DRAWING_EXPORTS: &[&str] = &["canvas_", "__wbindgen_", "__externref_"];
const EXTRAS: &[&str] = &[
    "cubereel::typeset::",
    "cubereel::vector::",
    "cubereel::render::shaders::rarer::",
    "wgpu_core::command::compute::",
    "wgpu_core::command::transfer::copy_texture_to_texture",
];
const SHADER_FAULTS: &[&str] = &["codespan_reporting::", "naga::common::diagnostic_", "naga::front::wgsl::error::"];

#[derive(Default)]
struct Symbol {
    /// Its number, if it is a function.
    function: Option<usize>,
    /// Empty for all but functions.
    name: String,
    is_exported: bool,
    /// Where its code or its bytes stand in the file.
    in_file: Range<usize>,
    /// Where data stands in memory.
    in_memory: Range<usize>,
}

impl Symbol {
    fn readable_name(&self) -> String {
        format!("{:#}", rustc_demangle::demangle(&self.name))
    }

    fn begins_with(&self, beginnings: &[&str]) -> bool {
        let name = self.readable_name();
        beginnings.iter().any(|beginning| name.trim_start_matches(['<', '&']).starts_with(beginning))
    }

    fn words_a_failure(&self) -> bool {
        let name = self.readable_name();
        let words_an_error = name.contains("Error") && name.contains("::fmt");
        let dumps_a_shader = self.begins_with(&["naga::ir::"]) && name.contains("Debug>::fmt");
        words_an_error || dumps_a_shader || self.begins_with(SHADER_FAULTS)
    }
}

pub(crate) struct Links {
    symbols: Vec<Symbol>,
    /// Each place in the file that refers to a symbol, in order, with that symbol.
    references: Vec<(usize, usize)>,
}

/// For each symbol of the first file, the function that needs it.
pub(crate) type Needs = Vec<Option<usize>>;

/// What can be left out of the first file.
pub(crate) struct Rest {
    pub functions: HashSet<usize>,
    /// For each byte of memory.
    pub has_byte: Vec<bool>,
}

/// What is read before the symbols are.
#[derive(Default)]
struct Layout {
    /// Empty for those that are imported.
    bodies: Vec<Range<usize>>,
    exports: HashSet<u32>,
    /// The place in the file and the address of each segment of data.
    segments: Vec<(usize, usize)>,
    sections: Vec<usize>,
}

impl Links {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        let (mut layout, mut symbols, mut references) = (Layout::default(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            layout.note(&payload)?;
            let Payload::CustomSection(section) = payload else { continue };
            match section.as_known() {
                KnownCustom::Linking(linking) => {
                    for part in linking.subsections() {
                        let Linking::SymbolTable(table) = part? else { continue };
                        symbols = table.into_iter().map(|info| Ok(layout.symbol(info?))).collect::<Result<_>>()?;
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let start = layout.sections[relocations.section_index() as usize];
                    for entry in relocations.entries() {
                        let entry = entry?;
                        if entry.ty != RelocationType::TypeIndexLeb {
                            references.push((start + entry.offset as usize, entry.index as usize));
                        }
                    }
                }
                _ => {}
            }
        }
        ensure!(!references.is_empty(), "the engine must be linked with --emit-relocs");
        references.sort_unstable();
        Ok(Self { symbols, references })
    }

    /// The functions that have `run`, and their data. A rehearsal has no graphics device, so also all that
    /// drawing may call, short of the extras and the wording of failures.
    pub(crate) fn needs(&self, run: &HashSet<usize>) -> Needs {
        let mut needs = vec![None; self.symbols.len()];
        let is_for_drawing = |symbol: &Symbol| symbol.is_exported && symbol.begins_with(DRAWING_EXPORTS);
        let is_usual = |symbol: &Symbol| !symbol.begins_with(EXTRAS) && !symbol.words_a_failure();
        self.spread(&mut needs, is_for_drawing, is_usual);
        let has_run = |symbol: &Symbol| symbol.function.is_some_and(|number| run.contains(&number));
        self.spread(&mut needs, has_run, |symbol| symbol.function.is_none());
        needs
    }

    fn spread(&self, needs: &mut Needs, is_root: impl Fn(&Symbol) -> bool, is_followed: fn(&Symbol) -> bool) {
        let roots = (0..self.symbols.len()).filter(|&index| is_root(&self.symbols[index]));
        let mut open: VecDeque<_> = roots.map(|index| (index, index)).collect();
        while let Some((index, caller)) = open.pop_front() {
            if needs[index].is_some() {
                continue;
            }
            needs[index] = Some(caller);
            let symbol = &self.symbols[index];
            let caller = if symbol.function.is_none() { caller } else { index };
            let followed = self.referred_to_by(symbol).filter(|&next| is_followed(&self.symbols[next]));
            open.extend(followed.map(|next| (next, caller)));
        }
    }

    /// A line for each symbol of the first file: its bytes, its name and the function that needs it.
    pub(crate) fn account(&self, needs: &Needs) -> String {
        let line = |(symbol, caller): (&Symbol, &Option<usize>)| {
            let caller = self.symbols[(*caller)?].readable_name();
            Some(format!("{}\t{}\t{caller}\n", symbol.in_file.len(), symbol.readable_name()))
        };
        self.symbols.iter().zip(needs).filter_map(line).collect()
    }

    pub(crate) fn beyond(&self, needs: &Needs) -> Rest {
        let is_reached = needs.iter().map(Option::is_some);
        let (reached, others): (Vec<_>, Vec<_>) = self.symbols.iter().zip(is_reached).partition(|&(_, is)| is);

        // Symbols may share their code or their bytes, and then the first file keeps them.
        let mut has_byte = vec![false; self.symbols.iter().map(|symbol| symbol.in_memory.end).max().unwrap_or(0)];
        for (symbol, is_reached) in others.iter().chain(&reached) {
            has_byte[symbol.in_memory.clone()].fill(!is_reached);
        }
        let kept: HashSet<_> = reached.iter().filter_map(|(symbol, _)| symbol.function).collect();
        let functions = others.iter().filter_map(|(symbol, _)| symbol.function);
        Rest { functions: functions.filter(|number| !kept.contains(number)).collect(), has_byte }
    }

    fn referred_to_by(&self, symbol: &Symbol) -> impl Iterator<Item = usize> {
        let first_from = |place: usize| self.references.partition_point(|&(other, _)| other < place);
        let within = &self.references[first_from(symbol.in_file.start)..first_from(symbol.in_file.end)];
        within.iter().map(|&(_, index)| index)
    }
}

impl Layout {
    fn note(&mut self, payload: &Payload) -> Result<()> {
        self.sections.extend(payload.as_section().map(|(_, range)| range.start));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    self.bodies.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(0..0));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports.clone() {
                    let export = export?;
                    self.exports.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body.range()),
            Payload::DataSection(segments) => {
                for segment in segments.clone() {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = &segment.kind else { bail!("data without an address") };
                    self.segments.push((segment.range.end - segment.data.len(), address_of(offset_expr)?));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn symbol(&self, info: SymbolInfo) -> Symbol {
        match info {
            SymbolInfo::Func { index, name, .. } => Symbol {
                function: Some(index as usize),
                name: name.unwrap_or_default().to_owned(),
                is_exported: self.exports.contains(&index),
                in_file: self.bodies[index as usize].clone(),
                in_memory: 0..0,
            },
            SymbolInfo::Data { symbol: Some(data), .. } => {
                // Data that begins as zeros is not in the file.
                let Some(&(place, address)) = self.segments.get(data.index as usize) else { return Symbol::default() };
                let from = |start: usize| start + data.offset as usize..start + (data.offset + data.size) as usize;
                Symbol { in_file: from(place), in_memory: from(address), ..Symbol::default() }
            }
            _ => Symbol::default(),
        }
    }
}

fn address_of(expression: &ConstExpr) -> Result<usize> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as usize),
        _ => bail!("data at an address that is not fixed"),
    }
}
