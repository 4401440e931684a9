//! What was left out of the input, and has yet to be owned up to.

use itertools::Itertools;

use super::one_line;
use crate::board::MIN_SIZE;
use crate::format::base::{CLASSIC_SIZE, Message, message};
use crate::format::draft::{Draft, Reading, Settings};
use crate::format::input::{Input, Line, Token, offset};
use crate::format::pasted::line::number;
use crate::format::pasted::markup::{html, latex, minizinc};
use crate::format::pasted::{grid, traces};

#[derive(Clone, Copy, PartialEq)]
pub enum Omission {
    CommentedPuzzle,
    PuzzleInText,
    Work,
    Answer,
    /// A full grid among answers, whose puzzle may be one of those that are not remembered.
    LikelyAnswer,
}

/// Each kind of omission, with its first line and how often it came.
#[derive(Default)]
pub struct Omissions(Vec<(Omission, usize, usize)>);

impl Omissions {
    pub fn add(&mut self, kind: Omission, line: usize) {
        match self.0.iter_mut().find(|(other, ..)| *other == kind) {
            Some((.., count)) => *count += 1,
            None => self.0.push((kind, line, 1)),
        }
    }

    /// A note for each kind since this was last asked.
    pub fn take_notes(&mut self) -> impl Iterator<Item = Message> {
        self.0.drain(..).map(|(kind, line, count)| match kind {
            Omission::CommentedPuzzle => message!("guess-commented-out", line, count),
            Omission::PuzzleInText => message!("guess-puzzle-in-text", line, count),
            Omission::Work => message!("guess-work-passed-over", line, count),
            Omission::Answer => message!("guess-answers", line, count),
            Omission::LikelyAnswer => message!("guess-likely-answers", line, count),
        })
    }

    /// Looks at the comment on the next line, and says how many lines it takes to hold a puzzle.
    pub fn look_at_comment(&mut self, source: &mut Input, settings: &Settings) -> usize {
        if html::opens_comment(&source.lines(1)[0]) {
            let lines = source.lines(grid::VIEW);
            let last = lines.iter().position(|line| line.text.contains("-->")).unwrap_or(0);
            if html::hides_puzzle(&lines[..=last].iter().map(|line| &line.text).join("\n")) {
                self.add(Omission::CommentedPuzzle, lines[0].at.line);
            }
            return last + 1;
        }
        let Some(first) = uncommented(&source.lines(1)[0]) else { return 1 };
        let line = first.at.line;
        let marks = first.whole().words().flat_map(Token::graphemes).collect_vec();
        let may_be_row = marks.len() >= MIN_SIZE && grid::look_like_cells(&marks, true)
            || first.text.contains(first.signs.bar());
        let (is_latex, is_minizinc) = (latex::opens(&first), minizinc::opens(&first));
        let in_rows = || {
            let rows = source.lines(grid::VIEW).iter().map_while(uncommented).collect_vec();
            let (grids, lines) = if is_latex {
                latex::read(&rows, settings)
            } else if is_minizinc {
                minizinc::read(&rows, settings)
            } else {
                let block = grid::find(&rows, settings);
                let abreast = grid::find_abreast(&rows, block.as_ref(), true, settings);
                abreast.or(block.map(|block| (vec![block.draft], block.lines)))?
            };
            grids.iter().any(is_puzzle).then_some(lines)
        };
        let on_line = holds_puzzle(&first, settings).then_some(1);
        let lines = (may_be_row || is_latex || is_minizinc).then(in_rows).flatten().or(on_line);
        lines.inspect(|_| self.add(Omission::CommentedPuzzle, line)).unwrap_or(1)
    }

    /// Looks at text that is passed over.
    pub fn look_at_text(&mut self, text: Token, follows_puzzle: bool) {
        if traces::of_puzzle(text.text) {
            self.add(Omission::PuzzleInText, text.at.line);
        } else if follows_puzzle && traces::of_work(text.text) {
            self.add(Omission::Work, text.at.line);
        }
    }

    /// Looks at what follows the cells on a line that is a puzzle.
    pub fn look_at_end(&mut self, line: &Line, draft: &mut Draft, settings: &Settings) {
        let remark = number::split_remark(line).1;
        if holds_puzzle(&line.narrowed(line.part(remark.trim_start_matches([' ', '#']))), settings)
        {
            self.add(Omission::CommentedPuzzle, line.at.line);
        }
        let cells = line.whole().words().find(|word| word.text.len() >= draft.size().pow(2));
        let Some(Token { text: cells, .. }) = cells else { return };
        let rest = &line.text[offset(&line.text, cells) + cells.len()..];
        if traces::of_work(rest) {
            self.add(Omission::Work, line.at.line);
        } else if draft.size() == CLASSIC_SIZE
            && rest.trim_end().strip_prefix(':').is_some_and(traces::is_triple)
        {
            draft.notes.push(message!("guess-lone-triple"));
        }
    }
}

fn uncommented(line: &Line) -> Option<Line> {
    let text = line.text.trim_start().trim_start_matches(['#', '/', '%']);
    let is_comment =
        line.is_comment() || line.text.trim_start().starts_with(line.signs.any_of(['%']));
    is_comment.then(|| line.narrowed(line.part(text)))
}

fn holds_puzzle(line: &Line, settings: &Settings) -> bool {
    traces::of_puzzle(&line.text)
        || line.text.len() >= MIN_SIZE * MIN_SIZE
            && one_line::read(line, settings).is_some_and(|found| is_puzzle(&found))
}

fn is_puzzle(found: &Reading) -> bool {
    found.as_ref().is_ok_and(|draft| draft.has_blanks() && draft.givens.entries().next().is_some())
}
