//! Locked candidates: if a house has a digit only where it overlaps another, the rest of the other
//! cannot have it.

use super::finder::Found;
use super::view::View;
use crate::board::{House, Rule};
use crate::trace::Reason;

pub(super) fn find<const W: usize>(view: &View<W>, is_base: fn(House) -> bool, found: &mut Found) {
    for ((base, cells), others) in
        view.overlapping_houses().filter(|&((house, _), _)| is_base(house))
    {
        for digit in view.digits() {
            let places = view.places(digit) & cells;
            for &(cover, covered) in others {
                let targets = (view.places(digit) & covered) - cells;
                if places.is_within(covered) && !targets.is_empty() && places.len() > 1 {
                    found.add(targets.with(digit), || Reason::Cover {
                        base: vec![Rule::Place(base, digit)],
                        cover: vec![Rule::Place(cover, digit)],
                    });
                }
            }
        }
    }
}
