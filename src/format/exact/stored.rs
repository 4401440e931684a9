//! The stored format: JSON. Version 2 adds a variant's clues to version 1.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{
    BoardError, BoxShape, Cell, Clue, Digit, DigitSet, MAX_SIZE, MIN_SIZE, Marks, PerCell,
    Position, Puzzle, Symbols,
};
use crate::format::base::{At, Fault, Format, MarksKind, Part, ReadError, ReadOptions, message};
use crate::format::draft::rules::{self, Keys};
use crate::format::draft::{Builder, Draft, Partition, Reading, Settings};
use crate::format::json::{Kind, Node};

const NEWEST_VERSION: u64 = 2;
/// The key of the clues. Version 1 has no such key, and takes what is under it for prose.
const CLUES: &str = "rules";
/// The keys of [`Stored`].
const KEYS: [&str; 14] = [
    "format",
    "title",
    "size",
    "box",
    "regions",
    "extra_houses",
    "symbols",
    "givens",
    "allowed",
    "placed",
    "candidates",
    "notes",
    "unread",
    "doubtful",
];

#[derive(Serialize)]
struct Stored<'a> {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    size: usize,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    box_shape: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<&'a PerCell<usize>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extra_houses: Vec<&'a [Cell]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rules: &'a [Clue],
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<&'a [String]>,
    givens: PerCell<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<&'a PerCell<DigitSet>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<PerCell<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<&'a PerCell<DigitSet>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<&'a PerCell<DigitSet>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unread: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    doubtful: &'a [Cell],
}

/// The oldest version that holds the puzzle, so that older programs read all that they can.
pub fn version_of(puzzle: &Puzzle) -> u64 {
    if puzzle.geometry().has_clues() { NEWEST_VERSION } else { 1 }
}

/// The position as an object of the stored format, which loses nothing.
pub fn to_json(position: &Position) -> impl Serialize + '_ {
    let (puzzle, geometry) = (position.puzzle(), position.puzzle().geometry());
    let numbers = |digits: &PerCell<Option<Digit>>| digits.map(|digit| digit.map_or(0, Digit::get));
    let (candidates, notes) = match position.marks() {
        Some(Marks::Candidates(lists)) => (Some(lists), None),
        Some(Marks::Notes(lists)) => (None, Some(lists)),
        None => (None, None),
    };
    Stored {
        format: version_of(puzzle),
        title: puzzle.title(),
        size: puzzle.size(),
        box_shape: geometry.box_shape().map(|shape| [shape.height, shape.width]),
        regions: geometry.box_shape().is_none().then(|| geometry.regions()),
        extra_houses: geometry.extra_houses().map(|(_, cells)| cells).collect(),
        rules: geometry.clues(),
        symbols: (!puzzle.has_standard_symbols()).then(|| puzzle.symbols().as_slice()),
        givens: numbers(puzzle.givens()),
        allowed: puzzle.allowed(),
        placed: position.placed().map(numbers),
        candidates,
        notes,
        unread: puzzle.unread(),
        doubtful: puzzle.doubtful(),
    }
}

/// The position that [`to_json`] wrote. A value has no lines, so an error is placed at the start.
pub fn from_json(value: &Value) -> Result<Position, ReadError> {
    let settings = Settings::new(ReadOptions::default())?;
    let draft = read_value(value, At::START, |_| At::START)?;
    Ok(Builder::default().build(draft, &settings)?.position)
}

pub fn write(out: &mut String, position: &Position, _: &Symbols) {
    out.extend([&crate::text::json(&to_json(position)).unwrap_or_default(), "\n"]);
}

/// The position, if this is an object of ours: it lists its givens, and has a version or a size.
pub fn read(object: &Node) -> Option<Reading> {
    let givens = object.get(&["givens"]).filter(|givens| givens.text().is_none())?;
    let is_flat = givens.children().iter().all(|given| matches!(given.kind, Kind::Word(_)));
    let is_versioned = object.get(&["format"]).is_some_and(|version| version.number().is_some());
    let place_of = |key: &str| object.get(&[key]).unwrap_or(object).at;
    (is_versioned || is_flat && object.get(&["size"]).is_some())
        .then(|| read_value(&object.to_value(), object.at, place_of))
}

/// The keys of one object, with errors that name the key and point at it.
struct Fields<'a, F> {
    object: &'a Value,
    place_of: F,
}

impl<'a, F: Fn(&str) -> At> Fields<'a, F> {
    fn error(&self, key: &str, fault: impl Into<Part>) -> Fault {
        (self.place_of)(key).error(message!("format-json-in-key", key, fault = fault.into()))
    }

    fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, Fault> {
        Option::deserialize(&self.object[key]).map_err(|fault| self.error(key, fault.to_string()))
    }

    fn per_cell<T: Deserialize<'a>>(
        &self,
        key: &str,
        size: usize,
    ) -> Result<Option<PerCell<T>>, Fault> {
        let Some(values) = self.get::<Vec<T>>(key)? else { return Ok(None) };
        let miscount = BoardError::CellCount { expected: size * size, found: values.len() };
        let grid = PerCell::new(values).ok().filter(|grid| grid.size() == size);
        grid.map(Some).ok_or_else(|| self.error(key, miscount))
    }

    fn digits(&self, key: &str, size: usize) -> Result<Option<PerCell<Option<Digit>>>, Fault> {
        let Some(numbers) = self.per_cell::<usize>(key, size)? else { return Ok(None) };
        match numbers.iter().find(|&(_, &number)| number > size) {
            Some((cell, _)) => Err(self.error(key, BoardError::DigitRange { cell, size })),
            None => Ok(Some(numbers.map(|&number| Digit::new(number)))),
        }
    }
}

/// Reads an object that starts at `at`. `place_of` finds a key in the input.
fn read_value(object: &Value, at: At, place_of: impl Fn(&str) -> At) -> Reading {
    let fields = Fields { object, place_of };
    let missing = |key: &str| at.error(message!("format-json-missing-key", key));
    let version = fields.get::<u64>("format")?.unwrap_or(1);
    if !(1..=NEWEST_VERSION).contains(&version) {
        let fault = message!(
            "format-json-version",
            known = NEWEST_VERSION.to_string(),
            found = version.to_string()
        );
        return Err(fields.error("format", fault));
    }
    let size: usize = fields.get("size")?.ok_or_else(|| missing("size"))?;
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(fields.error("size", BoardError::Size(size)));
    }
    let mut draft = Draft::new(Format::Json, at, size);
    let mut others = Keys::default();
    for (key, value) in object.as_object().into_iter().flatten() {
        if key == CLUES && version > 1 {
            for clue in fields.get::<Vec<Clue>>(key)?.unwrap_or_default() {
                draft.add_clue(clue).map_err(|fault| fields.error(key, fault))?;
            }
        } else if !KEYS.contains(&key.as_str()) {
            rules::refuse_key(key, value).map_err(|fault| fields.error(key, fault))?;
            others.add(key, value);
        }
    }
    others.add_houses(&mut draft);
    draft.givens = fields.digits("givens", size)?.ok_or_else(|| missing("givens"))?;
    draft.placed = fields.digits("placed", size)?.unwrap_or(draft.placed);
    draft.allowed = fields.per_cell("allowed", size)?;
    for text in fields.get::<Vec<String>>("unread")?.unwrap_or_default() {
        draft.leave_unread(&text);
    }
    draft.doubtful = fields.get("doubtful")?.unwrap_or_default();
    draft.title = fields.get("title")?;
    draft.extra_houses.extend(fields.get::<Vec<_>>("extra_houses")?.unwrap_or_default());
    let symbols = fields.get::<Vec<String>>("symbols")?.map(Symbols::new);
    draft.symbols = symbols.transpose().map_err(|fault| fields.error("symbols", fault))?;
    draft.partition = match (fields.get::<[usize; 2]>("box")?, fields.per_cell("regions", size)?) {
        (Some(_), Some(_)) => {
            return Err(fields.error("regions", message!("format-json-not-both", other = "box")));
        }
        (Some([height, width]), None) if height.checked_mul(width) != Some(size) => {
            return Err(fields.error("box", message!("format-json-box", size)));
        }
        (Some([height, width]), None) => Some(Partition::Boxes(BoxShape { height, width })),
        (None, regions) => regions.map(Partition::Regions),
    };
    for (key, kind) in [("candidates", MarksKind::All), ("notes", MarksKind::Notes)] {
        if let Some(lists) = fields.per_cell::<DigitSet>(key, size)? {
            if draft.lists_kind.replace(kind).is_some() {
                return Err(
                    fields.error(key, message!("format-json-not-both", other = "candidates"))
                );
            }
            draft.lists = Some(lists.map(|&list| Some(list)));
        }
    }
    others.account(&mut draft);
    Ok(draft)
}
