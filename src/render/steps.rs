//! Steps and branches as terminal text.

use itertools::Itertools;

use super::page::{Ink, Page};
use crate::board::{Candidate, Grid, Position, Solution, Symbols};
use crate::trace::{End, Event, Step, Trace};
use crate::wording::{Picture, Role, Voice, Wording};

/// Deeper branches are indented no further, and are told apart by their labels.
const DEEPEST_INDENT: usize = 12;
/// The columns that indenting must leave for a step and its number.
const ROOM_FOR_A_STEP: usize = 36;
/// As many placements as fit two lines.
const MOST_LISTED_SINGLES: usize = 15;

/// How much of a deduction to show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// Draw the candidate grid at every step that is told.
    pub grids: bool,
    /// Fold nothing: neither runs of singles nor long arguments.
    pub all_steps: bool,
}

impl Detail {
    pub(super) const FULL: Self = Self { grids: true, all_steps: true };
}

impl Page {
    /// Tells the steps and branches of `trace`, which starts from `position`, and nothing else.
    #[doc(hidden)]
    pub fn argument(&mut self, position: &Position, trace: &Trace) {
        self.trace(position, trace, &[], Detail { grids: false, all_steps: true });
    }

    /// Tells one step in full, and draws it.
    pub fn step(&mut self, step: &Step, grid: &Grid, symbols: &Symbols) {
        self.told_step("", None, step, &Voice { grid, symbols }, Detail::FULL);
    }

    /// Returns whether anything was folded.
    pub(super) fn trace(
        &mut self,
        position: &Position,
        trace: &Trace,
        solutions: &[Solution],
        detail: Detail,
    ) -> bool {
        let summary = trace.summary();
        let mut teller = Teller {
            page: self,
            symbols: position.puzzle().symbols(),
            solutions,
            detail,
            folds_singles: !summary.is_all_singles() && !detail.all_steps,
            number_width: summary.steps().to_string().len(),
            assumptions: Vec::new(),
            singles: Vec::new(),
            has_folded: false,
        };
        trace.walk(&Grid::from(position), |event, grid, depth| teller.tell(event, grid, depth));
        teller.has_folded
    }

    /// `number` is given if `--step` can unfold the step. Returns whether it was folded.
    pub(super) fn told_step(
        &mut self,
        lead: &str,
        number: Option<usize>,
        step: &Step,
        voice: &Voice,
        detail: Detail,
    ) -> bool {
        let wording = Wording::of(step, voice.grid, voice.symbols);
        let margin = " ".repeat(lead.len());
        let gist = wording.gist.as_ref().filter(|_| !detail.all_steps && !detail.grids);
        let unfold = number
            .filter(|_| gist.is_some())
            .map(|number| self.inked(&format!("  (--step {number} shows how)"), Ink::Faint));
        self.hanging(
            lead,
            &(self.inked(&wording.title, Ink::Strong) + &unfold.unwrap_or_default()),
        );
        if gist.is_some() || wording.argument.is_empty() {
            self.hanging(
                &margin,
                &wording.opening.iter().chain(gist).chain(&wording.closing).join(" "),
            );
        } else {
            if !wording.opening.is_empty() {
                self.hanging(&margin, &wording.opening.join(" "));
            }
            for line in &wording.argument {
                let label = line.number.map_or(String::new(), |number| format!("#{number}"));
                self.hanging(&format!("{margin}{label:4}{}", "  ".repeat(line.depth)), &line.text);
            }
            self.hanging(&margin, &wording.closing.join(" "));
        }
        if detail.grids {
            self.drawing(voice, &wording.picture);
        }
        gist.is_some()
    }

    pub(super) fn drawing(&mut self, voice: &Voice, picture: &Picture) {
        self.gap();
        self.board(voice.grid, voice.symbols, picture);
        self.gap();
    }
}

struct Teller<'a> {
    page: &'a mut Page,
    symbols: &'a Symbols,
    solutions: &'a [Solution],
    detail: Detail,
    folds_singles: bool,
    number_width: usize,
    assumptions: Vec<Candidate>,
    /// A run that is waiting to be told, with each step's number.
    singles: Vec<(usize, Candidate)>,
    has_folded: bool,
}

impl Teller<'_> {
    fn tell(&mut self, event: Event, grid: &Grid, depth: usize) {
        let voice = Voice { grid, symbols: self.symbols };
        let deepest =
            (self.page.style.width.saturating_sub(ROOM_FOR_A_STEP) / 2).min(DEEPEST_INDENT);
        let margin = "  ".repeat(depth.min(deepest));
        self.assumptions.truncate(depth);
        match event {
            Event::Step(number, step) if self.folds_singles && step.technique.is_single() => {
                self.singles.extend(step.placements.iter().map(|&placed| (number, placed)));
            }
            Event::Step(number, step) => {
                self.tell_singles(&margin, &voice);
                let lead = format!("{margin}{number:>width$}. ", width = self.number_width);
                self.has_folded |=
                    self.page.told_step(&lead, Some(number), step, &voice, self.detail);
            }
            Event::Assume(branch) => {
                self.assumptions.push(branch.assume);
                let text =
                    format!("Suppose {} (depth {})", voice.assignment(branch.assume), depth + 1);
                let outcome = if branch.trace.is_unexplored() { ": not explored." } else { ":" };
                self.page.hanging(&margin, &(self.page.inked(&text, Ink::Shade) + outcome));
            }
            Event::End(end) => {
                self.tell_singles(&margin, &voice);
                self.tell_end(&margin, end, &voice);
            }
        }
    }

    fn tell_singles(&mut self, margin: &str, voice: &Voice) {
        let run = std::mem::take(&mut self.singles);
        let (numbers, title) = match run[..] {
            [] => return,
            [(only, _)] => (only.to_string(), "Single:"),
            [(first, _), .., (last, _)] => (format!("{first}-{last}"), "Singles:"),
        };
        let listed =
            if run.len() > MOST_LISTED_SINGLES { MOST_LISTED_SINGLES - 2 } else { run.len() };
        let mut text = run[..listed].iter().map(|&(_, placed)| voice.assignment(placed)).join(", ");
        if listed < run.len() {
            text += &format!(" and {} more", run.len() - listed);
        }
        let lead = format!("{margin}{numbers:>width$}. ", width = self.number_width);
        self.page.hanging(&lead, &format!("{} {text}.", self.page.inked(title, Ink::Faint)));
        self.has_folded = true;
    }

    fn tell_end(&mut self, margin: &str, end: &End, voice: &Voice) {
        let (label, ink, text) = match end {
            End::Solved => {
                let place = voice
                    .grid
                    .solution()
                    .and_then(|found| self.solutions.binary_search(&found).ok());
                let which = place
                    .filter(|_| self.solutions.len() > 1)
                    .map(|index| format!(": this is solution {}", index + 1));
                (
                    "Solved.",
                    Ink::Role(Role::Placed),
                    format!("The grid is full{}.", which.unwrap_or_default()),
                )
            }
            End::Contradiction(contradiction) => {
                let so = self
                    .assumptions
                    .last()
                    .map(|&assumed| format!(", so {} leads nowhere", voice.assignment(assumed)));
                let text =
                    format!("{}{}.", voice.contradiction(*contradiction), so.unwrap_or_default());
                ("Contradiction:", Ink::Role(Role::Eliminated), text)
            }
            End::Branch { rule, .. } => {
                ("Stuck.", Ink::Shade, format!("But {}, so try each.", voice.options(*rule)))
            }
            End::Limit => return,
        };
        self.page.hanging(margin, &format!("{} {text}", self.page.inked(label, ink)));
        if let (End::Branch { rule, .. }, true) = (end, self.detail.grids) {
            let mut picture = Picture::default();
            picture.mark_as(voice.grid.options(*rule), Role::Pattern, "tried in turn");
            self.page.drawing(voice, &picture);
        }
    }
}
