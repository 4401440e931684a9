//! Pages as SVG and HTML.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Color, Document, Point, Segment, Shape, point};
use crate::text::{Language, printable};

/// What the shapes in an `<svg>` inherit.
pub(super) const INHERITED: &str = "font-family=\"'DejaVu Sans',Verdana,sans-serif\" \
    text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\"";

impl Document {
    /// One SVG picture, with each page below the one before.
    pub fn svg(&self) -> String {
        let Point { x: width, y: page_height } = self.page_size;
        let size = point(width, page_height * self.pages.len() as f32);
        let pages = self.pages.iter().enumerate().map(|(index, page)| {
            let top = Short(page_height * index as f32);
            format!("<g transform=\"translate(0 {top})\">\n{page}</g>\n")
        });
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}pt\" height=\"{}pt\" \
             viewBox=\"0 0 {size}\" {INHERITED}>\n<title>{}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
            Short(size.x),
            Short(size.y),
            escaped(&self.title),
            pages.format("")
        )
    }

    /// A web page that needs no other file, and prints a page to a sheet.
    pub fn html(&self) -> String {
        let [width, height] = [self.page_size.x, self.page_size.y].map(Short);
        let style = format!(
            "{}@page {{ size: {width}pt {height}pt; margin: 0; }}\nsvg {{ max-width: {width}pt; }}",
            include_str!("sheets.css")
        );
        let pages = self.pages.iter().map(|page| inline_svg(page, self.page_size)).join("");
        html_page(&self.title, &style, &pages)
    }
}

pub(super) fn inline_svg(canvas: &Canvas, size: Point) -> String {
    format!("<svg viewBox=\"0 0 {size}\" {INHERITED}>\n{canvas}</svg>\n")
}

/// The policy keeps the page off the network, and the empty icon stops a request for one.
pub(super) fn html_page(title: &str, style: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{style}
</style>
</head>
<body>
{body}</body>
</html>
"#,
        Language::current().code(),
        escaped(title)
    )
}

/// `text` as the content of an element.
pub(super) fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// `text` in an element with no attributes, or nothing if it is empty.
pub(super) fn element(name: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{name}>{}</{name}>\n", escaped(text)) }
}

impl Display for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.shapes.iter().try_for_each(|shape| writeln!(f, "{shape}"))
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Path { segments, fill, pen } => {
                let fill = fill.map_or("none".to_owned(), |color| color.to_string());
                write!(f, r#"<path d="{}" fill="{fill}""#, segments.iter().format(""))?;
                if let Some(pen) = pen {
                    write!(f, r#" stroke="{}" stroke-width="{}""#, pen.color, Short(pen.width))?;
                }
                if let Some(dash) = pen.and_then(|pen| pen.dash) {
                    write!(f, r#" stroke-dasharray="{}""#, Short(dash))?;
                }
                f.write_str("/>")
            }
            Self::Text { text, baseline, anchor, font } => {
                let [x, y, size] = [baseline.x, baseline.y, font.size].map(Short);
                let anchor = match anchor {
                    Anchor::Start => r#" text-anchor="start""#,
                    Anchor::Middle => "",
                    Anchor::End => r#" text-anchor="end""#,
                };
                let weight = if font.is_bold { r#" font-weight="bold""# } else { "" };
                write!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, font.color)?;
                write!(f, "{anchor}{weight}>{}</text>", escaped(text))
            }
        }
    }
}

impl Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(to) => write!(f, "M{to}"),
            Self::Line(to) => write!(f, "L{to}"),
            Self::Curve(first, second, to) => write!(f, "C{first} {second} {to}"),
            Self::Close => f.write_str("Z"),
        }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", Short(self.x), Short(self.y))
    }
}

impl Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A length, to a hundredth of a point.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}
