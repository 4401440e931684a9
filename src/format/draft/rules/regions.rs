//! Regions that come as lists of cells, of which some may be extra houses.

use super::names::refusal;
use crate::board::{BoxShape, Cell, PerCell};
use crate::format::base::{Message, message};
use crate::format::draft::stated::{Draft, Partition};

/// How many of the first regions may be extra ones that hide a partition after them.
const MOST_SKIPPED: usize = 64;
const NO_REGION: usize = usize::MAX;

/// The cells, if they are as many as a house has.
pub fn house(cells: Vec<Cell>, size: usize) -> Result<Vec<Cell>, Message> {
    match cells.len() == size {
        true => Ok(cells),
        false => Err(refusal(message!("variant-odd-region", cells = cells.len(), size))),
    }
}

/// Makes houses of these, in place of the boxes. Gives false if none of them cut up the grid.
pub fn set_regions(draft: &mut Draft, houses: Vec<Vec<Cell>>) -> bool {
    let size = draft.size();
    let boxes = BoxShape::usual(size).map(|shape| {
        let is_box = move |house: &&Vec<Cell>| {
            house.iter().all(|&cell| shape.label(cell) == shape.label(house[0]))
        };
        partition(houses.iter().filter(is_box), size, size - 1)
    });
    let turned = |least| {
        let from = |start| partition(houses[start..].iter().chain(&houses[..start]), size, least);
        (0..houses.len().min(MOST_SKIPPED)).find_map(from)
    };
    // The last region may be left to follow from the rest.
    let regions = boxes.flatten().or_else(|| turned(size)).or_else(|| turned(size - 1));
    let is_partition = regions.is_some();
    match regions {
        Some(regions) => {
            let is_extra =
                |house: &Vec<Cell>| house.iter().any(|&c| regions[c] != regions[house[0]]);
            draft.extra_houses.extend(houses.into_iter().filter(is_extra));
            draft.partition = Some(Partition::Regions(regions));
        }
        None => {
            draft.remove_boxes();
            draft.extra_houses.extend(houses);
        }
    }
    is_partition
}

/// Takes each house that overlaps none before it, if there are at least `least`.
fn partition<'a>(
    houses: impl Iterator<Item = &'a Vec<Cell>>,
    size: usize,
    least: usize,
) -> Option<PerCell<usize>> {
    let (mut labels, mut count) = (PerCell::filled(size, NO_REGION), 0);
    for house in houses {
        if house.iter().all(|&cell| labels[cell] == NO_REGION) {
            house.iter().for_each(|&cell| labels[cell] = count);
            count += 1;
        }
    }
    (count >= least).then_some(labels)
}
