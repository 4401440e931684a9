//! Guessing where contradictions have come to light. It needs no preparation.

use super::guide::{Guess, Guide};
use super::houses::Houses;
use super::settling::Culprit;
use crate::board::DigitSet;
use crate::search::clues::Network;

/// What a filter's cells share at the start, where a contradiction counts 1.
const FILTER_SCORE: f32 = 3.0;

pub(super) struct Conflicts<'a> {
    houses: &'a Houses,
    network: &'a Network,
    scores: Vec<f32>,
}

impl<'a> Conflicts<'a> {
    pub fn new(houses: &'a Houses, network: &'a Network) -> Self {
        let mut this = Self { houses, network, scores: vec![1.0; houses.of_cell.len()] };
        network.filters.iter().for_each(|filter| this.share(&filter.cells, FILTER_SCORE));
        network.pairs.links.iter().for_each(|link| this.share(&[link.from], 1.0));
        this
    }

    fn share(&mut self, cells: &[u16], score: f32) {
        cells.iter().for_each(|&cell| self.scores[usize::from(cell)] += score / cells.len() as f32);
    }
}

impl Guide for Conflicts<'_> {
    fn choose(&mut self, node: &[DigitSet]) -> Option<Guess> {
        let worth = |cell: usize, options: usize| self.scores[cell] / (options * options) as f32;
        let (mut best, mut most) = (None, 0.0);
        for (cell, digits) in node.iter().enumerate().filter(|(_, digits)| digits.has_several()) {
            if worth(cell, digits.len()) > most {
                (best, most) = (Some(cell), worth(cell, digits.len()));
            }
        }
        let mut guess = Guess { cell: best?, digit: node[best?].first()?, rival: None };
        if node[guess.cell].len() > 2 {
            self.houses.each_pair_of_places(node, |digit, places| {
                for cell in places {
                    if worth(cell, 2) > most {
                        (guess, most) = (Guess { cell, digit, rival: None }, worth(cell, 2));
                    }
                }
            });
        }
        Some(guess)
    }

    fn learn(&mut self, guess: Guess, _: DigitSet, outcome: Result<&[DigitSet], Culprit>) {
        let Err(culprit) = outcome else { return };
        self.scores[guess.cell] += 1.0;
        match culprit {
            Culprit::Cell(cell) => self.scores[cell] += 1.0,
            Culprit::House(house) => self.share(self.houses.cells(house), 1.0),
            Culprit::Filter(filter) => self.share(&self.network.filters[filter].cells, 1.0),
        }
    }
}
