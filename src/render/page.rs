//! Text for a terminal: wrapped paragraphs, in colour or without.

use colored::{ColoredString, Colorize};

use crate::text::printable;
use crate::wording::Role;

/// The columns that text keeps, however deeply it is indented.
const NARROWEST_TEXT: usize = 24;

/// What a terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The columns to wrap prose at.
    pub width: usize,
    /// The columns that there are, if that is known. A wider grid is drawn in strips.
    pub columns: Option<usize>,
    /// Whether to use ANSI colour, where the `colored` crate allows it. Nothing depends on colour.
    pub color: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { width: 80, columns: None, color: false }
    }
}

/// A growing piece of terminal text.
#[derive(Debug, Clone, Default)]
pub struct Page {
    pub(super) style: Style,
    text: String,
}

/// The ways in which text stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Faint,
    Strong,
    Shade,
    Role(Role),
}

impl Page {
    /// An empty page.
    pub fn new(style: Style) -> Self {
        Self { style, text: String::new() }
    }

    /// The text so far.
    pub fn finish(self) -> String {
        self.text
    }

    /// Adds a wrapped paragraph.
    pub fn paragraph(&mut self, text: &str) {
        self.hanging("", text);
    }

    /// Adds an empty line, unless there is one already or the page is empty.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Adds the user's own text as a heading, with any control characters made harmless.
    pub fn heading(&mut self, text: &str) {
        self.paragraph(&self.inked(&printable(text), Ink::Strong));
    }

    /// Wraps `text` to the right of `lead`, which only the first line has.
    pub(crate) fn hanging(&mut self, lead: &str, text: &str) {
        let indent = textwrap::core::display_width(lead);
        let room = self.style.width.saturating_sub(NARROWEST_TEXT).max(8);
        if indent > room {
            if !lead.trim().is_empty() {
                self.line(lead);
            }
            let spaces = lead.len() - lead.trim_start().len();
            return self.hanging(&" ".repeat(room.min(spaces + 2)), text);
        }
        if indent + text.len() <= self.style.width {
            return self.line(&format!("{lead}{text}"));
        }
        let margin = " ".repeat(indent);
        let options = textwrap::Options::new(self.style.width)
            .initial_indent(lead)
            .subsequent_indent(&margin)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.line(&textwrap::fill(text, options));
    }

    pub(crate) fn line(&mut self, line: &str) {
        self.text.push_str(line.trim_end());
        self.text.push('\n');
    }

    pub(crate) fn inked(&self, text: &str, ink: Ink) -> String {
        let paint: fn(ColoredString) -> ColoredString = match ink {
            _ if !self.style.color => return text.to_owned(),
            Ink::Plain => return text.to_owned(),
            Ink::Faint => Colorize::dimmed,
            Ink::Strong => Colorize::bold,
            Ink::Shade => |text| text.blue().bold(),
            Ink::Role(Role::Placed) => |text| text.green().bold(),
            Ink::Role(Role::Eliminated) => |text| text.red().bold(),
            Ink::Role(Role::Pattern) => |text| text.cyan().bold(),
            Ink::Role(Role::Contrast) => |text| text.yellow().bold(),
            Ink::Role(Role::Third) => |text| text.magenta().bold(),
            Ink::Role(Role::Fourth) => |text| text.blue().bold(),
        };
        paint(text.into()).to_string()
    }
}
