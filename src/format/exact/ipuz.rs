//! The JSON of ipuz, whose `kind` names the variant.

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::board::{BoardError, Cell, DigitSet, PerCell, Symbols, windows};
use crate::format::base::{Fault, Format, MarksKind, message, quoted};
use crate::format::draft::alphabet::Alphabet;
use crate::format::draft::rules::{self, Shading};
use crate::format::draft::{Draft, Reading, counts};
use crate::format::exact::parts::checked;
use crate::format::input::Signs;
use crate::format::json::{Kind, Node};

const SITE: &str = "ipuz.org/";
/// The keys that are read here, or that only say how to show the puzzle.
const KEYS: [&str; 15] = [
    "cages",
    "kind",
    "puzzle",
    "saved",
    "charset",
    "empty",
    "boxes",
    "zones",
    "title",
    "block",
    "styles",
    "volatile",
    "displaycharset",
    "showoperators",
    "cageborder",
];
/// Where a cell that is an object has its content.
const CONTENT: [&str; 4] = ["given", "guess", "value", "cell"];
const BLANK: &str = ".";

/// The puzzle, if this is an ipuz object.
pub fn read(root: &Node) -> Option<Reading> {
    let kinds = root.get(&["kind"])?;
    let kinds = kinds.children().iter().chain([kinds]).filter_map(Node::text).collect_vec();
    kinds.iter().any(|kind| kind.contains(SITE)).then(|| read_puzzle(root, &kinds))
}

fn read_puzzle(root: &Node, kinds: &[&str]) -> Reading {
    if !kinds.iter().any(|kind| kind.contains("sudoku")) {
        let found =
            quoted(kinds.iter().find_map(|kind| kind.split(SITE).nth(1)).unwrap_or_default());
        return Err(root.at.error(message!("format-ipuz-kind", found)));
    }
    let missing = || root.at.error(message!("format-json-missing-key", key = "puzzle"));
    let puzzle = root.get(&["puzzle"]).ok_or_else(missing)?;
    let size = puzzle.children().len();
    let mut draft = Draft { at: root.at, ..checked::draft(Format::Ipuz, puzzle.at, size)? };
    draft.title = root.get(&["title"]).and_then(Node::text).map(String::from);
    if root.get(&["boxes"]).is_some_and(|boxes| boxes.to_value() == false) {
        draft.remove_boxes();
    }
    let mut is_jigsaw = false;
    for kind in kinds {
        let path = kind.split('#').next().unwrap_or_default();
        match path.trim_end_matches('/').rsplit('/').next().unwrap_or_default() {
            "sudoku" | "wordoku" => {}
            "diagonalsudoku" => draft.add_diagonals(),
            "hypersudoku" if draft.add_windows() => {}
            "latinsquare" => draft.remove_boxes(),
            "jigsawsudoku" => is_jigsaw = true,
            "killersudoku" if root.get(&["cages"]).is_some_and(Node::is_set) => {}
            "killersudoku" => {
                return Err(root.at.error(rules::refusal(message!("variant-killer"))));
            }
            "calcudoku" => {
                return Err(root.at.error(rules::refusal(message!("variant-calcudoku"))));
            }
            kind => draft.leave_unread(&message!("unread-kind", kind).as_data()),
        }
    }
    read_zones(&mut draft, root, is_jigsaw)?;
    read_cages(&mut draft, root)?;
    read_digits(&mut draft, root, puzzle)?;
    account_for_styles(&mut draft, puzzle)?;
    for member in root.children().iter().filter(|member| !KEYS.contains(&member.key.as_str())) {
        let value = member.to_value();
        rules::refuse_key(&member.key, &value).map_err(|fault| member.at.error(fault))?;
        rules::account_for_key(&mut draft, &member.key, &value);
    }
    Ok(draft)
}

/// Each cell of some rows.
fn cells(rows: &Node, size: usize) -> Result<Vec<(Cell, &Node)>, Fault> {
    for (index, row) in rows.children().iter().enumerate() {
        if row.children().len() != size {
            return Err(row.at.error(counts::wrong_width(size, index, row.children().len())));
        }
    }
    let nodes = rows.children().iter().flat_map(Node::children).collect_vec();
    if nodes.len() != size * size {
        return Err(rows
            .at
            .error(BoardError::CellCount { expected: size * size, found: nodes.len() }));
    }
    Ok(Cell::all(size).zip(nodes).collect())
}

fn content(cell: &Node) -> &Node {
    cell.get(&CONTENT).unwrap_or(cell)
}

fn read_digits(draft: &mut Draft, root: &Node, puzzle: &Node) -> Result<(), Fault> {
    let size = draft.size();
    let empty = root.get(&["empty"]).and_then(Node::text);
    let mark = |node: &'_ Node| -> String {
        match (&node.kind, node.text()) {
            (Kind::Word(word), _) if word == "null" || word == "0" && empty.is_none() => BLANK,
            (_, Some(text)) if Some(text) != empty && !text.trim().is_empty() => text,
            _ => BLANK,
        }
        .to_owned()
    };
    let givens = cells(puzzle, size)?;
    let saved = root.get(&["saved"]).filter(|saved| saved.is_set());
    let saved = saved.map(|saved| cells(saved, size)).transpose()?.unwrap_or_default();
    let marks = givens.iter().map(|(_, node)| mark(content(node))).collect_vec();
    let marks = marks.iter().map(String::as_str).collect_vec();
    let charset = root.get(&["charset"]).and_then(Node::text);
    let charset = charset.and_then(|charset| Symbols::new(charset.graphemes(true)).ok());
    let spells_givens = |symbols: &Symbols| {
        let is_spelled = |mark: &&str| [BLANK, "0"].contains(mark) || symbols.digit(mark).is_some();
        symbols.as_slice().len() == size && marks.iter().all(is_spelled)
    };
    let alphabet = match charset.filter(spells_givens) {
        Some(symbols) => Alphabet::new(symbols),
        None => {
            Alphabet::infer(&marks, size, None, Signs::USUAL).map_err(|e| puzzle.at.error(e))?
        }
    };
    let digit = |cell: Cell, node: &Node| match (alphabet.digit(&mark(node)), mark(node)) {
        (None, mark) if !alphabet.is_blank(&mark) => {
            let (symbols, found) = (alphabet.describe(), quoted(&mark));
            Err(node.at.error(message!("read-strange-cell", symbols, cell, size, found)))
        }
        (digit, _) => Ok(digit),
    };
    let listed = |cell: Cell, node: &Node| -> Result<DigitSet, Fault> {
        let items = if node.is_object() { &[] } else { node.children() };
        items.iter().filter_map(|item| digit(cell, item).transpose()).collect()
    };
    for (cell, node) in givens {
        draft.givens[cell] = digit(cell, content(node))?;
        let allowed = listed(cell, content(node))?;
        if !allowed.is_empty() {
            let all = || PerCell::filled(size, DigitSet::all(size));
            draft.allowed.get_or_insert_with(all)[cell] = allowed;
        }
    }
    for (cell, node) in saved {
        if draft.givens[cell].is_none() {
            draft.placed[cell] = digit(cell, content(node))?;
            draft.mark(cell, listed(cell, content(node))?);
        }
    }
    draft.lists_kind = draft.lists.as_ref().map(|_| MarksKind::Notes);
    draft.notes.extend(alphabet.notes);
    draft.symbols = Some(alphabet.symbols);
    Ok(())
}

/// A cell's style may shade it or draw in it.
fn account_for_styles(draft: &mut Draft, puzzle: &Node) -> Result<(), Fault> {
    let mut shading = Shading::default();
    for (cell, node) in cells(puzzle, draft.size())? {
        let Some(style) = node.get(&["style"]).filter(|style| style.is_set()) else { continue };
        let is_colour = |member: &Node| ["color", "highlight"].contains(&member.key.as_str());
        if style.children().iter().all(is_colour) {
            let colour = style.get(&["color"]).and_then(Node::text).map(String::from);
            shading.add(cell, &colour.unwrap_or_else(|| style.to_value().to_string()));
        } else {
            rules::account_for_key(draft, "style", &style.to_value());
        }
    }
    shading.account(draft);
    Ok(())
}

/// The column and row of each cell of a zone, as they are written.
fn zone(node: &Node, size: usize) -> Result<Vec<(usize, usize)>, Fault> {
    let numbers = |list: &Node| {
        let numbers = list.children().iter().map(|item| item.number().filter(|&n| n <= size));
        numbers.collect::<Option<Vec<_>>>()
    };
    let listed = node.get(&["cells"]).map(|cells| {
        cells.children().iter().map(|pair| numbers(pair)?.into_iter().collect_tuple()).collect()
    });
    let in_rect = || {
        let (left, top, right, bottom) =
            numbers(node.get(&["rect"])?)?.into_iter().collect_tuple()?;
        Some((left..=right).cartesian_product(top..=bottom).collect())
    };
    listed.unwrap_or_else(in_rect).ok_or_else(|| node.at.error(message!("format-ipuz-zone")))
}

/// Files count from 0 or from 1, and the cells must fit the grid.
fn counted_from(
    first: usize,
    zones: &[Vec<(usize, usize)>],
    size: usize,
) -> Option<Vec<Vec<Cell>>> {
    let index = |number: usize| number.checked_sub(first).filter(|&index| index < size);
    let cell = |&(col, row): &(usize, usize)| Some(Cell::new(index(row)?, index(col)?));
    zones.iter().map(|zone| zone.iter().map(cell).collect()).collect()
}

fn read_cages(draft: &mut Draft, root: &Node) -> Result<(), Fault> {
    let Some(list) = root.get(&["cages"]).filter(|cages| cages.is_set()) else { return Ok(()) };
    let size = draft.size();
    let zones: Vec<_> = list.children().iter().map(|node| zone(node, size)).try_collect()?;
    let Ok(cages) =
        [0, 1].into_iter().filter_map(|it| counted_from(it, &zones, size)).exactly_one()
    else {
        return Err(list.at.error(rules::refusal(message!("variant-killer"))));
    };
    for (node, cells) in list.children().iter().zip(cages) {
        let is_sum =
            node.get(&["operator"]).and_then(Node::text).is_none_or(|it| ["+", ""].contains(&it));
        let total = node.get(&["value"]).map_or(Some(0), Node::number).filter(|_| is_sum);
        let total =
            total.ok_or_else(|| node.at.error(rules::refusal(message!("variant-calcudoku"))))?;
        draft.add_cage(total.try_into().unwrap_or(u32::MAX), cells);
    }
    Ok(())
}

fn read_zones(draft: &mut Draft, root: &Node, is_jigsaw: bool) -> Result<(), Fault> {
    let size = draft.size();
    let at = root.get(&["zones"]).unwrap_or(root).at;
    let nodes = root.get(&["zones"]).into_iter().flat_map(Node::children);
    let zones: Vec<_> = nodes.map(|node| zone(node, size)).try_collect()?;
    let are_windows = |zones: &Vec<Vec<Cell>>| {
        let windows = windows(size);
        zones.iter().all(|zone| windows.contains(&zone.iter().copied().sorted().collect()))
    };
    let zones = match (counted_from(0, &zones, size), counted_from(1, &zones, size)) {
        (None, None) => return Err(at.error(message!("format-ipuz-zone"))),
        (Some(zones), None) | (None, Some(zones)) => zones,
        (Some(from_0), Some(from_1)) => {
            [from_0, from_1].into_iter().find(are_windows).unwrap_or_else(|| {
                draft.leave_unread(&message!("unread-zones").as_data());
                Vec::new()
            })
        }
    };
    let houses = zones.into_iter().map(|zone| rules::house(zone, size));
    let houses: Vec<_> = houses.try_collect().map_err(|fault| at.error(fault))?;
    let has_boxes = draft.partition.is_none();
    if has_boxes && !is_jigsaw {
        draft.extra_houses.extend(houses);
    } else if !rules::set_regions(draft, houses) && is_jigsaw {
        return Err(at.error(message!("format-ipuz-jigsaw")));
    }
    Ok(())
}
