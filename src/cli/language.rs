//! Which language to speak: `--lang`, `WHYDOKU_LANG`, or on a terminal the locale.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, ensure};
use whydoku::{Language, say};

use crate::{files, usage};

const LARGEST_FILE: usize = 1 << 20;

/// Settles the language before the command line is parsed, so that help and errors are in it too.
/// Gives it if it was asked for by name.
pub fn choose() -> anyhow::Result<Option<Language>> {
    let locale = io::stdout().is_terminal().then(sys_locale::get_locale).flatten();
    locale.and_then(|locale| Language::of_locale(&locale)).into_iter().for_each(Language::choose);
    let flag = usage::early_value("--lang").map(|name| ("--lang", name));
    let variable = || {
        env::var("WHYDOKU_LANG").ok().filter(|it| !it.is_empty()).map(|name| ("WHYDOKU_LANG", name))
    };
    let Some((source, name)) = flag.or_else(variable) else { return Ok(None) };
    let language = if name.contains(std::path::is_separator) {
        from_folder(name.as_ref())
    } else {
        name.parse().map_err(Into::into)
    };
    let language = language.context(source)?;
    language.choose();
    Ok(Some(language))
}

/// A translation that is not built in, named by its code.
fn from_folder(folder: &Path) -> anyhow::Result<Language> {
    let inside = |folder: &Path| {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
    };
    let paths = inside(folder).chain(inside(folder).flat_map(|part| inside(&part)));
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let read = |path: &Path| {
        anyhow::Ok((stem(path), whydoku::format::decode(&files::read(path, LARGEST_FILE)?)?))
    };
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|it| it == "ftl"))
        .map(|path| read(&path))
        .collect::<Result<_, _>>()?;
    ensure!(!files.is_empty(), say!("usage-no-messages", folder = files::name(folder)));
    Ok(Language::from_files(stem(folder).replace(|c: char| !c.is_ascii_alphabetic(), ""), files))
}
