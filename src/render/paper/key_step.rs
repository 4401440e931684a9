//! The one step of a puzzle that a worksheet works through, and what leads up to it.

use itertools::Itertools;

use super::book::Book;
use super::figure::Figure;
use crate::board::{Candidate, Grid, Puzzle};
use crate::deduce::Deduction;
use crate::say;
use crate::trace::{Step, Technique};
use crate::wording::{Voice, Wording};

/// Of more earlier steps than this, only those that touch the key step are told.
const MOST_TOLD: usize = 6;

#[derive(Debug, Clone)]
pub(super) struct KeyStep {
    grid: Grid,
    step: Step,
    /// The steps beyond singles that come before it, each with its title.
    earlier: Vec<(String, Step)>,
}

impl KeyStep {
    pub fn of(deduction: &Deduction, technique: Option<Technique>) -> Option<Self> {
        let (steps, symbols) = (&deduction.trace.steps, deduction.position.puzzle().symbols());
        let first = |wanted| steps.iter().position(|step| Some(step.technique) == wanted);
        let key = deduction.trace.key_step().map(|key| key.number - 1);
        let index =
            first(technique).or(key).or_else(|| first(steps.iter().map(|s| s.technique).max()))?;
        let (mut grid, mut earlier) = (Grid::from(&deduction.position), Vec::new());
        for step in &steps[..index] {
            if !step.technique.is_single() {
                earlier.push((Wording::of(step, &grid, symbols).title, step.clone()));
            }
            step.apply(&mut grid);
        }
        Some(Self { grid, step: steps[index].clone(), earlier })
    }

    pub fn lay_out(&self, book: &mut Book, puzzle: &Puzzle, name: &str) {
        let (grid, symbols) = (&self.grid, puzzle.symbols());
        let wording = Wording::of(&self.step, grid, symbols);
        let figure = Figure { puzzle, grid, picture: &wording.picture };
        book.worked(
            puzzle.size() > 9,
            |page, corner, width| figure.draw(page, corner, width),
            |prose| {
                prose.heading(&wording.title);
                let filled = grid.filled_count() - puzzle.givens().entries().count();
                prose.aside(&say!("worksheet-moment", puzzle = name, filled));
                self.lead_up(&wording, &Voice { grid, symbols })
                    .iter()
                    .for_each(|it| prose.aside(it));
                prose.tell(&wording);
            },
        );
    }

    fn lead_up(&self, wording: &Wording, voice: &Voice) -> Vec<String> {
        let (picture, geometry) = (&wording.picture, self.grid.geometry());
        let cells = picture.roles.keys().map(|it| it.cell).chain(picture.clued_cells());
        let cells = cells
            .chain(picture.houses.iter().flat_map(|&it| geometry.cells_of(it)).copied())
            .collect_vec();
        let tells_all = self.earlier.len() <= MOST_TOLD;
        let matters = |gone: &&Candidate| {
            let is_plain = |peer: &_| self.grid.digits()[*peer] == Some(gone.digit);
            tells_all
                || cells.contains(&gone.cell)
                    && self.grid.digits()[gone.cell].is_none()
                    && !geometry.peers(gone.cell).iter().any(is_plain)
        };
        let tell = |(title, step): &(String, Step)| {
            let gone = step.eliminations.iter().filter(matters).copied().collect_vec();
            (!gone.is_empty())
                .then(|| say!("worksheet-earlier-step", title, removals = voice.removals(&gone)))
        };
        let count = self.earlier.len();
        let opening = (count > 0).then(|| say!("worksheet-lead-up", count, tells_all));
        opening.into_iter().chain(self.earlier.iter().filter_map(tell)).collect()
    }
}
