//! Grids in HTML tables: a `tr` a row, and a `td` a cell.

mod grids;
mod page;

use crate::format::base::MAX_DOCUMENT;
use crate::format::draft::{Reading, Settings};
use crate::format::input::{Input, Line};
use crate::format::json::opens_document;
use page::Page;
pub use page::hides_puzzle;

/// An XML declaration and a comment may stand before a page.
const LINES_TO_START_ON: usize = 3;

/// How much is looked through for tables.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// To the end of the page, whose scripts and styles would not pass for text.
    Page,
    /// To the end of the table.
    Table,
}

/// Finds the tables of an input, and looks through no part of it twice.
#[derive(Default)]
pub struct Tables {
    /// For each extent, the last line that is known to have no grid.
    seen: [usize; 2],
}

/// What was taken from the input.
pub struct Found {
    /// Each with the text above it as its title.
    pub grids: Vec<Reading>,
    /// The lines where something else seems to hold a puzzle.
    pub passed_over: Vec<usize>,
    /// The lines where a comment does.
    pub commented_out: Vec<usize>,
}

impl Tables {
    /// Takes the page or the table that starts on the next line, if it has grids.
    pub fn take(&mut self, source: &mut Input, settings: &Settings) -> Option<Found> {
        let first = &source.lines(1)[0];
        if !first.text.contains(first.signs.any_of(['<'])) {
            return None;
        }
        let is_markup = first.text.trim_start().starts_with('<');
        let has_table = has_tag(first, &["table", "tr"]) && (is_markup || !opens_document(first));
        let has_style = is_markup && has_tag(first, &["style"]);
        let mut top = source.lines(LINES_TO_START_ON).iter().take(LINES_TO_START_ON);
        let is_page =
            has_style || is_markup && top.any(|line| has_tag(line, &["html", "!doctype html"]));
        let extents = [(Extent::Page, is_page), (Extent::Table, has_table)];
        extents
            .into_iter()
            .filter(|&(_, starts)| starts)
            .find_map(|(extent, _)| self.take_to(extent, source, settings))
    }

    fn take_to(
        &mut self,
        extent: Extent,
        source: &mut Input,
        settings: &Settings,
    ) -> Option<Found> {
        let (start, seen) = (source.at(), &mut self.seen[extent as usize]);
        if start.line <= *seen {
            return None;
        }
        *seen = usize::MAX;
        let page = Page::read(source.unread(MAX_DOCUMENT)?, start, extent);
        let mut found = Found {
            grids: Vec::new(),
            passed_over: page.traces_in_scripts,
            commented_out: page.traces_in_comments,
        };
        page.tables.iter().for_each(|table| grids::find(table, settings, &mut found));
        // A page that shows puzzles as text too is read line by line, tables and all.
        let has_text = !page.traces_in_text.is_empty();
        if found.grids.is_empty() || extent == Extent::Page && has_text {
            *seen = page.end.line;
            return None;
        }
        *seen = 0;
        found.passed_over.extend(page.traces_in_text);
        source.skip_bytes(page.length);
        Some(found)
    }
}

/// Whether the line starts a comment, and has nothing after it.
pub fn opens_comment(line: &Line) -> bool {
    let inside = line.text.trim().strip_prefix("<!--").filter(|_| line.signs.is_usual("<!->"));
    inside.is_some_and(|inside| inside.split_once("-->").is_none_or(|(_, after)| after.is_empty()))
}

fn has_tag(line: &Line, names: &[&str]) -> bool {
    let starts = |tag: &str, name: &str| {
        tag.split_at_checked(name.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_alphanumeric)
        })
    };
    line.text.split('<').skip(1).any(|tag| names.iter().any(|name| starts(tag, name)))
}
