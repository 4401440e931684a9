//! XML documents, within the limits, with the place of each element.

use itertools::Itertools;
use roxmltree::{Node, ParsingOptions};

use crate::format::base::{At, Fault, Format, MAX_DEPTH, MAX_DOCUMENT, message, over_depth_limit};
use crate::format::draft::{Reading, Settings, cells};
use crate::format::input::{Binary, Input, Token, utf8_or_latin};

const OPENINGS: [&str; 4] = ["<?xml", "<opensudoku", "<!DOCTYPE ksudoku", "<ksudoku"];
/// More puzzles may follow a document that ends in one of these. Any other runs to the end of the
/// input.
const END_TAGS: [&str; 3] = ["</opensudoku>", "</opensudoku2>", "</ksudoku>"];

/// The parser keeps some 70 bytes for each tag and each attribute, however short.
const MOST_PARTS: usize = 4_000_000;

pub struct Document<'a> {
    tree: roxmltree::Document<'a>,
    start: At,
}

impl<'a> Document<'a> {
    fn parse(text: &'a str, start: At) -> Result<Self, Fault> {
        if depth(text) > MAX_DEPTH {
            return Err(start.error(over_depth_limit()));
        }
        if memchr::memchr2_iter(b'<', b'=', text.as_bytes()).count() > MOST_PARTS {
            return Err(start.error(message!("read-over-tag-limit", most = MOST_PARTS)));
        }
        // Entities would get around the limits.
        let options =
            ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
        let tree = roxmltree::Document::parse_with_options(text.trim_start(), options);
        let tree = tree.map_err(|fault| {
            let (row, column) = (fault.pos().row as usize, fault.pos().col as usize);
            let at = At { line: start.line + row - 1, column };
            at.error(message!("format-xml-malformed", fault = fault.to_string()))
        })?;
        if tree.root_element().has_tag_name("svg") {
            return Err(start.error(Binary::SVG.refusal()));
        }
        Ok(Self { tree, start })
    }

    pub fn root(&self) -> Node<'_, 'a> {
        self.tree.root_element()
    }

    /// The elements with this name, each with its place in the input.
    pub fn elements(&self, name: &str) -> impl Iterator<Item = (Node<'_, 'a>, At)> {
        let (mut at, mut offset) = (self.start, 0);
        self.root().descendants().filter(move |node| node.has_tag_name(name)).map(move |node| {
            at = self.tree.input_text()[offset..node.range().start].chars().fold(at, At::after);
            offset = node.range().start;
            (node, at)
        })
    }
}

/// Whether a document starts on the next line.
pub fn opens(source: &mut Input) -> bool {
    let first = &source.lines(1)[0];
    let text = first.text.trim_matches(' ');
    if OPENINGS.iter().any(|tag| text.starts_with(tag) && first.signs.is_usual(tag)) {
        return true;
    }
    // A 1gsudoku collection may have no declaration, and a root of any name.
    let has_puzzle = |text: &str| text.contains("<sudoku ") && text.contains(" data=");
    let is_root = text.starts_with(first.signs.any_of(['<']))
        && !has_puzzle(text.split('>').next().unwrap_or(text));
    is_root && source.lines(2).iter().take(2).any(|line| has_puzzle(&line.text))
}

/// The puzzle in an attribute that has a character for each cell.
pub fn read_cells(data: &str, at: At, format: Format, settings: &Settings) -> Reading {
    let marks = Token::new(data.trim(), at).graphemes().map(|mark| Token { at, ..mark });
    cells::read(&marks.collect_vec(), format, settings)
}

/// The puzzles that `find` finds in the document that starts on the next line.
pub fn read(source: &mut Input, find: impl Fn(&Document) -> Option<Vec<Reading>>) -> Vec<Reading> {
    let start = source.at();
    let Some(rest) = source.unread(MAX_DOCUMENT) else {
        return vec![Err(source.refuse_long_document())];
    };
    let end = memchr::memmem::find_iter(rest, "</").find_map(|at| {
        END_TAGS.iter().find(|tag| rest[at..].starts_with(tag.as_bytes())).map(|tag| at + tag.len())
    });
    let length = end.unwrap_or(rest.len());
    let puzzles = Document::parse(&utf8_or_latin(&rest[..length]), start).and_then(|document| {
        find(&document).ok_or_else(|| start.error(message!("format-xml-unknown")))
    });
    source.skip_bytes(length);
    puzzles.unwrap_or_else(|fault| vec![Err(fault)])
}

/// How deep the elements go. The XML parser recurses, so this comes first.
fn depth(text: &str) -> usize {
    let tags = text.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    let depths = tags.scan(0usize, |depth, tag| {
        let mut quote = None;
        let end = tag.find(|c: char| {
            if matches!(c, '"' | '\'') && quote.is_none_or(|open| open == c) {
                quote = quote.xor(Some(c));
            }
            c == '>' && quote.is_none()
        });
        let is_empty = end.is_some_and(|end| tag[..end].ends_with('/'));
        *depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            *depth + usize::from(!is_empty)
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
