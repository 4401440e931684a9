//! Parses JSON and the array literals of programming languages into one kind of tree.
//!
//! It is lenient on purpose: any brackets nest, any quotes quote, commas are optional, and names
//! such as `vec!` or `new int[]` before a bracket are dropped.

use super::node::{Kind, Node};
use super::scanner::JsonScanner;
use crate::format::base::{
    At, Fault, MAX_DEPTH, MAX_DOCUMENT, MAX_PUZZLE_TEXT, message, over_depth_limit,
    over_puzzle_limit,
};
use crate::format::input::{Input, Signs, Source, tidy};

/// More nodes than any one puzzle has. A group that grows past this is handed over in parts.
const MAX_NODES: usize = 100_000;

/// A group whose closing bracket is yet to come.
struct Open {
    at: At,
    key: String,
    children: Vec<Node>,
    nodes: usize,
}

/// Parses from the start of a line to the end of the line on which the last bracket closes.
#[derive(Default)]
pub struct Parser {
    open: Vec<Open>,
    /// The key of the value to come.
    key: String,
    /// The last character that was not a space.
    previous: char,
    length: usize,
    is_long: bool,
}

impl Parser {
    /// Whether the literal is so large that it comes in parts.
    pub fn is_in_parts(&self) -> bool {
        self.is_long
    }

    fn take(&mut self, source: &mut Input) -> Option<char> {
        let c = source.next_char()?;
        self.length += c.len_utf8();
        Some(c)
    }

    /// The next whole literal, or the next part of a large one.
    pub fn next(&mut self, source: &mut Input) -> Result<Option<Node>, Fault> {
        loop {
            let at = source.at();
            if self.length > MAX_DOCUMENT {
                return Err(source.refuse_long_document());
            }
            let next = source.peek_char().filter(|&c| !self.is_next_record(c, at));
            let Some(c) = next.and_then(|_| self.take(source)) else {
                let unclosed = |open: &Open| open.at.error(message!("read-unclosed-bracket"));
                return self.open.last().map_or(Ok(None), |open| Err(unclosed(open)));
            };
            let (written, c) = (c, tidy::character(c).unwrap_or(' '));
            let node = match c {
                '\n' if self.open.is_empty() => return Ok(None),
                '[' | '{' | '(' => self.open_group(source, at)?,
                _ if self.open.is_empty() => None,
                ' ' | '\t' | '\n' | '>' | '&' => continue,
                '#' | '/' if self.skip_comment(c, source) => continue,
                ']' | '}' | ')' => self.open.pop().map(|Open { at, key, children, nodes }| {
                    self.open.last_mut().into_iter().for_each(|parent| parent.nodes += nodes);
                    Node { at, key, kind: Kind::Group(children) }
                }),
                ',' if matches!(self.previous, ',' | '[') => {
                    Some(self.node(at, Kind::Word(String::new())))
                }
                ',' | ';' => None,
                ':' | '=' => {
                    let name =
                        self.pop_child_if(|last| last.text().is_some() && last.key.is_empty());
                    self.key = match name.map(|name| name.kind) {
                        Some(Kind::Word(text) | Kind::Text(text)) => text,
                        _ => String::new(),
                    };
                    None
                }
                '\'' if source.peek_char() == Some('(') => None,
                '"' | '\'' | '`' => {
                    let text = self
                        .string(c, c != written, source)
                        .ok_or_else(|| too_long_for_a_puzzle(at, source))?;
                    Some(self.node(at, Kind::Text(text)))
                }
                _ => {
                    let word =
                        self.word(c, source).ok_or_else(|| too_long_for_a_puzzle(at, source))?;
                    Some(self.node(at, Kind::Word(word)))
                }
            };
            self.previous = c;
            let Some(node) = node else { continue };
            let Some(parent) = self.open.last_mut() else { return Ok(Some(node)) };
            parent.children.push(node);
            parent.nodes += 1;
            if parent.nodes > MAX_NODES {
                return self.hand_over(source).map(Some);
            }
        }
    }

    /// Whether this starts a line of JSON Lines, which a record that was cut short must not swallow.
    fn is_next_record(&self, c: char, at: At) -> bool {
        if c != '{' {
            return false;
        }
        let is_record = |open: &Open| open.children.first().is_some_and(|c| !c.key.is_empty());
        let is_just_above = |open: &Open| open.at == At { line: at.line - 1, column: 1 };
        at.column == 1
            && !"[,:".contains(self.previous)
            && self.open.first().is_some_and(|open| is_just_above(open) && is_record(open))
    }

    fn node(&mut self, at: At, kind: Kind) -> Node {
        Node { at, key: std::mem::take(&mut self.key), kind }
    }

    fn pop_child_if(&mut self, test: impl FnOnce(&Node) -> bool) -> Option<Node> {
        self.open.last_mut()?.children.pop_if(|last| test(last))
    }

    fn open_group(&mut self, source: &mut Input, at: At) -> Result<Option<Node>, Fault> {
        // `vec!`, `int` and the `[9]` of a declaration name the group, and are no part of it.
        let is_name = |node: &Node| match &node.kind {
            Kind::Word(word) => word.len() > 1 && word.starts_with(char::is_alphabetic),
            Kind::Group(children) => children.len() <= 1 && node.at.line == at.line,
            Kind::Text(_) => false,
        };
        while !matches!(self.previous, ',' | ';')
            && self.key.is_empty()
            && let Some(name) = self.pop_child_if(is_name)
        {
            self.key = name.key;
        }
        let siblings = self.open.first().filter(|_| self.open.len() == 1).map(|top| &top.children);
        // A trace's steps hold no puzzle, and are not held to the limits.
        let is_trace = siblings.is_some_and(|members| match self.key.as_str() {
            "steps" | "end" => true,
            "solutions" => members.iter().any(|member| member.key == "puzzle"),
            _ => false,
        });
        if is_trace {
            self.key.clear();
            skip_group(source);
        } else if self.open.len() == MAX_DEPTH {
            source.abandon();
            return Err(at.error(over_depth_limit()));
        } else {
            self.open.push(Open {
                at,
                key: std::mem::take(&mut self.key),
                children: Vec::new(),
                nodes: 0,
            });
        }
        Ok(None)
    }

    /// All that is complete so far, so that a large collection is never in memory as a tree.
    fn hand_over(&mut self, source: &mut Input) -> Result<Node, Fault> {
        if !std::mem::replace(&mut self.is_long, true)
            && source.unread(MAX_DOCUMENT.saturating_sub(self.length)).is_none()
        {
            return Err(source.refuse_long_document());
        }
        let part = |open: &mut Open| {
            open.nodes = 0;
            Node {
                at: open.at,
                key: String::new(),
                kind: Kind::Group(std::mem::take(&mut open.children)),
            }
        };
        let parts = self.open.iter_mut().map(part).collect();
        Ok(Node { at: self.open[0].at, key: String::new(), kind: Kind::Group(parts) })
    }

    fn skip_comment(&mut self, first: char, source: &mut Input) -> bool {
        let end = match (first, source.peek_char()) {
            // SudokuPad puts no quotes around a colour.
            ('#', Some(c)) if self.previous == ':' && c.is_ascii_hexdigit() => return false,
            ('/', Some('*')) => ['*', '/'],
            ('/', Some('/')) | ('#', _) => ['\n'; 2],
            _ => return false,
        };
        let mut last = ' ';
        while self.length <= MAX_DOCUMENT
            && let Some(c) = self.take(source)
        {
            if c == end[1] && (c == '\n' || last == end[0]) {
                break;
            }
            last = c;
        }
        true
    }

    fn word(&mut self, first: char, source: &mut Input) -> Option<String> {
        let mut word = String::from(first);
        while let Some(c) = source.peek_char().map(|c| tidy::character(c).unwrap_or(' '))
            && !matches!(
                c,
                ' ' | '\t' | '\n' | ',' | ';' | ':' | '=' | '[' | ']' | '{' | '}' | '(' | ')' | '"'
            )
        {
            self.take(source);
            word.push(c);
            (word.len() <= MAX_PUZZLE_TEXT).then_some(())?;
        }
        Some(word)
    }

    /// The text up to the closing quote or the end of the line.
    fn string(&mut self, quote: char, is_curly: bool, source: &mut Input) -> Option<String> {
        let mut raw = String::new();
        let mut scanner = JsonScanner::in_string(quote);
        while let Some(c) = source.peek_char().filter(|&c| c != '\n' || quote == '`') {
            self.take(source);
            let is_curly_end = is_curly && tidy::character(c) == Some(quote);
            if !scanner.goes_on_after(if is_curly_end { quote } else { c }) {
                break;
            }
            raw.push(c);
            (raw.len() <= MAX_PUZZLE_TEXT).then_some(())?;
        }
        if quote == '\'' && raw.contains('\\') {
            raw = raw.replace("\\'", "'");
        }
        let unescaped =
            raw.contains('\\').then(|| serde_json::from_str(&format!("\"{raw}\"")).ok());
        Some(unescaped.flatten().unwrap_or(raw))
    }
}

/// Moves past a group of any size and depth, whose opening bracket has been taken.
fn skip_group(source: &mut Input) {
    let mut scanner = JsonScanner::in_literal();
    while source.next_char().is_some_and(|c| scanner.goes_on_after(c)) {}
}

fn too_long_for_a_puzzle(at: At, source: &mut Input) -> Fault {
    let is_document_too_long = source.unread(MAX_DOCUMENT - MAX_PUZZLE_TEXT).is_none();
    source.abandon();
    if is_document_too_long { source.refuse_long_document() } else { at.error(over_puzzle_limit()) }
}

/// The first literal in a text, such as an unpacked link.
pub fn parse(text: &str) -> Result<Option<Node>, Fault> {
    Parser::default().next(&mut Source::new(text.trim_start().as_bytes(), Signs::USUAL))
}
