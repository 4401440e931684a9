//! SudokuPad's own notation, with keys in full or shortened.
//!
//! It describes a drawing and leaves the rules to prose, so anything drawn may stand for a rule.

use itertools::Itertools;

use super::fpuzzles;
use super::parts::remarks::{Remarks, is_house, totals};
use crate::board::{BoxShape, Cell, MIN_SIZE};
use crate::format::base::{Fault, Message, message};
use crate::format::draft::{Draft, Partition, Reading, rules};
use crate::format::json::Node;

const CELL_KEYS: [&str; 5] = ["value", "v", "given", "centremarks", "pencilMarks"];
/// The rules that have no drawing, so that prose which names one does not explain a drawing.
const UNDRAWN: [&str; 3] = ["variant-anti-knight", "variant-anti-king", "variant-consecutive"];

/// A row and a column, counted in cells from the top left corner of the grid.
type Point = (f64, f64);

/// The puzzle, if this is a SudokuPad object.
pub fn read(root: &Node) -> Option<Reading> {
    let grid = root.get(&["cells", "ce"]).filter(|grid| fpuzzles::has_cell_objects(grid))?;
    root.get(&["regions", "re", "cellSize", "cs", "ce"]).map(|_| read_grid(root, grid))
}

fn read_grid(root: &Node, grid: &Node) -> Reading {
    let mut draft = Draft { at: root.at, ..square_draft(grid)? };
    let mut remarks = Remarks::default();
    let list = |keys: &[&str]| root.get(keys).map(Node::children).unwrap_or_default();
    for member in root.children() {
        match member.key.as_str() {
            "cells" | "ce" | "cellSize" | "cs" | "regions" | "re" | "cages" | "ca" | "lines"
            | "l" | "overlays" | "o" | "underlays" | "u" => {}
            "metadata" | "md" => {
                member.children().iter().try_for_each(|item| remarks.take_member(item))?;
            }
            "arrows" | "a" if member.is_set() => {
                return Err(member.at.error(rules::refusal(message!("variant-arrows"))));
            }
            _ => remarks.take_member(member)?,
        }
    }
    read_cages(&mut draft, &mut remarks, list(&["cages", "ca"]))?;
    read_regions(&mut draft, &remarks, root.get(&["regions", "re"]))?;
    for line in list(&["lines", "l"]) {
        read_line(&mut draft, &mut remarks, line);
    }
    for mark in list(&["underlays", "u"]).iter().chain(list(&["overlays", "o"])) {
        match shaded_cell(mark, draft.size()) {
            Some((cell, colour)) => remarks.shade(cell, colour),
            None if is_unseen(mark) => {}
            None => remarks.draw(message!("unread-marks"), mark),
        }
    }
    read_cells(&mut draft, &mut remarks, grid)?;
    let has_drawings = !remarks.drawings.is_empty();
    remarks.account(&mut draft);
    // A drawing is a rule in the data, once the prose says which.
    let is_drawn = |rule: &Message| !matches!(rule, Message::Own(id, _) if UNDRAWN.contains(id));
    match draft.unread.iter().filter_map(|text| rules::named_in(text)).find(is_drawn) {
        Some(rule) if has_drawings => Err(root.at.error(rules::refusal(rule))),
        _ => Ok(draft),
    }
}

fn square_draft(grid: &Node) -> Reading {
    let rows = grid.children();
    let is_oblong =
        rows.len() >= MIN_SIZE && rows.iter().map(|row| row.children().len()).all_equal();
    fpuzzles::draft_for(grid).map_err(|fault| match is_oblong {
        true => grid.at.error(rules::refusal(message!("variant-oblong"))),
        false => fault,
    })
}

fn read_cells(draft: &mut Draft, remarks: &mut Remarks, grid: &Node) -> Result<(), Fault> {
    let size = draft.size();
    for (cell, node) in fpuzzles::cells(grid) {
        let is_given = node.get(&["given"]).is_none_or(|given| given.to_value() != false);
        let digits_of_kind = if is_given { &mut draft.givens } else { &mut draft.placed };
        digits_of_kind[cell] = fpuzzles::digits(node, &["value", "v"], size)?.only();
        draft.mark(cell, fpuzzles::digits(node, &["centremarks", "pencilMarks"], size)?);
        for member in node.children().iter().filter(|m| !CELL_KEYS.contains(&m.key.as_str())) {
            remarks.take_member(member)?;
        }
    }
    Ok(())
}

fn read_cages(draft: &mut Draft, remarks: &mut Remarks, cages: &[Node]) -> Result<(), Fault> {
    let (mut has_idle, mut has_house) = (false, false);
    for cage in cages {
        if remarks.take_caption(cage)? {
            continue;
        }
        let Some(list) = cage.get(&["cells", "ce"]) else { continue };
        let may_repeat = cage.get(&["unique"]).is_some_and(|unique| !unique.is_set());
        let is_label = totals(cage).any(|total| total.number().is_none());
        if may_repeat && totals(cage).next().is_none() {
            has_idle = true;
        } else if !may_repeat && is_house(cage, list.children().len(), draft.size()) {
            has_house = true;
            draft.extra_houses.push(cells(list, draft.size())?);
        } else if is_label || cage.get(&["hidden"]).is_some_and(Node::is_set) {
            remarks.draw(message!("unread-cages"), cage);
        } else {
            return Err(cage.at.error(rules::refusal(message!("variant-killer"))));
        }
    }
    // Prose about cages passes for prose about the houses, but may mean the others too.
    if has_idle && has_house && remarks.keys.prose.to_lowercase().contains("cage") {
        remarks.drawings.push(message!("unread-cages"));
    }
    Ok(())
}

fn read_regions(draft: &mut Draft, remarks: &Remarks, regions: Option<&Node>) -> Result<(), Fault> {
    let size = draft.size();
    // Packing drops an empty list, so only the prose can tell that from boxes left unsaid.
    if regions.is_none() && rules::speaks_of_boxes(&remarks.keys.prose) {
        return Ok(());
    }
    if regions.is_none() && BoxShape::usual(size).is_some() {
        draft.notes.push(message!("guess-latin-square"));
    }
    let is_frame = |region: &&Node| [0, size * size].contains(&region.children().len());
    let house = |region: &Node| {
        rules::house(cells(region, size)?, size).map_err(|fault| region.at.error(fault))
    };
    let regions = regions.into_iter().flat_map(Node::children).filter(|region| !is_frame(region));
    rules::set_regions(draft, regions.map(house).try_collect()?);
    Ok(())
}

/// A list of `[row, column]`, counted from 0.
fn cells(list: &Node, size: usize) -> Result<Vec<Cell>, Fault> {
    let cell = |pair: &Node| match pair.children().iter().map(Node::number).collect_vec()[..] {
        [Some(row), Some(col)] if row.max(col) < size => Ok(Cell::new(row, col)),
        _ => Err(pair.at.error(message!("format-sudokupad-cell"))),
    };
    list.children().iter().map(cell).collect()
}

fn point(pair: &Node) -> Option<Point> {
    let (row, col) = pair.children().iter().map(|n| n.text()?.parse().ok()).collect_tuple()?;
    row.zip(col)
}

fn read_line(draft: &mut Draft, remarks: &mut Remarks, line: &Node) {
    let points = line.get(&["wayPoints", "wp"]).map(Node::children).unwrap_or_default();
    let points: Vec<Point> = points.iter().map(point).collect::<Option<_>>().unwrap_or_default();
    let side = draft.size() as f64;
    let ends = points.first().zip(points.last()).map(|(first, last)| (first.0, last.0));
    let spans_grid = ends == Some((0.0, side)) || ends == Some((side, 0.0));
    if spans_grid && points.iter().all(|(row, col)| row == col) {
        draft.add_diagonal(true);
    } else if spans_grid && points.iter().all(|(row, col)| row + col == side) {
        draft.add_diagonal(false);
    } else if points.is_empty()
        || !points.iter().tuple_windows().all(|(a, b)| is_wall(draft, *a, *b))
    {
        remarks.draw(message!("unread-lines"), line);
    }
}

/// Whether a stroke runs along the edge of the grid or of its regions.
fn is_wall(draft: &Draft, from: Point, to: Point) -> bool {
    let size = draft.size();
    let Some(Partition::Regions(regions)) = &draft.partition else { return false };
    let whole =
        |x: f64| (x.fract() == 0.0 && (0.0..=size as f64).contains(&x)).then_some(x as usize);
    let [Some(top), Some(left), Some(bottom), Some(right)] =
        [from.0.min(to.0), from.1.min(to.1), from.0.max(to.0), from.1.max(to.1)].map(whole)
    else {
        return false;
    };
    let is_outer = |line: usize| line == 0 || line == size;
    let region = |row, col| regions[Cell::new(row, col)];
    let is_across = || is_outer(top) || (left..right).all(|c| region(top - 1, c) != region(top, c));
    let is_down =
        || is_outer(left) || (top..bottom).all(|r| region(r, left - 1) != region(r, left));
    top == bottom && is_across() || left == right && is_down()
}

/// Whether a mark is clear, with no border or text, as is one that only sets the board's margins.
fn is_unseen(mark: &Node) -> bool {
    let colour = |keys: &[&str]| mark.get(keys).and_then(Node::text);
    colour(&["backgroundColor", "c2"]).is_some_and(rules::is_transparent)
        && colour(&["borderColor", "c1"]).is_none_or(rules::is_transparent)
        && !mark.get(&["text", "te"]).is_some_and(Node::is_set)
}

/// The cell that a plain square fills, and its colour.
fn shaded_cell(mark: &Node, size: usize) -> Option<(Cell, &Node)> {
    let is_one = |keys: &[&str]| mark.get(keys).and_then(Node::number) == Some(1);
    let has = |keys: &[&str]| mark.get(keys).is_some_and(Node::is_set);
    let is_plain = is_one(&["width", "w"])
        && is_one(&["height", "h"])
        && !has(&["rounded", "r"])
        && !has(&["text", "te"])
        && !has(&["angle"]);
    let (row, col) = point(mark.get(&["center", "ct"]).filter(|_| is_plain)?)?;
    let index = |x: f64| (x.fract() == 0.5 && x < size as f64).then_some(x as usize);
    Some((Cell::new(index(row)?, index(col)?), mark.get(&["backgroundColor", "c2"])?))
}
