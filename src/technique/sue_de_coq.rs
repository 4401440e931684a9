//! Sue de Coq: N cells of two crossing houses hold N digits, and no digit can be there twice.

use super::found_steps::FoundSteps;
use super::subsets::{cell_rules, place_rules};
use super::view::{Area, View};
use crate::board::CellSet;
use crate::board::DigitSet;
use crate::trace::Reason;

const MOST_CORE_CELLS: usize = 3;
const MOST_DIGITS: usize = 9;

pub(super) fn find<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    for (first, others) in view.overlapping_houses() {
        for &second in others.iter().filter(|second| second.0 < first.0) {
            view.each_subset(
                first.1 & second.1,
                MOST_CORE_CELLS,
                MOST_DIGITS,
                &mut |core, digits| {
                    if core.len() > 1 && digits.len() >= core.len() + 2 {
                        around_core(view, [first, second], core, digits, found);
                    }
                },
            );
        }
    }
}

fn around_core<const W: usize>(
    view: &View<W>,
    houses: [Area<W>; 2],
    core: CellSet<W>,
    digits: DigitSet,
    found: &mut FoundSteps,
) {
    if found.deadline.has_passed() {
        return;
    }
    // A wing helps only if it has more cells than it brings new digits.
    let [first_wings, second_wings] = houses.map(|(_, cells)| {
        let mut wings = Vec::new();
        let most_cells = if view.geometry.size() > 9 { 3 } else { 5 };
        view.each_subset(cells - core, most_cells, most_cells + 1, &mut |wing, theirs| {
            if wing.len() > (theirs - digits).len() && theirs.len() > wing.len() {
                wings.push((wing, theirs));
            }
        });
        wings
    });
    for &(first, in_first) in &first_wings {
        for &(second, in_second) in &second_wings {
            // A digit that the core lacks may be in both wings, and then counts twice.
            let (for_first, for_second) = (in_first | (digits - in_second), in_second);
            let cells = core | first | second;
            let is_locked = for_first.len() + for_second.len() == cells.len();
            if is_locked && (in_first & in_second & digits).is_empty() && !first.meets(second) {
                let targets = view
                    .locked_out(core | first, for_first)
                    .chain(view.locked_out(core | second, for_second));
                found.add(targets.filter(|target| !cells.contains(target.cell)), || {
                    Reason::Cover {
                        base: cell_rules(cells),
                        cover: [
                            place_rules(houses[0].0, for_first),
                            place_rules(houses[1].0, for_second),
                        ]
                        .concat(),
                    }
                });
            }
        }
    }
}
