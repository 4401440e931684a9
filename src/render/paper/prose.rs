//! A step's words: in lines for a canvas, or as HTML.

use itertools::Itertools;
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::canvas::{Anchor, Canvas, Color, Font, Point, point};
use super::marks::Spot;
use super::markup::{element, escaped};
use crate::text::label;
use crate::wording::Wording;

/// From one baseline to the next, in ems.
const LEADING: f32 = 1.42;

/// Wrapped text, in a column of one width.
pub(super) struct Prose {
    width: f32,
    size: f32,
    pub rows: Vec<Row>,
}

/// One line of a column.
pub(super) struct Row {
    text: String,
    font: Font,
    indent: f32,
    number: Option<usize>,
    /// With the gap below it.
    pub height: f32,
}

impl Prose {
    pub fn new(width: f32, size: f32) -> Self {
        Self { width, size, rows: Vec::new() }
    }

    pub fn heading(&mut self, text: &str) {
        self.wrap(text, Color::INK.font(1.25 * self.size).bold(), 0.0, None);
    }

    /// The size of what is added from now on.
    pub fn resize(&mut self, size: f32) {
        self.size = size;
    }

    pub fn say(&mut self, text: &str) {
        self.wrap(text, Color::INK.font(self.size), 0.0, None);
    }

    pub fn aside(&mut self, text: &str) {
        self.wrap(text, Color::GRAY.font(self.size), 0.0, None);
    }

    /// Adds all that `wording` says but its title.
    pub fn tell(&mut self, wording: &Wording) {
        let font = Color::INK.font(self.size);
        wording.opening.iter().for_each(|sentence| self.wrap(sentence, font, 0.0, None));
        for line in &wording.argument {
            self.wrap(&line.text, font, (1.7 + line.depth as f32) * self.size, line.number);
        }
        wording.closing.iter().for_each(|sentence| self.wrap(sentence, font, 0.0, None));
    }

    /// Writes every line, from this corner down.
    pub fn write(&self, canvas: &mut Canvas, mut corner: Point) {
        self.rows.iter().for_each(|row| row.write(canvas, &mut corner));
    }

    pub fn height(&self) -> f32 {
        self.rows.iter().map(|row| row.height).sum()
    }

    fn wrap(&mut self, text: &str, font: Font, indent: f32, mut number: Option<usize>) {
        let room = self.width - indent;
        // Word widths are whole numbers, so they are counted in spaces.
        let space = font.width(" ");
        let words = text.split_whitespace().map(|text| {
            let mut word = Word::from(text);
            (word.width, word.whitespace) = ((font.width(text) / space).round() as usize, " ");
            word
        });
        for line in wrap_first_fit(&words.collect_vec(), &[f64::from(room / space)]) {
            let text = line.iter().map(|word| word.word).join(" ");
            let (height, number) = (LEADING * font.size, number.take());
            self.rows.push(Row { font: font.fitting(&text, room), text, indent, number, height });
        }
        self.rows.last_mut().into_iter().for_each(|row| row.height += 0.45 * font.size);
    }
}

impl Row {
    /// Writes the line below `corner`, and moves `corner` down past it.
    pub fn write(&self, canvas: &mut Canvas, corner: &mut Point) {
        let (size, baseline) = (self.font.size, *corner + point(self.indent, self.font.size));
        if let Some(number) = self.number {
            let center = baseline - point(1.1, 0.36) * size;
            canvas.tag(number, Spot { center, radius: 0.58 * size });
        }
        canvas.text(&self.text, baseline, Anchor::Start, self.font);
        corner.y += self.height;
    }
}

/// All that `wording` says but its title. An argument that has a gist is folded behind it.
pub(super) fn wording_html(wording: &Wording) -> String {
    let lines = wording.argument.iter().map(|line| {
        let tag = line.number.map(|number| format!("<b>{number}</b> ")).unwrap_or_default();
        format!(
            "<p class=\"link\" style=\"--depth:{}\">{tag}{}</p>\n",
            line.depth,
            escaped(&line.text)
        )
    });
    let mut argument = lines.format("").to_string();
    if let Some(gist) = &wording.gist {
        let (gist, summary) = (element("p", gist), escaped(label("walkthrough-unfold-links")));
        argument = format!("{gist}<details><summary>{summary}</summary>\n{argument}</details>\n");
    }
    let paragraph = |sentences: &[String]| element("p", &sentences.join(" "));
    paragraph(&wording.opening) + &argument + &paragraph(&wording.closing)
}
