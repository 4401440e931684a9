//! Standard output, written in large pieces that end at the end of a line.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Context;
use serde::Serialize;

const BUFFER_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct Output {
    /// Add to this freely, then call [`Output::spill`].
    pub text: String,
}

impl Output {
    pub fn line(&mut self, line: impl Display) {
        use std::fmt::Write;
        writeln!(self.text, "{line}").expect("a string takes any text");
    }

    /// Adds an object on a line of its own, with the format's version before its fields.
    pub fn json(&mut self, fields: impl Serialize) -> anyhow::Result<()> {
        #[derive(Serialize)]
        struct Versioned<T> {
            format: u32,
            #[serde(flatten)]
            fields: T,
        }
        self.line(serde_json::to_string(&Versioned { format: 1, fields })?);
        Ok(())
    }

    /// Says something on standard error, after the results that came before it.
    pub fn note(&mut self, note: impl Display) -> anyhow::Result<()> {
        if log::log_enabled!(log::Level::Warn) {
            self.flush()?;
            log::warn!("{note}");
        }
        Ok(())
    }

    /// Writes the text if there is plenty of it.
    pub fn spill(&mut self) -> anyhow::Result<()> {
        if self.text.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> anyhow::Result<()> {
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(self.text.as_bytes()).and_then(|()| stdout.flush());
        self.text.clear();
        written.context("cannot write the output")
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
