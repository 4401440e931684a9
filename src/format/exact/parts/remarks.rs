//! What f-puzzles and SudokuPad show besides digits and houses: captions, metadata and drawings.

use serde_json::Value;

use crate::board::{Cell, Clue, ClueKind};
use crate::format::base::{Fault, message};
use crate::format::draft::Draft;
use crate::format::draft::rules::{self, Keys, Prose, is_transparent};
use crate::format::exact::drawn::{self, Colour, Sketch};
use crate::format::json::{Node, is_set};

const VALUE: [&str; 2] = ["value", "v"];
/// The rules that a key of the metadata switches on.
const SWITCHES: [(&str, ClueKind); 2] =
    [("antiknight", ClueKind::AntiKnight), ("antiking", ClueKind::AntiKing)];

#[derive(Default)]
pub struct Remarks {
    pub keys: Keys,
    pub sketch: Sketch,
    /// Whether there are outlines that stand for no known rule.
    pub has_outlines: bool,
    switched_on: Vec<ClueKind>,
    title: Option<String>,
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
        if let Some(&(_, kind)) = SWITCHES.iter().find(|(name, _)| key.eq_ignore_ascii_case(name)) {
            self.switched_on.extend(is_set(value).then_some(kind));
            return Ok(());
        }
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

    /// Notes an outline that stands for no known rule. One that only bears a sentence is prose.
    pub fn outline(&mut self, cage: &Node) {
        let sentence = cage.get(&VALUE).and_then(Node::text).filter(|text| is_sentence(text));
        sentence.inspect(|&sentence| self.keys.add("rules", &sentence.into()));
        let cells = cage.get(&["cells", "ce"]).map_or(0, |cells| cells.children().len());
        let is_depiction = cage.get(&["fromConstraint"]).is_some_and(Node::is_set);
        self.has_outlines |= !is_depiction && (sentence.is_none() || cells > 2);
    }

    /// Shades a cell in a colour, or in a list of them.
    pub fn shade(&mut self, cell: Cell, colours: &Node) {
        for colour in colours.children().iter().chain([colours]).filter(|colour| colour.is_set()) {
            self.sketch.shades.extend(colour.text().and_then(Colour::parse).map(|it| (cell, it)));
        }
    }

    /// Adds the clues that are drawn or only stated, and leaves unread whatever says more than that.
    pub fn account(mut self, draft: &mut Draft) {
        for mark in self.sketch.marks.extract_if(.., |mark| is_sentence(&mark.text)) {
            self.keys.add("rules", &mark.text.into());
        }
        draft.title = self.title;
        draft.clues.extend(self.switched_on.iter().map(|&kind| Clue::new(kind, [])));
        self.keys.add_houses(draft);
        let prose = Prose::read(&self.keys.prose, draft);
        drawn::read(self.sketch, &prose, draft);
        prose.add_undrawn(draft);
        prose.account(draft);
        self.keys.account_for_rest(draft);
        if self.has_outlines {
            draft.leave_unread(&message!("unread-cages").as_data());
        }
    }
}

fn is_sentence(text: &str) -> bool {
    let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
    text.split_whitespace().filter(is_word).count() > 1
}

fn is_title(key: &str) -> bool {
    key == "t" || key.eq_ignore_ascii_case("title")
}
