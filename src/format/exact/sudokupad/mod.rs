//! SudokuPad's own notation, with keys in full or shortened.
//!
//! It describes a drawing and leaves the rules to prose, so anything drawn may stand for a rule.

mod drawings;
mod frame;

use itertools::Itertools;

use super::fpuzzles;
use super::parts::remarks::{Remarks, totals};
use crate::board::{BoxShape, Clue, ClueKind};
use crate::format::base::{Fault, message};
use crate::format::draft::{Draft, Reading, rules};
use crate::format::json::Node;
use frame::Frame;

const CELL_KEYS: [&str; 5] = ["value", "v", "given", "centremarks", "pencilMarks"];

/// The puzzle, if this is a SudokuPad object.
pub fn read(root: &Node) -> Option<Reading> {
    let grid = root.get(&["cells", "ce"]).filter(|grid| fpuzzles::has_cell_objects(grid))?;
    root.get(&["regions", "re", "cellSize", "cs", "ce"]).map(|_| read_grid(root, grid))
}

fn read_grid(root: &Node, grid: &Node) -> Reading {
    let regions = root.get(&["regions", "re"]);
    let (frame, draft) = Frame::find(grid, regions)?;
    let (mut draft, mut remarks) = (Draft { at: root.at, ..draft }, Remarks::default());
    for member in root.children() {
        match member.key.as_str() {
            "cells" | "ce" | "cellSize" | "cs" | "regions" | "re" | "cages" | "ca" | "lines"
            | "l" | "overlays" | "o" | "underlays" | "u" | "arrows" | "a" => {}
            "metadata" | "md" => {
                member.children().iter().try_for_each(|item| remarks.take_member(item))?;
            }
            _ => remarks.take_member(member)?,
        }
    }
    let cages = root.get(&["cages", "ca"]).map(Node::children).unwrap_or_default();
    let has_aids = read_cages(&mut draft, &mut remarks, cages, frame)?;
    read_regions(&mut draft, &remarks, regions, frame)?;
    remarks.sketch = drawings::sketch(root, grid, frame, &mut draft);
    read_cells(&mut draft, &mut remarks, grid, frame)?;
    remarks.account(&mut draft);
    if has_aids && draft.clues.iter().all(|clue| draft.is_house(clue)) {
        draft.leave_unread(&message!("unread-cages").as_data());
    }
    Ok(draft)
}

fn read_cells(
    draft: &mut Draft,
    remarks: &mut Remarks,
    grid: &Node,
    frame: Frame,
) -> Result<(), Fault> {
    let size = draft.size();
    for (cell, node) in
        frame.places(grid).filter_map(|(place, node)| Some((place.cell(size)?, node)))
    {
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

/// Says whether any are hidden aids, by which the app checks a rule that is drawn in another way.
fn read_cages(
    draft: &mut Draft,
    remarks: &mut Remarks,
    cages: &[Node],
    frame: Frame,
) -> Result<bool, Fault> {
    let (mut has_idle, mut has_aids) = (false, false);
    for cage in cages {
        if remarks.take_caption(cage)? {
            continue;
        }
        let Some(list) = cage.get(&["cells", "ce"]) else { continue };
        let may_repeat = cage.get(&["unique"]).is_some_and(|unique| !unique.is_set());
        let is_hidden = cage.get(&["hidden"]).is_some_and(Node::is_set);
        let total = totals(cage).map(|total| total.number()?.try_into().ok()).dedup().at_most_one();
        let cells = frame.cells(list);
        let clue = |total| {
            cells.as_ref().ok().map(|it| Clue::new(ClueKind::Cage, &it[..]).with_value(total))
        };
        match total.map_err(drop) {
            Ok(None) if may_repeat => has_idle |= !is_hidden,
            Ok(total) if is_hidden => {
                match clue(total.flatten()).filter(|it| !may_repeat && draft.is_house(it)) {
                    Some(house) => draft.extra_houses.push(house.cells().to_vec()),
                    None => has_aids = true,
                }
            }
            Ok(Some(None)) | Err(()) => remarks.outline(cage),
            Ok(_) if may_repeat => {
                return Err(cage.at.error(rules::refusal(message!("variant-repeating-cage"))));
            }
            Ok(total) => {
                let cage = Clue::new(ClueKind::Cage, cells?.into_iter().unique().collect_vec());
                draft
                    .add_clue(cage.with_value(total.flatten()))
                    .map_err(|fault| list.at.error(fault))?;
            }
        }
    }
    // Prose about cages passes for prose about the others, but may mean these too.
    remarks.has_outlines |=
        has_idle && draft.has(ClueKind::Cage) && remarks.keys.prose.to_lowercase().contains("cage");
    Ok(has_aids)
}

fn read_regions(
    draft: &mut Draft,
    remarks: &Remarks,
    regions: Option<&Node>,
    frame: Frame,
) -> Result<(), Fault> {
    let size = draft.size();
    // Packing drops an empty list, so only the prose can tell that from boxes left unsaid.
    if regions.is_none() && rules::speaks_of_boxes(&remarks.keys.prose) {
        return Ok(());
    }
    if regions.is_none() && BoxShape::usual(size).is_some() {
        draft.notes.push(message!("guess-latin-square"));
    }
    let regions = regions.into_iter().flat_map(Node::children).filter(|it| frame.is_region(it));
    let house = |region: &Node| {
        rules::house(frame.cells(region)?, size).map_err(|fault| region.at.error(fault))
    };
    rules::set_regions(draft, regions.map(house).try_collect()?);
    Ok(())
}
