//! The law of leftovers: k lines and k regions hold the same digits, so the cells that only the
//! lines have hold the same digits as the cells that only the regions have.

use super::found_steps::FoundSteps;
use super::view::{Area, View};
use crate::board::CellSet;
use crate::board::{House, Rule};
use crate::trace::Reason;

pub(super) fn find<const W: usize>(view: &View<W>, found: &mut FoundSteps) {
    let size = view.geometry.size();
    let of_kind = |kind: fn(&House) -> bool| {
        view.houses().filter(|(house, _)| kind(house)).collect::<Vec<_>>()
    };
    let regions = of_kind(|house| matches!(house, House::Region(_)));
    for lines in
        [of_kind(|h| matches!(h, House::Row(_))), of_kind(|h| matches!(h, House::Column(_)))]
    {
        for band in (1..=size / 2 + 1).flat_map(|count| lines.windows(count)) {
            let cells: CellSet<W> = band.iter().map(|&(_, cells)| cells).collect();
            let mostly_inside =
                regions.iter().filter(|&&(_, region)| 2 * (region & cells).len() > size);
            let regions: Vec<_> = mostly_inside.copied().collect();
            if regions.len() == band.len() {
                compare(view, band, &regions, found);
                compare(view, &regions, band, found);
            }
        }
    }
}

/// Carries what is known of the leftovers of `base` over to those of `cover`, and back.
fn compare<const W: usize>(
    view: &View<W>,
    base: &[Area<W>],
    cover: &[Area<W>],
    found: &mut FoundSteps,
) {
    let [in_base, in_cover] =
        [base, cover].map(|areas| areas.iter().map(|a| a.1).collect::<CellSet<W>>());
    let (ours, theirs) = (in_base - in_cover, in_cover - in_base);
    for digit in view.digits() {
        let is_placed_in =
            |cells: CellSet<W>| cells.iter().any(|cell| view.grid.digits()[cell] == Some(digit));
        let our_places = ours & view.places(digit);
        let targets = match (our_places.is_empty(), is_placed_in(theirs)) {
            _ if is_placed_in(ours) => continue,
            (true, false) => theirs & view.places(digit),
            (false, true) => view.seeing_all(our_places, digit) - ours,
            _ => continue,
        };
        let rules =
            |areas: &[Area<W>]| areas.iter().map(|&(house, _)| Rule::Place(house, digit)).collect();
        found.add(targets.with(digit), || Reason::Cover { base: rules(base), cover: rules(cover) });
    }
}
