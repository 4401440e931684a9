//! The lines after a grid that add rules to it.

use crate::board::MAX_CLUES;
use crate::format::base::{Fault, Format, message};
use crate::format::draft::rule_line::{self, Likeness};
use crate::format::draft::{Draft, Reading, counts, rules};
use crate::format::input::Line;

/// The lines that have looked like rules since the last puzzle.
#[derive(Default)]
pub struct RuleLines(Vec<(Line, Likeness)>);

impl RuleLines {
    /// Keeps the line if it looks like a rule, and says whether it can be nothing else.
    pub fn take(&mut self, line: &Line) -> bool {
        let Some(likeness) = rule_line::likeness(&line.text) else { return false };
        if self.0.len() <= MAX_CLUES {
            self.0.push((line.narrowed(line.part(line.text.trim())), likeness));
        }
        likeness == Likeness::Certain
    }

    /// Adds them to the only puzzle of an input.
    pub fn apply(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        if self.0.is_empty() {
            return Ok(());
        }
        let is_cut = self.0.len() > MAX_CLUES;
        for (line, _) in std::mem::take(&mut self.0) {
            let at_line =
                |fault| Fault { excerpt: Some(line.text.clone()), ..line.at.error(fault) };
            rule_line::apply(&line.text, draft).map_err(at_line)?;
        }
        if is_cut {
            return Err(draft.at.error(message!("read-too-many-rules", most = MAX_CLUES)));
        }
        rules::reconsider(draft);
        Ok(())
    }

    /// Owns up to those that stand where no rule is read: before a grid, or in a collection.
    pub fn leave_unread(&mut self, draft: Option<&mut Draft>) {
        let lines = std::mem::take(&mut self.0);
        let Some(draft) = draft else { return };
        let certain = lines.iter().filter(|(_, likeness)| *likeness == Likeness::Certain);
        certain.for_each(|(line, _)| draft.leave_unread(&line.text));
    }
}

/// The lines up to the first one that is a rule, which no grid may take for its own.
pub fn before_rules(lines: &[Line]) -> &[Line] {
    let is_rule = |line: &Line| rule_line::is_certain(&line.text);
    &lines[..lines.iter().skip(1).position(is_rule).map_or(lines.len(), |at| at + 1)]
}

/// The empty grid that `size 6` stands for, if only rules follow it.
pub fn empty_grid(lines: &[Line]) -> Option<Reading> {
    let (first, rest) = lines.split_first()?;
    let text = first.text.trim();
    let size =
        text.get(..4).filter(|word| word.eq_ignore_ascii_case("size")).map(|_| &text[4..])?;
    let size: usize = size.trim_start_matches([' ', '\t', ':']).parse().ok()?;
    let next = rest.iter().find(|line| !line.is_comment() && !line.text.trim().is_empty());
    next.is_none_or(|line| rule_line::likeness(&line.text).is_some()).then(|| {
        let size = counts::side(size.saturating_mul(size))
            .ok_or_else(|| first.at.error(crate::board::BoardError::Size(size)))?;
        Ok(Draft::new(Format::Rules, first.at, size))
    })
}
