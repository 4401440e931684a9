//! What f-puzzles and SudokuPad show besides digits and houses: captions, metadata and drawings.

use serde_json::Value;

use crate::board::Cell;
use crate::format::base::{Fault, Message};
use crate::format::draft::Draft;
use crate::format::draft::rules::{self, Keys, Shading, is_transparent};
use crate::format::json::Node;

const VALUE: [&str; 2] = ["value", "v"];

#[derive(Default)]
pub struct Remarks {
    pub keys: Keys,
    pub shading: Shading,
    /// A description of each kind of drawing.
    pub drawings: Vec<Message>,
    title: Option<String>,
}

/// Whether a cage of this many cells has no total, or the total that all the digits make.
pub fn is_house(cage: &Node, cells: usize, size: usize) -> bool {
    cells == size && totals(cage).all(|total| total.number() == Some(size * (size + 1) / 2))
}

/// What is written in a cage, and what it is checked against.
pub fn totals(cage: &Node) -> impl Iterator<Item = &Node> {
    let is_total = |member: &&Node| VALUE.contains(&member.key.as_str()) || member.key == "sum";
    cage.children()
        .iter()
        .filter(is_total)
        .filter(|total| total.is_set() && total.number() != Some(0))
}

impl Remarks {
    /// Takes in a member that the format does not use for the grid.
    pub fn take_member(&mut self, member: &Node) -> Result<(), Fault> {
        match member.text() {
            Some(title) if is_title(&member.key) => self.title = Some(title.trim().to_owned()),
            _ => self.take(&member.key, &member.to_value(), member)?,
        }
        Ok(())
    }

    fn take(&mut self, key: &str, value: &Value, node: &Node) -> Result<(), Fault> {
        rules::refuse_key(key, value).map_err(|fault| node.at.error(fault))?;
        self.keys.add(key, value);
        Ok(())
    }

    /// Takes in a cage that is only there to hold `name: text`, or has no cells. Gives false for
    /// any other.
    pub fn take_caption(&mut self, cage: &Node) -> Result<bool, Fault> {
        let text = cage.get(&VALUE).and_then(Node::text).unwrap_or_default();
        let has_cells = cage.get(&["cells", "ce"]).is_some_and(Node::is_set);
        let is_clear =
            |keys: &[&str]| cage.get(keys).and_then(Node::text).is_some_and(is_transparent);
        let is_unseen = !has_cells
            || cage.get(&["hidden"]).is_some_and(Node::is_set)
            || is_clear(&["fontC", "textColor"]) && is_clear(&["outlineC", "borderColor", "c1"]);
        let caption = text.split_once(':').map(|(name, text)| (name.trim(), text.trim()));
        match caption.filter(|(name, _)| is_unseen && !name.contains(' ')) {
            Some((name, text)) if is_title(name) => self.title = Some(text.to_owned()),
            Some((_, "f" | "false")) => {}
            Some((name, text)) => self.take(name, &text.into(), cage)?,
            None if has_cells => return Ok(false),
            None => self.keys.add("rules", &text.into()),
        }
        Ok(true)
    }

    /// Notes a drawing that stands for no known rule. One that only bears a sentence is prose.
    pub fn draw(&mut self, kind: Message, drawing: &Node) {
        let text = drawing.get(&["value", "v", "text", "te"]).and_then(Node::text);
        let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
        let sentence = text.filter(|text| text.split_whitespace().filter(is_word).count() > 1);
        if let Some(sentence) = sentence {
            self.keys.add("rules", &sentence.into());
        }
        let cells = drawing.get(&["cells", "ce"]).map_or(0, |cells| cells.children().len());
        if (sentence.is_none() || cells > 2) && !self.drawings.contains(&kind) {
            self.drawings.push(kind);
        }
    }

    /// Shades a cell in a colour, or in a list of them.
    pub fn shade(&mut self, cell: Cell, colours: &Node) {
        for colour in colours.children().iter().chain([colours]).filter(|colour| colour.is_set()) {
            colour.text().inspect(|colour| self.shading.add(cell, colour));
        }
    }

    /// Leaves unread whatever says more than the draft has.
    pub fn account(self, draft: &mut Draft) {
        draft.title = self.title;
        self.keys.add_houses(draft);
        self.keys.account(draft);
        self.shading.account(draft);
        self.drawings.iter().for_each(|drawing| draft.leave_unread(&drawing.text()));
    }
}

fn is_title(key: &str) -> bool {
    key == "t" || key.eq_ignore_ascii_case("title")
}
