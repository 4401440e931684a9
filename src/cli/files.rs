//! Files: opened with a clear error, and written whole or not at all.

mod inputs;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;
use whydoku::say;
use whydoku::text::printable;

use crate::output::interrupt::Hold;
use crate::output::shield::Shield;
#[cfg(feature = "play")]
pub use inputs::are_same;
pub use inputs::is_input_piped;

/// A path for a message.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Opens an input. Nothing but [`replace_own`] will then write over it.
pub fn open(path: &Path) -> anyhow::Result<File> {
    ensure!(!path.is_dir(), say!("file-is-folder", file = name(path)));
    ensure!(!inputs::is_standard_output(Some(path)), say!("file-is-output", file = name(path)));
    inputs::add(path);
    ensure!(path.try_exists().unwrap_or(true), say!("file-missing", file = name(path)));
    File::open(path).with_context(|| say!("file-cannot-read", file = name(path)))
}

pub fn standard_input() -> anyhow::Result<io::Stdin> {
    ensure!(!inputs::is_standard_output(None), say!("file-standard-input-is-output"));
    Ok(io::stdin())
}

/// All of a file, unless it is longer than `most_bytes`, which is whole mebibytes.
pub fn read(path: &Path, most_bytes: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| say!("file-cannot-read", file = name(path)))?;
    ensure!(
        bytes.len() <= most_bytes,
        say!("file-too-large", file = name(path), mebibytes = most_bytes >> 20)
    );
    Ok(bytes)
}

fn refuse_input(path: &Path) -> anyhow::Result<()> {
    ensure!(!inputs::include(path), say!("file-is-input", file = name(path)));
    Ok(())
}

/// Finds out before any long work whether [`replace`] is sure to fail.
pub fn check_writable(path: &Path) -> anyhow::Result<()> {
    refuse_input(path)?;
    let (_hold, _shield) = (Hold::new(), Shield::new());
    draft_for(path).map(drop).with_context(|| say!("file-cannot-write", file = name(path)))
}

/// Replaces the file at `path`, unless it is an input. After any failure the old file is as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    refuse_input(path)?;
    replace_own(path, bytes)
}

/// As [`replace`], for a file that was read in order to be written again.
pub fn replace_own(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let _hold = Hold::new();
    let write = || {
        let shield = Shield::new();
        let Some((mut draft, path)) = draft_for(path)? else {
            // A pipe may block for ever.
            drop(shield);
            return fs::write(path, bytes);
        };
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| say!("file-cannot-write", file = name(path)))
}

/// An empty file to rename over the real path, which is given too. A device or a pipe has none.
fn draft_for(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    // A link is followed, so that it is the file that is replaced and not the link.
    let dangling = |_| fs::read_link(path).map(|target| path.with_file_name("").join(target));
    let path = fs::canonicalize(path).or_else(dangling).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(None),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made like any new file, so that it gets the usual permissions and not a temporary's.
    let draft = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(Some((draft, path)))
}
