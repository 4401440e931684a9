//! The tables of a page, which need not close its tags.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::Extent;
use crate::board::MIN_SIZE;
use crate::format::base::{At, MAX_DEPTH};
use crate::format::input::{Signs, tidy, utf8_or_latin};
use crate::format::pasted::traces;

/// The tags that do not break a line of text.
const INLINE: [&str; 9] = ["a", "b", "big", "code", "em", "font", "i", "span", "strong"];
/// What is in these tags in a cell is not its digit. It may be the sum of a cage.
const SMALL_PRINT: [&str; 2] = ["sub", "sup"];

pub struct Table {
    pub at: At,
    /// Its caption, or else the text before it.
    pub heading: String,
    pub rows: Vec<Vec<TableCell>>,
    is_in_cell: bool,
}

pub struct TableCell {
    pub at: At,
    pub text: String,
    pub is_header: bool,
    /// Whether the text is in a field that the player can change.
    pub is_editable: bool,
    pub has_small_print: bool,
    pub tables: Vec<Table>,
}

#[derive(Clone, Copy, PartialEq)]
enum Print {
    Plain,
    Small,
    Script,
    Style,
}

pub struct Page {
    pub tables: Vec<Table>,
    /// The lines where text outside the cells, a script or a comment seems to hold a puzzle.
    pub traces_in_text: Vec<usize>,
    pub traces_in_scripts: Vec<usize>,
    pub traces_in_comments: Vec<usize>,
    /// How many bytes were read, and the place after them.
    pub length: usize,
    pub end: At,
    /// The tables that have not ended, the innermost last.
    open: Vec<Table>,
    /// The last line of text, and whether it has ended.
    heading: (String, bool),
    print: Print,
}

impl Page {
    pub fn read(bytes: &[u8], start: At, extent: Extent) -> Self {
        let mut page = Self {
            tables: Vec::new(),
            traces_in_text: Vec::new(),
            traces_in_scripts: Vec::new(),
            traces_in_comments: Vec::new(),
            length: 0,
            end: start,
            open: Vec::new(),
            heading: (String::new(), true),
            print: Print::Plain,
        };
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        let mut end = bytes.len();
        for token in Tokenizer::new_with_emitter(bytes, emitter).flatten() {
            match token {
                Token::StartTag(tag) => {
                    page.advance(bytes, tag.span.start);
                    page.start(&tag);
                }
                Token::String(text) => {
                    page.advance(bytes, text.span.start);
                    page.write(&utf8_or_latin(&text));
                }
                Token::Comment(text) if hides_puzzle(&utf8_or_latin(&text)) => {
                    page.advance(bytes, text.span.start);
                    page.traces_in_comments.push(page.end.line);
                }
                Token::EndTag(tag) => {
                    let name = utf8_or_latin(&tag.name);
                    page.finish(&name);
                    let is_last_table = || {
                        page.open.is_empty() && !has_table_on_line(&bytes[tag.span.end.min(end)..])
                    };
                    if name == "html"
                        || extent == Extent::Table && name == "table" && is_last_table()
                    {
                        end = end.min(tag.span.end);
                        break;
                    }
                }
                _ => {}
            }
        }
        page.advance(bytes, end);
        while !page.open.is_empty() {
            page.finish("table");
        }
        page
    }

    fn advance(&mut self, bytes: &[u8], to: usize) {
        let Some(passed) = bytes.get(self.length..to) else { return };
        let text = utf8_or_latin(passed).replace("\r\n", "\n").replace('\r', "\n");
        (self.length, self.end) = (to, text.chars().fold(self.end, At::after));
    }

    fn cell(&mut self) -> Option<&mut TableCell> {
        self.open.last_mut().filter(|table| table.is_in_cell)?.rows.last_mut()?.last_mut()
    }

    fn start(&mut self, tag: &StartTag<usize>) {
        let (name, at) = (&*utf8_or_latin(&tag.name), self.end);
        let attribute =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|it| utf8_or_latin(it));
        self.heading.1 |= !INLINE.contains(&name);
        if name == "table" && self.open.len() < MAX_DEPTH || name == "tr" && self.open.is_empty() {
            let heading = std::mem::take(&mut self.heading.0);
            self.open.push(Table { at, heading, rows: Vec::new(), is_in_cell: false });
        }
        match (name, self.open.last_mut()) {
            ("script", _) => self.print = Print::Script,
            ("style", _) => self.print = Print::Style,
            ("tr", Some(table)) => {
                table.rows.push(Vec::new());
                table.is_in_cell = false;
            }
            ("td" | "th", Some(table)) => {
                let mut row = table.rows.pop().unwrap_or_default();
                let (text, tables, is_header) = (String::new(), Vec::new(), name == "th");
                row.push(TableCell {
                    at,
                    text,
                    is_header,
                    is_editable: false,
                    has_small_print: false,
                    tables,
                });
                table.rows.push(row);
                (table.is_in_cell, self.print) = (true, Print::Plain);
            }
            ("input", _)
                if attribute("type").is_some_and(|kind| kind.eq_ignore_ascii_case("hidden")) => {}
            ("input" | "img", _) => {
                let is_fixed = attribute("readonly").or(attribute("disabled")).is_some();
                let text = attribute(if name == "img" { "alt" } else { "value" });
                if let (Some(cell), Some(text)) = (self.cell(), text) {
                    cell.text += &text;
                    cell.is_editable = name == "input" && !is_fixed;
                }
            }
            _ if SMALL_PRINT.contains(&name) => self.print = Print::Small,
            _ => {}
        }
    }

    fn finish(&mut self, name: &str) {
        self.heading.1 |= !INLINE.contains(&name);
        match (name, self.open.last_mut()) {
            ("td" | "th" | "tr", Some(table)) => table.is_in_cell = false,
            ("caption", Some(table)) => table.heading = std::mem::take(&mut self.heading.0),
            ("table", _) => {
                let table = self.open.pop();
                self.heading.0.clear();
                match self.cell() {
                    Some(cell) => cell.tables.extend(table),
                    None => self.tables.extend(table),
                }
            }
            ("script" | "style", _) => self.print = Print::Plain,
            _ if SMALL_PRINT.contains(&name) => self.print = Print::Plain,
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let (print, line) = (self.print, self.end.line);
        let text = tidy::line(text, Signs::USUAL);
        let is_blank = text.trim().is_empty();
        match (print, self.cell()) {
            (Print::Style, _) => return,
            (Print::Script, _) => {
                return self.traces_in_scripts.extend(traces::of_puzzle(&text).then_some(line));
            }
            (Print::Small, Some(cell)) => cell.has_small_print |= !is_blank,
            (_, Some(cell)) => cell.text += &text,
            (_, None) => self.traces_in_text.extend(traces::of_puzzle(&text).then_some(line)),
        }
        let (heading, has_ended) = &mut self.heading;
        if !is_blank && std::mem::take(has_ended) {
            heading.clear();
        }
        *heading += &text;
    }
}

/// Whether a comment has the cells of a puzzle, as text or as a table.
pub fn hides_puzzle(comment: &str) -> bool {
    traces::of_puzzle(comment)
        || comment.to_lowercase().matches("<td").count() >= MIN_SIZE * MIN_SIZE
}

fn has_table_on_line(bytes: &[u8]) -> bool {
    const TAG: &[u8] = b"<table";
    let mut line = bytes.windows(TAG.len()).take_while(|window| !b"\r\n".contains(&window[0]));
    line.any(|window| window.eq_ignore_ascii_case(TAG))
}
