//! The keys of JSON that a reader has no use for: metadata, prose, or perhaps a rule.

use serde_json::Value;

use super::names::{named_in, refusal};
use super::prose::{account_for_prose, account_for_remark};
use super::words::{self, RULE_WORDS, WordList};
use crate::board::{Cell, MIN_SIZE};
use crate::format::base::Message;
use crate::format::draft::counts;
use crate::format::draft::stated::Draft;
use crate::format::json::is_set;

/// Keys whose value is the rules in words.
static PROSE: WordList = WordList::new(
    "rule rules ruleset rulestext constraint constraints instruction instructions variant variants",
);
/// Keys whose value is a word for the kind of puzzle.
static KINDS: WordList = WordList::new("type variant puzzletype gametype");
/// What `type` may say of a plain puzzle.
static PLAIN_KINDS: WordList = WordList::new(
    "array board custom daily data diabolical easy evil expert extreme game generated grid hard
    json master matrix medium mini moderate object random response result rows string success",
);
/// Keys whose value is prose about anything.
static REMARKS: WordList = WordList::new(
    "about annotation caption category comment comments desc description details explanation intro
    label note notes remark remarks subtitle summary tag tags text",
);
/// Keys that hold more keys.
static HOLDERS: WordList = WordList::new(
    "config data extra extras info md meta metadata options params properties settings",
);
/// A key with one of these words, and no rule's name, is plain metadata.
static METADATA: WordList = WordList::new(
    "answer answers app at attempts author authors best by candidates checksum clue clues collection
    completed conflicts constructor copyright count created creator credit credits date day
    difficulty dimensions duration ed editor elapsed email ep er errors favorite favourite file
    finished generated generator givens grade guid hardest hash height hint hints history id ids
    index lang language level licence license link links locale message minimal mistakes modified
    moves msg msgcorrect msgincorrect msgunknown msgvalid msginvalid name number origin page pencil
    pencilmarks played player progress publication published publisher rank rated rating redo schema
    score se seconds seed setter size slug solution solutions solved source stars started stats
    status strategies symmetric symmetry techniques theme thumbnail time timer timestamp title undo
    unique uniqueid updated uri url user uuid valid vd version video videos views week width year",
);
/// Metadata that may point at cells: the answer, or the course of a game.
static OF_PLAY: WordList = WordList::new(
    "answer answers candidates conflicts dimensions errors givens hint hints history mistakes moves
    pencil pencilmarks player progress redo solution solutions solved stats strategies techniques
    undo",
);
/// The keys of the command's own reports, which may be read back for the grid in them.
static REPORTS: WordList = WordList::new(
    "aliases ambiguous bug clash clashing_givens clashing_lists completion end family fixes groups
    how_to_spot idea missing_from_lists possible practice redundant removable_together removed step
    steps summary untested why",
);
/// An object with one of these keys points at cells.
static PLACES: WordList = WordList::new("cell cells col column row");
/// A longer value of `type` or `variant` is a sentence, and no name.
const MOST_WORDS_IN_KIND: usize = 3;

/// What the keys beside a grid say, gathered so that it can be held against each puzzle there.
#[derive(Default)]
pub struct Keys {
    /// The rules as prose, with a line for each string.
    pub prose: String,
    remarks: String,
    unknown: Vec<String>,
    houses: Vec<Houses>,
}

/// The houses that a single word can ask for.
#[derive(Clone, Copy)]
enum Houses {
    Falling,
    Rising,
    Diagonals,
    Windows,
}

impl Houses {
    fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "diagonal-" => Some(Self::Falling),
            "diagonal+" => Some(Self::Rising),
            "diagonal" | "diagonals" => Some(Self::Diagonals),
            "windoku" => Some(Self::Windows),
            _ => None,
        }
    }
}

impl Keys {
    /// Takes in a key of a known format, where anything but metadata may be a rule.
    pub fn add(&mut self, key: &str, value: &Value) {
        if !self.add_known(key, value) {
            self.add_unknown(key, value);
        }
    }

    /// Takes in a key of any other JSON, where most keys are some program's own business.
    pub fn add_foreign(&mut self, key: &str, value: &Value) {
        if self.add_known(key, value) {
            return;
        }
        match value {
            _ if hints_at_rule(key) => self.add_unknown(key, value),
            Value::String(text) if text.parse::<Cell>().is_err() => {
                add_line(&mut self.remarks, text)
            }
            _ if is_grid(value) => {}
            _ if lists_cells(value) => self.add_unknown(key, value),
            Value::Array(items) => items.iter().for_each(|item| self.add_foreign(key, item)),
            Value::Object(members) => members.iter().for_each(|(k, v)| self.add_foreign(k, v)),
            _ => {}
        }
    }

    /// Gives false for a key that is not known for what it is.
    fn add_known(&mut self, key: &str, value: &Value) -> bool {
        let words = words::of_key(key);
        let name = words.concat();
        let is_a_switch = value.is_boolean() || value.is_number() || name != "windoku";
        match value {
            _ if !is_set(value) => {}
            _ if is_a_switch && Houses::named(key).is_some() => {
                self.houses.extend(Houses::named(key))
            }
            _ if name == "unread" => self.unknown.extend(strings(value).map(String::from)),
            _ if holds_rules(&name) || KINDS.has(&name) => self.add_rules(key, value),
            _ if RULE_WORDS.has_any(&words) || PROSE.has_any(&words) => return false,
            Value::Object(members) if HOLDERS.has(&name) => {
                members.iter().for_each(|(key, value)| self.add_foreign(key, value));
            }
            _ if REMARKS.has_any(&words) => {
                strings(value).for_each(|text| add_line(&mut self.remarks, text));
            }
            _ if name == "clues" && is_grid(value) => {}
            _ if points_at_cells(value) => return OF_PLAY.has_any(&words),
            _ => return METADATA.has_any(&words) || words.last().is_some_and(|word| word == "no"),
        }
        true
    }

    fn add_rules(&mut self, key: &str, value: &Value) {
        let is_kind = KINDS.has(&words::of_key(key).concat());
        match value {
            Value::String(text) if is_kind && PLAIN_KINDS.has(&text.to_lowercase()) => {}
            Value::String(text) => match Houses::named(text) {
                Some(houses) => self.houses.push(houses),
                None => add_line(&mut self.prose, text),
            },
            Value::Array(items) => items.iter().for_each(|item| self.add_rules(key, item)),
            Value::Number(_) if key == "type" => {}
            Value::Object(members) if !members.values().any(is_set) => {}
            _ if is_set(value) => self.add_unknown(key, value),
            _ => {}
        }
    }

    fn add_unknown(&mut self, key: &str, value: &Value) {
        self.unknown.push(format!("{}: {value}", Value::from(key)));
    }

    /// Adds the houses that the keys ask for.
    pub fn add_houses(&self, draft: &mut Draft) {
        for houses in &self.houses {
            match houses {
                Houses::Falling => draft.add_diagonal(true),
                Houses::Rising => draft.add_diagonal(false),
                Houses::Diagonals => draft.add_diagonals(),
                Houses::Windows if draft.add_windows() => {}
                Houses::Windows => draft.leave_unread("windoku"),
            }
        }
    }

    /// Leaves unread whatever says more than the draft has.
    pub fn account(&self, draft: &mut Draft) {
        account_for_prose(draft, &self.prose);
        self.account_for_rest(draft);
    }

    /// The same, but for the rules in prose.
    pub fn account_for_rest(&self, draft: &mut Draft) {
        account_for_remark(draft, &self.remarks);
        self.unknown.iter().for_each(|text| draft.leave_unread(text));
    }
}

/// Takes in a key that a known format does not define: it is metadata or prose, or else unread.
pub fn account_for_key(draft: &mut Draft, key: &str, value: &Value) {
    let mut keys = Keys::default();
    keys.add(key, value);
    keys.add_houses(draft);
    keys.account(draft);
}

/// Fails if the key, or the kind of puzzle that it gives, names a rule that cannot be modelled.
pub fn refuse_key(key: &str, value: &Value) -> Result<(), Message> {
    let is_name = |text: &str| {
        let words = words::of_sentence(text);
        words.len() <= MOST_WORDS_IN_KIND && !words::NEGATIONS.has_any(&words)
    };
    let named = match value {
        Value::String(text) if KINDS.has(key) && is_name(text) => text,
        _ => key,
    };
    named_in(named).filter(|_| is_set(value)).map_or(Ok(()), |rule| Err(refusal(rule)))
}

/// Whether the key asks for houses or is refused, whatever it holds.
pub fn is_rule_key(key: &str) -> bool {
    key.to_lowercase().starts_with("diagonal") || named_in(key).is_some()
}

/// Whether some word of the key is of the kind that names a rule.
pub fn hints_at_rule(key: &str) -> bool {
    let words = words::of_key(key);
    RULE_WORDS.has_any(&words) || PROSE.has_any(&words) || named_in(key).is_some()
}

/// Whether a key, in lower case, is where rules are put.
pub fn holds_rules(key: &str) -> bool {
    PROSE.has(key)
}

pub fn is_in_reports(key: &str) -> bool {
    REPORTS.has(key)
}

fn add_line(text: &mut String, line: &str) {
    text.extend([line, "\n"]);
}

/// A string, or the strings of a list.
fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice)
        .iter()
        .filter_map(Value::as_str)
}

/// Whether there is an item for each cell of some grid, in rows or not.
fn is_grid(value: &Value) -> bool {
    let Value::Array(items) = value else { return false };
    let is_row = |row: &Value| row.as_array().is_some_and(|cells| cells.len() == items.len());
    counts::side(items.len()).is_some()
        && !items.iter().any(Value::is_object)
        && !items.iter().all(is_pair)
        || items.len() >= MIN_SIZE && items.iter().all(is_row)
}

fn is_pair(value: &Value) -> bool {
    matches!(value.as_array().map(Vec::as_slice), Some([Value::Number(_), Value::Number(_)]))
}

/// Whether there is a list of cells anywhere in it.
fn points_at_cells(value: &Value) -> bool {
    match value {
        Value::Array(items) => lists_cells(value) || items.iter().any(points_at_cells),
        Value::Object(members) => members.values().any(points_at_cells),
        _ => false,
    }
}

/// Whether it is a list of cells, by name, by index, or by row and column.
fn lists_cells(value: &Value) -> bool {
    let is_cell = |item: &Value| match item {
        Value::String(name) => name.parse::<Cell>().is_ok(),
        Value::Object(members) => members.keys().any(|key| PLACES.has(key)),
        _ => is_pair(item),
    };
    value.as_array().is_some_and(|items| {
        items.iter().any(is_cell) || items.len() > 2 && items.iter().all(Value::is_u64)
    })
}
