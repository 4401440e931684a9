//! Locked candidates: if a house has a digit only where it overlaps another, the rest of the other
//! cannot have it.

use super::found_steps::FoundSteps;
use super::view::View;
use crate::board::{House, Rule};
use crate::trace::Reason;

pub(super) fn find<const W: usize>(
    view: &View<W>,
    is_base: fn(House) -> bool,
    found: &mut FoundSteps,
) {
    for ((base, cells), others) in
        view.overlapping_houses().filter(|&((house, _), _)| is_base(house))
    {
        for &(cover, covered) in others {
            let (inside, outside, beyond) = (cells & covered, cells - covered, covered - cells);
            // Few digits pass, so testing them all without a branch is quicker than giving up early.
            let locked = view.digits_where(|places| {
                places.meets(inside) & !places.meets(outside) & places.meets(beyond)
            });
            for digit in
                locked.iter().filter(|&digit| (view.places(digit) & inside).only().is_none())
            {
                found.add((view.places(digit) & beyond).with(digit), || Reason::Cover {
                    base: vec![Rule::Place(base, digit)],
                    cover: vec![Rule::Place(cover, digit)],
                });
            }
        }
    }
}
