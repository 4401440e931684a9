//! What the tutor says: words, with what to draw on the board beside them.

use itertools::Itertools;
use whydoku::board::{Contradiction, Grid, Marks, Rule, Symbols};
use whydoku::deduce::{Advice, Hint};
use whydoku::render::{Degree, Page, Style};
use whydoku::trace::{End, Event, Step, Trace};
use whydoku::wording::{Picture, Role, Wording};
use whydoku::{Cell, Deduction, Puzzle, Verdict};

use super::game::{assemble, candidates};

/// Nobody steps through more, and each holds a grid.
const MOST_SLIDES: usize = 3000;

#[derive(Default)]
pub struct Slide {
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The tutor's own board, to show in place of the player's.
    pub grid: Option<Grid>,
    /// Whether the point cannot be seen without the candidates of `grid`.
    pub needs_candidates: bool,
    pub picture: Picture,
    pub shaded: Vec<Cell>,
    pub faulty: Vec<Cell>,
    pub ambiguous: Vec<Cell>,
    /// Where the cursor goes.
    pub focus: Option<Cell>,
    /// What the player's board becomes if they accept this.
    pub outcome: Option<Grid>,
    /// Whether that only undoes their mistakes, and gives nothing more away.
    pub mends: bool,
}

impl Slide {
    pub fn saying(heading: impl Into<String>, paragraphs: Vec<String>) -> Self {
        Self { heading: heading.into(), paragraphs, ..Self::default() }
    }

    /// Whether anything is drawn in this cell.
    pub fn marks(&self, cell: Cell) -> bool {
        self.faulty.contains(&cell) || self.picture.roles.keys().any(|marked| marked.cell == cell)
    }

    fn of_step(step: &Step, grid: &Grid, symbols: &Symbols, place: &str) -> Self {
        let Wording { title, opening, argument, closing, picture, .. } =
            Wording::of(step, grid, symbols);
        let paragraphs = if argument.is_empty() {
            vec![opening.iter().chain(&closing).join(" ")]
        } else {
            let links = argument.iter().map(|line| "  ".repeat(line.depth + 1) + &line.text);
            [opening.join(" ")].into_iter().chain(links).chain([closing.join(" ")]).collect()
        };
        let cells_of = |&house| grid.geometry().cells_of(house);
        let mut outcome = grid.clone();
        step.apply(&mut outcome);
        Self {
            grid: Some(grid.clone()),
            needs_candidates: !step.technique.is_single(),
            shaded: picture.houses.iter().flat_map(cells_of).copied().collect(),
            picture,
            focus: step.placements.iter().chain(&step.eliminations).next().map(|it| it.cell),
            outcome: Some(outcome),
            ..Self::saying(format!("{place}{title}"), paragraphs)
        }
    }
}

/// The paragraphs that `write` puts on a page, not yet wrapped.
pub fn prose(write: impl FnOnce(&mut Page)) -> Vec<String> {
    let mut unwrapped = Style::default();
    unwrapped.width = u16::MAX.into();
    let mut page = Page::new(unwrapped);
    write(&mut page);
    page.finish().lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

fn told(hint: &Hint, degree: Degree) -> Vec<String> {
    prose(|page| _ = page.hint_without_steps(hint, degree))
}

/// Where to look, what to look for, and then each step.
pub fn hint(hint: &Hint) -> Vec<Slide> {
    let pointer =
        |degree| Slide { shaded: hint.area(), ..Slide::saying("Hint", told(hint, degree)) };
    let mut slides = vec![pointer(Degree::Nudge)];
    if !hint.mistakes.is_empty() {
        slides.extend(mistakes(hint));
    } else if !hint.steps().is_empty() {
        slides.push(pointer(Degree::Pointer));
        slides.extend(steps(hint));
    }
    slides
}

/// Where the mistakes are, what they are, and why the first is one.
pub fn mistakes(hint: &Hint) -> Vec<Slide> {
    let faulty = hint.mistakes.iter().map(|mistake| mistake.candidate.cell).collect_vec();
    if faulty.is_empty() {
        return vec![match (&hint.advice, hint.verdict) {
            (Advice::Unsolvable, _) | (Advice::Unknown, Verdict::Multiple | Verdict::Unknown) => {
                Slide::saying("Your work cannot be checked", told(hint, Degree::Nudge))
            }
            _ => Slide::saying(
                "No mistakes so far",
                vec!["The puzzle can be finished from here.".into()],
            ),
        }];
    }
    let mended = Some(Grid::from(&hint.position));
    let slide = |degree| Slide {
        faulty: faulty.clone(),
        focus: faulty.first().copied(),
        ..Slide::saying("Where you went wrong", told(hint, degree))
    };
    let slides = [slide(Degree::Pointer), slide(Degree::Full)].into_iter().chain(steps(hint));
    slides.map(|slide| Slide { outcome: mended.clone(), mends: true, ..slide }).collect()
}

fn steps(hint: &Hint) -> Vec<Slide> {
    let (mut grid, count) = (Grid::from(&hint.position), hint.steps().len());
    let needs_candidates = hint.steps().iter().any(|step| !step.technique.is_single());
    let slide = |(index, step): (usize, &Step)| {
        let place = if count > 1 { format!("Step {} of {count}: ", index + 1) } else { "".into() };
        let slide = Slide::of_step(step, &grid, hint.position.puzzle().symbols(), &place);
        step.apply(&mut grid);
        Slide { needs_candidates, ..slide }
    };
    hint.steps().iter().enumerate().map(slide).collect()
}

/// The whole solve, from the player's position less the mistakes that `check` found in it.
pub fn explanation(check: &Hint, deduction: &Deduction) -> Vec<Slide> {
    let (puzzle, summary) = (deduction.position.puzzle(), deduction.trace.summary());
    let needs_candidates = summary.branches > 0 || !summary.is_all_singles();
    let mut slides = Vec::new();
    if !check.mistakes.is_empty() {
        slides.push(mistakes(check).swap_remove(0));
        slides[0].paragraphs.push("The explanation starts with that undone.".to_owned());
    }
    deduction.trace.walk(&Grid::from(&deduction.position), |event, grid, depth| {
        let slide = match event {
            _ if slides.len() >= MOST_SLIDES => return,
            Event::Step(number, step) => {
                let trial = if depth > 0 { ", on trial" } else { "" };
                let place = format!("Step {number} of {}{trial}: ", summary.steps());
                Slide::of_step(step, grid, puzzle.symbols(), &place)
            }
            Event::Assume(branch) if !branch.trace.is_unexplored() => {
                let (cell, symbol) = (branch.assume.cell, &puzzle.symbols()[branch.assume.digit]);
                let mut slide = Slide::saying(format!("Suppose {cell}={symbol}"), Vec::new());
                slide.picture.roles.insert(branch.assume, Role::Placed);
                Slide { focus: Some(cell), ..slide }
            }
            Event::End(end) if *end != End::Limit => ending(end, grid, puzzle),
            _ => return,
        };
        // What rests on an assumption is not for the player's board, unless it is a solution.
        let outcome =
            slide.outcome.filter(|_| depth == 0).or(grid.solution().map(|_| grid.clone()));
        slides.push(Slide { grid: Some(grid.clone()), needs_candidates, outcome, ..slide });
    });
    let is_cut = deduction.solutions.is_empty() && deduction.cut.is_some();
    if is_cut || slides.len() >= MOST_SLIDES || slides.is_empty() {
        let why = "A time or work limit came before the end.".to_owned();
        slides.push(Slide::saying("The explanation stops here", vec![why]));
    }
    slides
}

fn ending(end: &End, grid: &Grid, puzzle: &Puzzle) -> Slide {
    let cells_of = |rule| match rule {
        Rule::Cell(cell) => vec![cell],
        Rule::Place(house, _) => grid.geometry().cells_of(house).to_vec(),
        _ => Vec::new(),
    };
    let (end, shaded) = match *end {
        End::Branch { rule, .. } => (End::Branch { rule, branches: Vec::new() }, cells_of(rule)),
        End::Contradiction(Contradiction::Empty(rule)) => (end.clone(), cells_of(rule)),
        _ => (end.clone(), Vec::new()),
    };
    let marks = Some(Marks::Candidates(candidates(grid)));
    let here = assemble(puzzle.clone(), grid.digits().clone(), marks);
    let words = prose(|page| page.argument(&here, &Trace { steps: Vec::new(), end }));
    Slide { focus: shaded.first().copied(), shaded, ..Slide::saying("", words) }
}

/// Slides that the player goes through at their own pace.
pub struct Tour {
    slides: Vec<Slide>,
    index: usize,
}

impl Tour {
    pub fn new(slides: Vec<Slide>) -> Option<Self> {
        (!slides.is_empty()).then_some(Self { slides, index: 0 })
    }

    pub fn slide(&self) -> &Slide {
        &self.slides[self.index]
    }

    pub fn has_more(&self) -> bool {
        self.index + 1 < self.slides.len()
    }

    pub fn turn(&mut self, by: isize) {
        self.index = self.index.saturating_add_signed(by).min(self.slides.len() - 1);
    }
}
