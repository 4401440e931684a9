//! Imports run one way: between the layers, and between the files of a folder.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use proc_macro2::TokenTree;

use super::{Source, between_commas, is_mark};
use crate::common::{in_project, read};

/// The names from `src` down to a module or an item.
type Path = Vec<String>;

/// The paths that start at the first token. There are several after braces.
fn paths(tokens: &[TokenTree]) -> Vec<Path> {
    match tokens {
        [TokenTree::Ident(name), a, b, rest @ ..] if is_mark(a, ':') && is_mark(b, ':') => {
            paths(rest).into_iter().map(|rest| [vec![name.to_string()], rest].concat()).collect()
        }
        [TokenTree::Ident(name), ..] => vec![vec![name.to_string()]],
        [TokenTree::Group(braces), ..] => {
            between_commas(braces.stream()).iter().flat_map(|part| paths(part)).collect()
        }
        _ => vec![Vec::new()],
    }
}

/// The path in full, if it starts from `crate` or `super`.
fn from_root(module: &[String], path: &[String]) -> Option<Path> {
    let is_in_binary = module.first().is_some_and(|layer| layer == "cli");
    let ups = path.iter().take_while(|name| *name == "super").count();
    match path {
        [first, rest @ ..] if first == "crate" => {
            Some([&module[..usize::from(is_in_binary)], rest].concat())
        }
        _ if ups > 0 => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
        _ => None,
    }
}

#[derive(Default)]
struct Module {
    /// What it names outside itself.
    named: Vec<Path>,
    /// What its `use` lines bring in, which others may take from it.
    imported: Vec<Path>,
}

/// For each module, those that define what it names.
fn uses(sources: &[Source]) -> BTreeMap<Path, BTreeSet<Path>> {
    let mut modules = BTreeMap::<Path, Module>::new();
    for source in sources {
        let names = source.path.with_extension("");
        let names = names.iter().map(|name| name.to_str().unwrap().to_owned());
        let here = names.filter(|name| !["mod", "lib", "main"].contains(&&**name)).collect_vec();
        let module = modules.entry(here.clone()).or_default();
        let mut follows_colon = false;
        source.visit(|tokens| {
            if let [TokenTree::Ident(first), rest @ ..] = tokens {
                if first == "use" {
                    let full = |path: Path| {
                        from_root(&here, &path).unwrap_or_else(|| [here.clone(), path].concat())
                    };
                    module.imported.extend(paths(rest).into_iter().map(full));
                } else if !follows_colon {
                    module.named.extend(paths(tokens).iter().flat_map(|it| from_root(&here, it)));
                }
            }
            let is_half = matches!(tokens, [a, b, ..] if is_mark(a, ':') && is_mark(b, ':'));
            follows_colon = is_half || (follows_colon && is_mark(&tokens[0], ':'));
        });
    }
    let homes = |module: &Module| module.named.iter().map(|path| home(&modules, path)).collect();
    modules.iter().map(|(path, module)| (path.clone(), homes(module))).collect()
}

/// The module that defines an item, past any that only pass it on.
fn home(modules: &BTreeMap<Path, Module>, path: &[String]) -> Path {
    let depth = (0..=path.len()).rfind(|&depth| modules.contains_key(&path[..depth])).unwrap_or(0);
    let (module, item) = (&path[..depth], path.get(depth));
    let mut imported = modules.get(module).into_iter().flat_map(|module| &module.imported);
    let is_from_a_module = |it: &&Path| modules.contains_key(&it[..it.len() - 1]);
    match imported.find(|it| it.last() == item && **it != path).filter(is_from_a_module) {
        Some(import) if import[..import.len() - 1] != *module => home(modules, import),
        _ => module.to_vec(),
    }
}

/// Each import between two files or subfolders of a folder from which others lead back.
fn cycles(sources: &[Source]) -> Vec<String> {
    let mut imports = BTreeSet::new();
    for (user, used) in uses(sources) {
        for used in used {
            if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                imports.insert((user[..=fork].join("/"), used[..=fork].join("/")));
            }
        }
    }
    let leads_to = |start: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(here) = open.pop() {
            let next = imports.iter().filter(|(from, to)| from == here && seen.insert(to));
            open.extend(next.map(|(_, to)| to));
        }
        seen.contains(goal)
    };
    let in_cycles = imports.iter().filter(|(user, used)| leads_to(used, user));
    in_cycles.map(|(user, used)| format!("{user} uses {used}")).collect()
}

#[test]
fn the_files_of_a_folder_import_in_no_cycle() {
    let cycles = cycles(&Source::all());
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_cycle_is_found_through_a_subfolder_and_a_name_that_is_passed_on() {
    let sources = [
        Source::new("top/mod.rs", "pub use a::A;"),
        Source::new("top/a.rs", "fn f() { super::b::g() }"),
        Source::new("top/b/mod.rs", "use super::{c::{C, D}, d};"),
        Source::new("top/c/mod.rs", ""),
        Source::new("top/c/inner.rs", "use crate::top::A;"),
        Source::new("top/d/mod.rs", ""),
        Source::new("top/d/one.rs", "use super::super::two;"),
        Source::new("top/d/two.rs", "use super::one;"),
    ];
    assert_eq!(cycles(&sources), ["top/a uses top/b", "top/b uses top/c", "top/c uses top/a"]);
}

#[test]
fn a_module_uses_only_those_that_the_architecture_lists_before_it() {
    let page = read(in_project("docs/architecture.md"));
    let folders = in_project("src").read_dir().unwrap().map(|it| it.unwrap().path());
    let folders = folders.filter(|path| path.is_dir()).collect_vec();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let layers = rows.filter(|row| folders.iter().any(|it| it.ends_with(row))).collect_vec();
    assert_eq!(layers.len(), folders.len(), "{layers:?}");
    let height = |layer: &str| layers.iter().position(|listed| *listed == layer).unwrap();
    for (user, used) in uses(&Source::all()) {
        let Some(layer) = user.first() else { continue };
        for used in used.iter().filter_map(|used| used.first()) {
            let is_own_judge = layer == "verify" && used == "technique";
            assert!(height(used) <= height(layer) && !is_own_judge, "{user:?} uses {used}");
        }
    }
}
