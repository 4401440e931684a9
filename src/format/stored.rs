//! The stored format: JSON, version 1.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::builder::Builder;
use super::draft::{Draft, Layout};
use super::error::{At, ReadError};
use super::settings::Settings;
use super::{Format, MarksKind, ReadOptions, rules};
use crate::board::{
    BoardError, BoxShape, Cell, Digit, DigitSet, MAX_SIZE, MIN_SIZE, Marks, PerCell, Position,
    Symbols,
};

const VERSION: u64 = 1;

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
        format: VERSION,
        title: puzzle.title(),
        size: puzzle.size(),
        box_shape: geometry.box_shape().map(|shape| [shape.height, shape.width]),
        regions: geometry.box_shape().is_none().then(|| geometry.regions()),
        extra_houses: geometry.extra_houses().map(|(_, cells)| cells).collect(),
        symbols: (!puzzle.has_standard_symbols()).then(|| puzzle.symbols().as_slice()),
        givens: numbers(puzzle.givens()),
        allowed: puzzle.allowed(),
        placed: position.placed().map(numbers),
        candidates,
        notes,
    }
}

/// The position that [`to_json`] wrote. A value has no lines, so an error is placed at the start.
pub fn from_json(value: &Value) -> Result<Position, ReadError> {
    let settings = Settings::new(ReadOptions::default())?;
    let draft = read(value, At::START, |_| At::START)?;
    Ok(Builder::default().build(draft, &settings)?.position)
}

/// The keys of one object, with errors that name the key and point at it.
struct Fields<'a, F> {
    object: &'a Value,
    place_of: F,
}

impl<'a, F: Fn(&str) -> At> Fields<'a, F> {
    fn error(&self, key: &str, fault: impl std::fmt::Display) -> ReadError {
        (self.place_of)(key).error(format!("in \"{key}\": {fault}"))
    }

    fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, ReadError> {
        Option::deserialize(&self.object[key]).map_err(|fault| self.error(key, fault))
    }

    fn per_cell<T: Deserialize<'a>>(
        &self,
        key: &str,
        size: usize,
    ) -> Result<Option<PerCell<T>>, ReadError> {
        let Some(values) = self.get::<Vec<T>>(key)? else { return Ok(None) };
        let miscount = BoardError::CellCount { expected: size * size, found: values.len() };
        let grid = PerCell::new(values).ok().filter(|grid| grid.size() == size);
        grid.map(Some).ok_or_else(|| self.error(key, miscount))
    }

    fn digits(&self, key: &str, size: usize) -> Result<Option<PerCell<Option<Digit>>>, ReadError> {
        let Some(numbers) = self.per_cell::<usize>(key, size)? else { return Ok(None) };
        match numbers.iter().find(|&(_, &number)| number > size) {
            Some((cell, _)) => Err(self.error(key, BoardError::DigitRange { cell, size })),
            None => Ok(Some(numbers.map(|&number| Digit::new(number)))),
        }
    }
}

/// Reads an object that starts at `at`. `place_of` finds a key in the input.
pub(super) fn read(
    object: &Value,
    at: At,
    place_of: impl Fn(&str) -> At,
) -> Result<Draft, ReadError> {
    let fields = Fields { object, place_of };
    let missing = |key| at.error(format!("expected a puzzle: an object with \"{key}\""));
    if let Some(version) = fields.get::<u64>("format")?.filter(|&version| version != VERSION) {
        let fault = format!("expected {VERSION}, found {version}, which needs a newer whydoku");
        return Err(fields.error("format", fault));
    }
    let size: usize = fields.get("size")?.ok_or_else(|| missing("size"))?;
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(fields.error("size", BoardError::Size(size)));
    }
    let mut draft = Draft::new(Format::Json, at, size);
    for (key, value) in object.as_object().into_iter().flatten() {
        rules::apply_key(&mut draft, key, value).map_err(|fault| fields.error(key, fault))?;
    }
    draft.givens = fields.digits("givens", size)?.ok_or_else(|| missing("givens"))?;
    draft.placed = fields.digits("placed", size)?.unwrap_or(draft.placed);
    draft.allowed = fields.per_cell("allowed", size)?;
    draft.title = fields.get("title")?;
    draft.extra_houses.extend(fields.get::<Vec<_>>("extra_houses")?.unwrap_or_default());
    let symbols = fields.get::<Vec<String>>("symbols")?.map(Symbols::new);
    draft.symbols = symbols.transpose().map_err(|fault| fields.error("symbols", fault))?;
    draft.layout = match (fields.get::<[usize; 2]>("box")?, fields.per_cell("regions", size)?) {
        (Some(_), Some(_)) => {
            return Err(fields.error("regions", "expected this or \"box\", not both"));
        }
        (Some([height, width]), None) if height.checked_mul(width) != Some(size) => {
            return Err(fields.error("box", format!("expected a box of {size} cells")));
        }
        (Some([height, width]), None) => Some(Layout::Boxes(BoxShape { height, width })),
        (None, regions) => regions.map(Layout::Regions),
    };
    for (key, kind) in [("candidates", MarksKind::All), ("notes", MarksKind::Notes)] {
        if let Some(lists) = fields.per_cell::<DigitSet>(key, size)? {
            if draft.lists_kind.replace(kind).is_some() {
                return Err(fields.error(key, "expected this or \"candidates\", not both"));
            }
            draft.lists = Some(lists.map(|&list| Some(list)));
        }
    }
    Ok(draft)
}
