//! What the terminal can show.

use std::env;
#[cfg(unix)]
use std::os::fd::AsFd as Stream;
#[cfg(windows)]
use std::os::windows::io::AsHandle as Stream;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};

/// Settles `--color` for all that is written, the parser's help and errors included.
pub fn choose_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Always => ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => ColorChoice::Never.write_global(),
        clap::ColorChoice::Auto => {}
    }
}

pub fn wants_color(stream: &impl RawStream) -> bool {
    AutoStream::choice(stream) != ColorChoice::Never
}

/// The width of the stream's terminal, or else what `COLUMNS` says.
pub fn columns(stream: impl Stream) -> Option<usize> {
    let measured = terminal_size::terminal_size_of(stream).map(|(width, _)| width.0.into());
    measured.or_else(|| env::var("COLUMNS").ok()?.parse().ok()).filter(|&columns| columns > 0)
}

/// Whether the locale lets us draw with more than ASCII.
#[cfg(feature = "play")]
pub fn has_unicode() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    cfg!(windows) || locale.to_lowercase().replace('-', "").contains("utf8")
}
