//! What the tutor says: words, with what to draw on the board beside them.

use itertools::Itertools;

use crate::board::{Cell, Contradiction, DigitSet, Grid, PerCell, Rule};
use crate::narration::{Caption, Frame, Scene};
use crate::trace::Technique;
use crate::wording::{Picture, Role, Wording};

/// One thing that the tutor says and shows.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Slide {
    /// It may be empty.
    pub heading: String,
    /// The links of an argument are indented with spaces.
    pub paragraphs: Vec<String>,
    /// The tutor's own board, to show in place of the player's.
    pub grid: Option<Grid>,
    /// Whether the point cannot be seen without the candidates of `grid`.
    pub needs_candidates: bool,
    /// The marks on `grid`.
    pub picture: Picture,
    /// Where to look.
    pub shaded: Vec<Cell>,
    /// Cells with a mistake or a clash.
    pub faulty: Vec<Cell>,
    /// Cells in which the solutions differ.
    pub ambiguous: Vec<Cell>,
    /// Where the cursor goes.
    pub focus: Option<Cell>,
    /// What the player's board becomes if they accept this.
    pub outcome: Option<Grid>,
    /// Whether that only undoes their mistakes, and gives nothing more away.
    pub mends: bool,
    /// The hardest technique of the hint that this slide opens.
    pub(super) teaches: Option<Technique>,
    /// The step in its parts, for a screen that opens an argument link by link.
    pub wording: Option<Wording>,
}

impl Slide {
    /// Whether anything is drawn in this cell.
    pub fn marks(&self, cell: Cell) -> bool {
        self.faulty.contains(&cell) || self.picture.roles.keys().any(|marked| marked.cell == cell)
    }

    /// The candidates to pencil on the tutor's board, for a player who does or does not use them.
    pub fn pencil_marks(&self, is_used_to_them: bool) -> Option<PerCell<DigitSet>> {
        let grid = self.grid.as_ref()?;
        let shown = match self.needs_candidates || is_used_to_them {
            true => self.picture.focus.map_or(grid.geometry().digits(), DigitSet::from),
            false => DigitSet::EMPTY,
        };
        let mut marks = grid.candidate_lists().map(|&list| list & shown);
        self.picture.roles.keys().for_each(|marked| marks[marked.cell] |= marked.digit);
        Some(marks)
    }

    pub(super) fn saying(heading: String, paragraphs: Vec<String>) -> Self {
        Self { heading, paragraphs, ..Self::default() }
    }

    pub(super) fn of(mut frame: Frame, needs_candidates: bool) -> Self {
        // A slide stands alone, so its words do not hark back to an assumption.
        let is_on_trial = !std::mem::take(&mut frame.assumptions).is_empty();
        let (wording, grid) = (frame.wording(), &frame.grid);
        let mut slide = Self { grid: Some(grid.clone()), needs_candidates, ..Self::default() };
        match frame.scene {
            Scene::Step(_, step) => {
                let cells_of = |&house| grid.geometry().cells_of(house);
                slide.shaded = wording.picture.houses.iter().flat_map(cells_of).copied().collect();
                if slide.shaded.is_empty() {
                    slide.shaded = wording.picture.clued_cells();
                }
                slide.focus =
                    step.placements.iter().chain(&step.eliminations).next().map(|c| c.cell);
                slide.outcome = (!is_on_trial).then(|| grid.clone());
                slide.outcome.iter_mut().for_each(|outcome| step.apply(outcome));
                (slide.paragraphs, slide.wording) = (paragraphs(&wording), Some(wording.clone()));
                (slide.heading, slide.picture) = (wording.title, wording.picture);
                return slide;
            }
            Scene::Suppose { assumed, .. } => {
                slide.picture.mark([assumed], Role::Placed);
                let (heading, paragraphs) = (wording.title, wording.opening);
                return Self { heading, paragraphs, focus: Some(assumed.cell), ..slide };
            }
            Scene::Stuck(rule) | Scene::Contradiction(Contradiction::Empty(rule)) => {
                slide.shaded = match rule {
                    Rule::Cell(cell) => vec![cell],
                    Rule::Place(house, _) => grid.geometry().cells_of(house).to_vec(),
                };
            }
            // A solution is for the player's board even if it rests on an assumption.
            Scene::Solved(_) => slide.outcome = Some(grid.clone()),
            _ => {}
        }
        slide.focus = slide.shaded.first().copied();
        slide.paragraphs.extend(frame.caption().map(|Caption { label, text }| label + " " + &text));
        slide
    }
}

fn paragraphs(Wording { opening, argument, closing, .. }: &Wording) -> Vec<String> {
    if argument.is_empty() {
        return vec![opening.iter().chain(closing).join(" ")];
    }
    let links = argument.iter().map(|line| "  ".repeat(line.depth + 1) + &line.text);
    [opening.join(" ")].into_iter().chain(links).chain([closing.join(" ")]).collect()
}
