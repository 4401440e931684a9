//! The files that this run reads, so that it writes to none of them under any name.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

/// Paths and not handles, since a collection may be of more files than can be open twice.
static OPENED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn opened() -> MutexGuard<'static, Vec<PathBuf>> {
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn add(path: &Path) {
    opened().push(path.to_owned());
}

/// Whether `path` is a file that has been opened, or that standard input comes from.
pub fn include(path: &Path) -> bool {
    let Some(file) = identify(path) else { return false };
    let others = opened();
    let mut others =
        others.iter().filter_map(|other| identify(other)).chain(plain(Handle::stdin()));
    others.any(|other| other == file)
}

#[cfg(feature = "play")]
pub fn are_same(a: &Path, b: &Path) -> bool {
    identify(a).is_some_and(|a| Some(a) == identify(b))
}

/// Whether standard output goes to the file at `path`, or without one to that of standard input.
pub fn is_standard_output(path: Option<&Path>) -> bool {
    let input = || path.map_or_else(|| plain(Handle::stdin()), identify);
    plain(Handle::stdout()).is_some_and(|output| Some(output) == input())
}

/// Only a plain file is opened, because opening a named pipe waits for its other end.
fn identify(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// A terminal or a device loses nothing by being both read and written.
fn plain(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// Whether standard input has something for us, or is a pipe that still may. It reads nothing, and
/// never waits.
pub fn is_input_piped() -> bool {
    let Ok(input) = Handle::stdin() else { return false };
    let Ok(kind) = input.as_file().metadata() else { return false };
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&kind.file_type()) {
        use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
        let mut pipe = [PollFd::new(std::os::fd::AsFd::as_fd(input.as_file()), PollFlags::POLLIN)];
        let is_polled = poll(&mut pipe, PollTimeout::ZERO).is_ok();
        let is_closed_and_empty = pipe[0].revents() == Some(PollFlags::POLLHUP);
        return is_polled && !is_closed_and_empty;
    }
    kind.is_file() && kind.len() > 0
}
