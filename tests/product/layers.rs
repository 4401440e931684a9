//! The layers run one way.

use std::path::{Path, PathBuf};

use crate::common::{in_project, read};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

#[test]
fn a_module_uses_only_those_that_the_architecture_lists_before_it() {
    let page = read(in_project("docs/architecture.md"));
    let layers: Vec<&str> =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    let folders =
        in_project("src").read_dir().unwrap().filter(|it| it.as_ref().unwrap().path().is_dir());
    assert_eq!(layers.len(), folders.count());
    for (index, &layer) in layers.iter().enumerate().filter(|(_, layer)| **layer != "cli") {
        for source in sources(&in_project("src").join(layer)) {
            let text = read(&source);
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split(|c: char| !c.is_alphabetic()).next().unwrap();
                let is_own_judge = layer == "verify" && used == "technique";
                assert!(
                    layers[..=index].contains(&used) && !is_own_judge,
                    "{source:?} uses {used}"
                );
            }
        }
    }
}
