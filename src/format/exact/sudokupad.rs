//! SudokuPad's own notation, with keys in full or shortened.
//!
//! It describes a drawing and leaves the rules to prose, so anything drawn is taken to be a rule.

use serde_json::json;

use super::fpuzzles;
use crate::board::{Cell, PerCell};
use crate::format::base::{Fault, message};
use crate::format::draft::{Draft, Partition, Reading, rules};
use crate::format::json::Node;

/// The puzzle, if this is a SudokuPad object.
pub fn read(root: &Node) -> Option<Reading> {
    let grid = root.get(&["cells", "ce"]).filter(|grid| fpuzzles::has_cell_objects(grid))?;
    root.get(&["regions", "re", "cellSize", "cs", "ce"]).map(|_| read_grid(root, grid))
}

fn read_grid(root: &Node, grid: &Node) -> Reading {
    let mut draft = Draft { at: root.at, ..fpuzzles::draft_for(grid)? };
    let size = draft.size();
    for (cell, node) in fpuzzles::cells(grid) {
        draft.givens[cell] = fpuzzles::digits(node, &["value", "v"], size)?.only();
        draft.mark(cell, fpuzzles::digits(node, &["centremarks", "pencilMarks"], size)?);
    }
    // Prose is read first, because it can name the rule that a drawing stands for.
    let cages = root.get(&["cages", "ca"]).map(Node::children).unwrap_or_default();
    let captions = cages
        .iter()
        .filter_map(|cage| Some((cage, cage.get(&["value", "v"])?.text()?.split_once(':')?)));
    let metadata = root.get(&["metadata", "md"]).map(Node::children).unwrap_or_default();
    let metadata =
        metadata.iter().map(|item| (item, (item.key.as_str(), item.text().unwrap_or_default())));
    for (node, (key, text)) in captions.chain(metadata) {
        match key {
            "title" | "t" => draft.title = Some(text.trim().to_owned()),
            _ => rules::apply_key(
                &mut draft,
                key,
                &json!(Some(text).filter(|text| !["f", "false"].contains(text))),
            )
            .map_err(|fault| node.at.error(fault))?,
        }
    }
    for member in root.children().iter().filter(|member| !member.children().is_empty()) {
        let refuse = |rule| Err(member.at.error(rules::refusal(rule)));
        match member.key.as_str() {
            "cells" | "ce" | "metadata" | "md" | "settings" => {}
            "regions" | "re" => {
                let mut regions = PerCell::filled(size, usize::MAX);
                for (label, region) in member.children().iter().enumerate() {
                    cells(region, size)?.into_iter().for_each(|cell| regions[cell] = label);
                }
                draft.partition = Some(Partition::Regions(regions));
            }
            "cages" | "ca" => {
                for cage in cages {
                    let Some(list) =
                        cage.get(&["cells", "ce"]).filter(|list| !list.children().is_empty())
                    else {
                        continue;
                    };
                    let has_sum = cage.get(&["value", "v", "sum"]).is_some_and(Node::is_set);
                    if has_sum || list.children().len() != size {
                        return refuse(message!("variant-killer"));
                    }
                    draft.extra_houses.push(cells(list, size)?);
                }
            }
            "lines" | "l" => {
                for line in member.children() {
                    match line.get(&["wayPoints", "wp"]).map(Node::to_value) {
                        Some(ends)
                            if [json!([[0, 0], [size, size]]), json!([[size, size], [0, 0]])]
                                .contains(&ends) =>
                        {
                            draft.add_diagonal(true)
                        }
                        Some(ends)
                            if [json!([[0, size], [size, 0]]), json!([[size, 0], [0, size]])]
                                .contains(&ends) =>
                        {
                            draft.add_diagonal(false)
                        }
                        _ => return refuse(message!("variant-drawn-lines")),
                    }
                }
            }
            "arrows" | "a" => return refuse(message!("variant-arrows")),
            "overlays" | "o" | "underlays" | "u" => {
                return refuse(message!("variant-drawn-marks"));
            }
            key => return Err(member.at.error(rules::refusal_of_key(key))),
        }
    }
    Ok(draft)
}

/// A list of `[row, column]`, counted from 0.
fn cells(list: &Node, size: usize) -> Result<Vec<Cell>, Fault> {
    let cell = |pair: &Node| match pair.children().iter().map(Node::number).collect::<Vec<_>>()[..]
    {
        [Some(row), Some(col)] if row.max(col) < size => Ok(Cell::new(row, col)),
        _ => Err(pair.at.error(message!("format-sudokupad-cell"))),
    };
    list.children().iter().map(cell).collect()
}
