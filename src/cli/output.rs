//! Standard output, written in large pieces that end at the end of a line.

pub mod interrupt;
pub mod progress;
pub mod shield;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use anyhow::Context;
use serde::Serialize;
use whydoku::{Cell, say};

use interrupt::Hold;

const BUFFER_BYTES: usize = 1 << 16;
/// A pipe takes this much whole or not at all.
const ATOMIC_BYTES: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

#[derive(PartialEq, Eq)]
enum Sink {
    Terminal,
    Pipe,
    Other,
}

static SINK: LazyLock<Sink> = LazyLock::new(|| {
    #[cfg(unix)]
    {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let file = io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from);
        if file.and_then(|file| file.metadata()).is_ok_and(|it| it.file_type().is_fifo()) {
            return Sink::Pipe;
        }
    }
    if io::stdout().is_terminal() { Sink::Terminal } else { Sink::Other }
});

/// What the JSON about a puzzle must repeat of it.
#[derive(Default, Serialize)]
pub struct Caveats {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubtful: Vec<Cell>,
}

#[derive(Default)]
pub struct Output {
    /// Add to this freely, then call [`Output::spill`].
    pub text: String,
    /// If a line is flushed before it is whole, Ctrl-C completes it with this.
    pub rest_of_line: &'static str,
    /// The lines that must end the output, whether the work is done or Ctrl-C is pressed.
    pub closing: &'static str,
    pub caveats: Caveats,
    is_unfinished: bool,
}

impl Output {
    pub fn line(&mut self, line: impl Display) {
        use std::fmt::Write;
        writeln!(self.text, "{line}").expect("a string takes any text");
    }

    /// Adds an object on a line of its own, with the format's version before its fields.
    pub fn json(&mut self, fields: impl Serialize) -> anyhow::Result<()> {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            format: u32,
            #[serde(flatten)]
            fields: T,
            #[serde(flatten)]
            caveats: &'a Caveats,
        }
        self.line(whydoku::text::json(&Versioned { format: 1, fields, caveats: &self.caveats })?);
        Ok(())
    }

    /// Says something on standard error, after the results that came before it.
    pub fn note(&mut self, note: impl Display) -> anyhow::Result<()> {
        if log::log_enabled!(log::Level::Warn) {
            self.flush()?;
            let _hidden = progress::hide();
            log::warn!("{note}");
        }
        Ok(())
    }

    /// Like a note, but `-q` does not hide it.
    pub fn warning(&mut self, warning: impl Display) -> anyhow::Result<()> {
        self.flush()?;
        let _hidden = progress::hide();
        log::error!(target: crate::diagnostic::WARNING, "{warning}");
        Ok(())
    }

    /// Reports a fault on standard error, after the results that came before it.
    pub fn error(&mut self, fault: impl Display) -> anyhow::Result<()> {
        self.flush()?;
        let _hidden = progress::hide();
        log::error!("{fault}");
        Ok(())
    }

    /// Writes the text if there is plenty of it.
    pub fn spill(&mut self) -> anyhow::Result<()> {
        if self.text.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    /// Writes all that is left.
    pub fn close(&mut self) -> anyhow::Result<()> {
        self.flush()?;
        self.text += std::mem::take(&mut self.closing);
        self.flush()
    }

    pub fn flush(&mut self) -> anyhow::Result<()> {
        let mut text = std::mem::take(&mut self.text);
        let written = pieces(text.as_bytes()).try_for_each(|piece| self.write(piece));
        text.clear();
        self.text = text;
        written.with_context(|| say!("batch-cannot-write"))
    }

    fn write(&mut self, piece: &[u8]) -> io::Result<()> {
        interrupt::watch();
        let ends_mid_line = !piece.ends_with(b"\n");
        // A full pipe may block for ever, so Ctrl-C must not wait for a write that it cannot tear.
        let is_atomic = *SINK == Sink::Pipe && piece.len() <= ATOMIC_BYTES;
        let ending =
            if ends_mid_line { Some(self.rest_of_line) } else { self.closing.strip_suffix('\n') };
        let hold = (!is_atomic || self.is_unfinished || ending.is_some()).then(Hold::new);
        self.is_unfinished = ending.is_some();
        if let Some(hold) = &hold {
            hold.set_ending(ending);
        }
        let mut screen = (*SINK == Sink::Terminal).then(progress::hide);
        if let Some(screen) = &mut screen {
            screen.is_mid_line = ends_mid_line;
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(piece).and_then(|()| stdout.flush())
    }
}

/// Cuts text for a pipe between lines, into pieces that are atomic unless one line is longer.
fn pieces(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let mut length = text.len();
        if length > ATOMIC_BYTES && *SINK == Sink::Pipe {
            let last_break = memchr::memrchr(b'\n', &text[..ATOMIC_BYTES]);
            length = last_break.or_else(|| memchr::memchr(b'\n', text)).map_or(length, |at| at + 1);
        }
        text.split_off(..length).filter(|piece| !piece.is_empty())
    })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
