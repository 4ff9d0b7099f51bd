//! The source imports in one direction only, as `docs/architecture.md` draws it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each module may use those before it, in its own row and the rows above.
const LAYERS: [&[&str]; 10] = [
    &["limits", "platform", "text", "error", "cancel", "value", "setting", "pixels"],
    &["notation"],
    &["puzzle"],
    &["method", "solve", "scramble", "analysis", "look", "typeset", "vector", "sound", "media"],
    &["play", "timeline", "film"],
    &["scene", "diagram"],
    &["render", "export"],
    &["recipe", "player", "practice", "handout"],
    &["files", "sheet", "archive"],
    &["fronts", "window", "web", "cli"],
];

/// What only some modules may name, beyond that order.
const RESERVED: [(&[&str], &[&str]); 4] = [
    (&["egui", "winit"], &["window"]),
    (&["wgpu::"], &["render", "window", "web", "cli"]),
    // The 3x3 solver asks for a second thread, and does without if there is none.
    (&["thread::"], &["solve", "files", "window", "cli"]),
    (&["std::fs", "Instant", "SystemTime", "std::process"], &["files", "sheet", "archive", "window", "cli"]),
];

/// A path from the crate's root, such as `["puzzle", "cube", "Cube"]`.
type ItemPath = Vec<String>;

struct SourceFile {
    /// Without comments and tests.
    code: String,
    imports: Vec<ItemPath>,
    re_exports: Vec<ItemPath>,
}

fn read_sources(folder: &Path, module: &[String], files: &mut BTreeMap<ItemPath, SourceFile>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = if matches!(name, "mod" | "lib") { module.to_vec() } else { [module, &[name.to_owned()]].concat() };
        if matches!(name, "tests" | "testing" | "main") {
            continue;
        } else if path.is_dir() {
            read_sources(&path, &own, files);
        } else if path.extension().unwrap() == "rs" {
            files.insert(own.clone(), read_source(&std::fs::read_to_string(path).unwrap(), &own));
        }
    }
}

fn read_source(text: &str, module: &[String]) -> SourceFile {
    let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines: Vec<_> = without_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut file = SourceFile { code: lines.join("\n"), imports: Vec::new(), re_exports: Vec::new() };
    for statement in file.code.split(';') {
        if let Some((before, tree)) = statement.rsplit_once("use ")
            && let visibility @ ("" | "pub" | "pub(crate)" | "pub(super)") = before.rsplit('\n').next().unwrap().trim()
        {
            let is_re_export = !visibility.is_empty();
            let paths = spread(tree).into_iter().map(|path| from_root(&path, module));
            if is_re_export {
                file.re_exports.extend(paths)
            } else {
                file.imports.extend(paths)
            }
            continue;
        }
        let words = statement.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
        let paths = words.filter(|word| word.contains("::")).map(|word| from_root(word, module));
        file.imports.extend(paths);
    }
    file
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn spread(tree: &str) -> Vec<String> {
    let (mut paths, mut prefixes, mut word) = (Vec::new(), Vec::<String>::new(), String::new());
    for c in tree.chars().chain([',']) {
        match c {
            '{' => prefixes.push(std::mem::take(&mut word).trim().to_owned()),
            ',' | '}' => {
                paths.extend(word.split_whitespace().next().map(|name| prefixes.concat() + name));
                word.clear();
                if c == '}' {
                    prefixes.pop();
                }
            }
            _ => word.push(c),
        }
    }
    paths
}

/// A path into another crate comes out as one into `module` itself, which does no harm.
fn from_root(path: &str, module: &[String]) -> ItemPath {
    let mut whole = module.to_vec();
    for segment in path.split("::") {
        match segment {
            "crate" => whole.clear(),
            "super" => drop(whole.pop()),
            "self" => {}
            name => whole.push(name.to_owned()),
        }
    }
    whole
}

/// The file that defines an item, through any re-exports.
fn definer(path: &[String], files: &BTreeMap<ItemPath, SourceFile>) -> ItemPath {
    let length = (0..=path.len()).rfind(|&length| files.contains_key(&path[..length])).unwrap();
    let (module, item) = (&path[..length], path.get(length));
    match files[module].re_exports.iter().find(|export| export.last() == item && *export != path) {
        Some(export) => definer(export, files),
        None => module.to_vec(),
    }
}

fn sources() -> BTreeMap<ItemPath, SourceFile> {
    let mut files = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
    files
}

/// For each file, the other files that it uses.
fn graph() -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let files = sources();
    let used_by = |(module, file): (&ItemPath, &SourceFile)| {
        let used = file.imports.iter().map(|path| definer(path, &files));
        (module.clone(), used.filter(|other| other != module && !other.is_empty()).collect())
    };
    files.iter().filter(|(module, _)| !module.is_empty()).map(used_by).collect()
}

#[test]
fn each_layer_imports_only_those_before_it() {
    let order = LAYERS.concat();
    let rank = |file: &ItemPath| order.iter().position(|name| *name == file[0]).expect(&file[0]);
    let graph = graph();
    assert!(graph.values().flatten().count() > 500, "the imports were not found");
    let mut faults = Vec::new();
    for (file, used) in &graph {
        let later = used.iter().filter(|other| rank(other) > rank(file));
        faults.extend(later.map(|other| format!("{} imports {}", file.join("::"), other.join("::"))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn drawing_and_encoding_know_no_puzzle() {
    for (file, used) in graph().iter().filter(|(file, _)| ["vector", "render", "export"].contains(&file[0].as_str())) {
        let known = used.iter().find(|other| ["notation", "puzzle", "solve", "play"].contains(&other[0].as_str()));
        assert_eq!(known, None, "{}", file.join("::"));
    }
}

#[test]
fn threads_files_clocks_and_toolkits_stay_in_their_layers() {
    for (module, file) in sources().iter().filter(|(module, _)| !module.is_empty()) {
        for (names, users) in RESERVED {
            let named = names.iter().find(|name| file.code.contains(*name));
            assert!(named.is_none() || users.contains(&module[0].as_str()), "{} names {named:?}", module.join("::"));
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let graph = graph();
    let mut circles = Vec::new();
    for start in graph.keys() {
        let mut routes = std::collections::VecDeque::from([vec![start]]);
        let mut seen = BTreeSet::new();
        while let Some(route) = routes.pop_front() {
            let used = &graph[route[route.len() - 1]];
            if used.contains(start) {
                circles.push(route.iter().map(|file| file.join("::")).collect::<Vec<_>>().join(" > "));
                break;
            }
            routes.extend(used.iter().filter(|next| seen.insert(*next)).map(|next| [&route[..], &[next]].concat()));
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
