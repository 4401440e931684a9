//! The file that `print` writes.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use whydoku::render::paper::Document;
use whydoku::say;

use crate::files;

/// Above the largest fonts for Chinese and Japanese.
const LARGEST_FONT: usize = 128 << 20;

/// Settled before any puzzle is made, so that a slip in a flag costs no time.
pub struct Target<'a> {
    path: &'a Path,
    kind: Kind,
    font: Option<Vec<u8>>,
}

#[derive(PartialEq)]
enum Kind {
    Pdf,
    Html,
    Svg,
}

impl<'a> Target<'a> {
    pub fn new(path: &'a Path, font: Option<&Path>) -> anyhow::Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match ending.to_str() {
            Some("pdf") => Kind::Pdf,
            Some("html" | "htm") => Kind::Html,
            Some("svg") => Kind::Svg,
            _ => bail!(say!("print-bad-ending", file = files::name(path))),
        };
        ensure!(font.is_none() || kind == Kind::Pdf, say!("print-font-without-pdf"));
        let font =
            font.map(|font| files::read(font, LARGEST_FONT)).transpose().context("--font")?;
        files::check_writable(path)?;
        Ok(Self { path, kind, font })
    }

    pub fn write(&self, document: &Document) -> anyhow::Result<()> {
        let bytes = match self.kind {
            Kind::Pdf => pdf(document, self.font.as_deref())?,
            Kind::Html => document.html().into_bytes(),
            Kind::Svg => document.svg().into_bytes(),
        };
        files::replace(self.path, &bytes)
    }
}

#[cfg(feature = "pdf")]
fn pdf(document: &Document, font: Option<&[u8]>) -> anyhow::Result<Vec<u8>> {
    Ok(document.pdf(font)?)
}

#[cfg(not(feature = "pdf"))]
fn pdf(_: &Document, _: Option<&[u8]>) -> anyhow::Result<Vec<u8>> {
    bail!(say!("pdf-not-built"))
}
