//! Shaded cells, which may be the only sign of a rule.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::board::{Cell, Shape};
use crate::format::base::message;
use crate::format::draft::stated::Draft;

const MOST_CELLS_NAMED: usize = 6;

/// The cells of each colour.
#[derive(Default)]
pub struct Shading(BTreeMap<String, BTreeSet<Cell>>);

/// Whether a colour is `#RGB0`, `#RRGGBB00` or the like.
pub fn is_transparent(colour: &str) -> bool {
    matches!(colour.as_bytes(), [b'#', _, _, _, b'0'] | [b'#', _, _, _, _, _, _, b'0', b'0'])
        || ["transparent", "none"].contains(&colour)
}

impl Shading {
    pub fn add(&mut self, cell: Cell, colour: &str) {
        let colour = colour.to_lowercase();
        let is_white =
            colour.trim_start_matches('#').chars().all(|c| c == 'f') || colour == "white";
        if !is_white && !is_transparent(&colour) {
            self.0.entry(colour).or_default().insert(cell);
        }
    }

    /// Leaves the shading unread, unless it only picks out whole regions, extra houses and cages.
    pub fn account(&self, draft: &mut Draft) {
        if self.0.is_empty() {
            return;
        }
        let regions = draft.region_labels();
        let labelled = regions.iter().flat_map(|labels| labels.iter());
        let regions = labelled.map(|(cell, &label)| (label, cell)).into_group_map();
        let groups = draft.clues.iter().filter(|clue| clue.kind().shape() == Shape::Group);
        let groups = groups.map(|clue| clue.cells().to_vec());
        let extra = &draft.extra_houses.iter().cloned().chain(groups).collect_vec();
        let all: BTreeSet<Cell> = self.0.values().flatten().copied().collect();
        // Where extra houses cross, a cell shows the colour of only one.
        if beyond(&all, extra.iter()).is_empty() {
            return;
        }
        let left = self.0.values().flat_map(|cells| beyond(cells, regions.values().chain(extra)));
        let left: BTreeSet<Cell> = left.collect();
        if !left.is_empty() {
            let more = (left.len() > MOST_CELLS_NAMED).then(|| "...".to_owned());
            let cells =
                left.iter().take(MOST_CELLS_NAMED).map(Cell::to_string).chain(more).join(" ");
            draft.leave_unread(&message!("unread-shading", cells).as_data());
        }
    }
}

/// The shaded cells that are in no house which is shaded as a whole.
fn beyond<'a>(
    shaded: &BTreeSet<Cell>,
    houses: impl Iterator<Item = &'a Vec<Cell>>,
) -> BTreeSet<Cell> {
    let whole = houses.filter(|house| house.iter().all(|cell| shaded.contains(cell)));
    shaded - &whole.flatten().copied().collect()
}
