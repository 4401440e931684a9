//! Pages as PDF.

mod typeface;

use std::fmt;

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::canvas::{Anchor, Canvas, Color, Document, Font, Pen, Point, Segment, Shape};
use crate::say;
use crate::text::printable;
use typeface::Typefaces;

/// Why a PDF could not be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdfError {
    /// No font has this character.
    MissingCharacter(char),
    /// This text is in a script whose letters join or run from the right.
    ComplexScript(String),
    /// The font that was supplied cannot be embedded.
    Font(String),
}

impl fmt::Display for PdfError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::MissingCharacter(character) => {
                let code = format!("{:04X}", u32::from(*character));
                say!("pdf-missing-character", character = format!("{character:?}"), code)
            }
            Self::ComplexScript(text) => say!("pdf-complex-script", text = format!("{text:?}")),
            Self::Font(fault) => say!("pdf-bad-font", fault),
        })
    }
}

impl Document {
    /// A PDF with its fonts embedded. `font` is the content of a TrueType or OpenType file, and
    /// DejaVu Sans supplies whatever it lacks, except in WebAssembly.
    pub fn pdf(&self, font: Option<&[u8]>) -> Result<Vec<u8>, PdfError> {
        let mut typefaces = Typefaces::new(font)?;
        let contents = self.pages.iter().map(|page| self.content(page, &mut typefaces));
        let contents: Vec<_> = contents.collect::<Result<_, _>>()?;

        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let tree = next.bump();
        let fonts = typefaces.embed(&mut pdf, &mut next)?;
        let mut pages = Vec::new();
        for content in contents {
            let (id, stream) = (next.bump(), next.bump());
            pdf.stream(stream, &deflated(&content)).filter(Filter::FlateDecode);
            let mut page = pdf.page(id);
            page.media_box(Rect::new(0.0, 0.0, self.page_size.x, self.page_size.y));
            page.parent(tree).contents(stream);
            page.resources().fonts().pairs(fonts.iter().map(|&(name, id)| (Name(name), id)));
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(next.bump()).pages(tree);
        let title = printable(&self.title);
        pdf.document_info(next.bump()).title(TextStr(&title)).producer(TextStr("whydoku"));
        Ok(pdf.finish())
    }

    fn content(&self, page: &Canvas, typefaces: &mut Typefaces) -> Result<Vec<u8>, PdfError> {
        let mut content = Content::new();
        // A PDF's y runs upward, and a canvas's downward.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.page_size.y]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for shape in &page.shapes {
            match shape {
                Shape::Path { segments, fill, pen } => path(&mut content, segments, *fill, *pen),
                Shape::Text { text, baseline, anchor, font } => {
                    write(&mut content, typefaces, text, *baseline, *anchor, *font)?;
                }
            }
        }
        Ok(content.finish().into_vec())
    }
}

fn path(content: &mut Content, segments: &[Segment], fill: Option<Color>, pen: Option<Pen>) {
    set_paint(content, fill, pen);
    for &segment in segments {
        match segment {
            Segment::Move(to) => content.move_to(to.x, to.y),
            Segment::Line(to) => content.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => content.close_path(),
        };
    }
    match (fill, pen) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn write(
    content: &mut Content,
    typefaces: &mut Typefaces,
    text: &str,
    baseline: Point,
    anchor: Anchor,
    font: Font,
) -> Result<(), PdfError> {
    let glyphs = typefaces.set(text, font.is_bold)?;
    let natural = font.size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
    // A wider typeface is narrowed to the room that the layout gave. A lone symbol has slack.
    let width = if glyphs.len() > 1 { natural.min(font.width(text)) } else { natural };
    let squeeze = if natural > 0.0 { width / natural } else { 1.0 };
    let left = match anchor {
        Anchor::Start => baseline.x,
        Anchor::Middle => baseline.x - 0.5 * width,
        Anchor::End => baseline.x - width,
    };
    let thickener = glyphs.iter().any(|glyph| glyph.needs_thickening);
    set_paint(content, Some(font.color), thickener.then(|| font.color.pen(0.035 * font.size)));
    content.begin_text().set_text_matrix([squeeze, 0.0, 0.0, -1.0, left, baseline.y]);
    for run in glyphs.chunk_by(|a, b| a.typeface == b.typeface) {
        let codes: Vec<u8> = run.iter().flat_map(|glyph| glyph.code.to_be_bytes()).collect();
        content.set_text_rendering_mode(if run[0].needs_thickening {
            TextRenderingMode::FillStroke
        } else {
            TextRenderingMode::Fill
        });
        content.set_font(Name(run[0].typeface), font.size).show(Str(&codes));
    }
    content.end_text();
    Ok(())
}

fn set_paint(content: &mut Content, fill: Option<Color>, pen: Option<Pen>) {
    let channels = |color: Color| color.0.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    if let Some([_, red, green, blue]) = fill.map(channels) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(pen) = pen {
        let [_, red, green, blue] = channels(pen.color);
        content.set_stroke_rgb(red, green, blue);
        content.set_line_width(pen.width).set_dash_pattern(pen.dash, 0.0);
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
