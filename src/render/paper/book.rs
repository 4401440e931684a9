//! Pages that fill from the top: headings, text, worked steps and captioned grids.

use super::canvas::{Anchor, Canvas, Color, Document, Point, point};
use super::clues;
use super::diagram::Diagram;
use super::prose::Prose;
use crate::board::{Grid, Puzzle, Solution};
use crate::text::label;
use crate::wording::{Picture, plain_rule};

pub(super) const MARGIN: f32 = 42.0;
/// Where the page's content starts, below its heading.
pub(super) const TOP: f32 = 88.0;
pub(super) const GUTTER: f32 = 22.0;
/// The room above a grid for its caption, and below it for its rule.
const CAPTION: f32 = 17.0;
/// That of a drawing with words beside it.
const FIGURE_WIDTH: f32 = 275.0;

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

pub(super) struct Book {
    document: Document,
    section: Section,
    /// Where the next thing goes on the last page.
    top: f32,
}

/// What each page of a run starts with.
#[derive(Default)]
pub(super) struct Section {
    pub heading: String,
    /// Whether there is a line for the pupil's name.
    pub has_name: bool,
    /// Drawn from [`TOP`] down, with its height.
    pub banner: (Canvas, f32),
}

/// A grid with its caption.
pub(super) struct Square<'a> {
    pub caption: String,
    /// At the right of the caption.
    pub remark: String,
    pub puzzle: &'a Puzzle,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    /// The givens, with the rules beneath if it says so.
    Givens {
        states_rules: bool,
    },
    /// A position with its candidates and the rules, and with `true` its coordinates.
    Position(Box<(Grid, Picture)>, bool),
    Answer(&'a Solution),
}

impl Section {
    pub fn headed(heading: String) -> Self {
        Self { heading, ..Self::default() }
    }
}

impl Book {
    pub fn new(title: &str, paper: Paper) -> Self {
        let page_size = match paper {
            Paper::A4 => point(595.28, 841.89),
            Paper::Letter => point(612.0, 792.0),
        };
        let document = Document { title: title.to_owned(), page_size, pages: Vec::new() };
        Self { document, section: Section::default(), top: f32::MAX }
    }

    /// The room across a page.
    pub fn width(&self) -> f32 {
        self.document.page_size.x - 2.0 * MARGIN
    }

    fn bottom(&self) -> f32 {
        self.document.page_size.y - MARGIN
    }

    pub fn page_count(&self) -> usize {
        self.document.pages.len()
    }

    /// What comes next starts a page. A section with nothing in it has none.
    pub fn start(&mut self, section: Section) {
        (self.section, self.top) = (section, f32::MAX);
    }

    /// Makes sure of this much room, and gives the page and the corner of that room.
    pub fn room(&mut self, height: f32) -> (&mut Canvas, Point) {
        if self.top + height > self.bottom() {
            self.turn_page();
        }
        (self.document.pages.last_mut().expect("a page has been started"), point(MARGIN, self.top))
    }

    pub fn skip(&mut self, height: f32) {
        self.top += height;
    }

    fn turn_page(&mut self) {
        let Section { heading, has_name, banner: (banner, height) } = &self.section;
        let (mut page, right, baseline) = (Canvas::default(), MARGIN + self.width(), 62.0);
        let mut room = self.width();
        if *has_name {
            let blank = point(right - 150.0, baseline);
            let name = label("worksheet-name");
            page.text(name, blank - point(6.0, 0.0), Anchor::End, Color::GRAY.font(10.0));
            page.lines([(blank, point(right, baseline))], Color::GRAY.pen(0.6));
            room -= 200.0;
        }
        // A long title takes two lines, rather than shrink out of sight.
        let mut font = Color::INK.font(17.0).bold().fitting(heading, room);
        let mut lines = vec![heading.as_str()];
        let middle =
            heading.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(heading.len() / 2));
        if let Some((at, _)) = middle.filter(|_| font.size < 12.0) {
            lines = vec![&heading[..at], &heading[at + 1..]];
            font = lines.iter().fold(font.color.font(13.0).bold(), |f, l| f.fitting(l, room));
        }
        for (line, above) in lines.iter().zip((0..lines.len()).rev()) {
            page.text(line, point(MARGIN, baseline - 16.0 * above as f32), Anchor::Start, font);
        }
        page.shapes.extend_from_slice(&banner.shapes);
        self.top = TOP + height;
        self.document.pages.push(page);
    }

    /// Text from this far in, which may run on overleaf.
    pub fn write(&mut self, prose: &Prose, indent: f32) {
        for row in &prose.rows {
            let (page, corner) = self.room(row.height);
            row.write(page, &mut (corner + point(indent, 0.0)));
            self.skip(row.height);
        }
    }

    /// A drawing with its words beside it, or below a large one. `draw` is given a corner and a
    /// width, and returns a height.
    pub fn worked(
        &mut self,
        is_large: bool,
        draw: impl Fn(&mut Canvas, Point, f32) -> f32,
        tell: impl FnOnce(&mut Prose),
    ) {
        let (width, indent) =
            if is_large { (self.width(), 0.0) } else { (FIGURE_WIDTH, FIGURE_WIDTH + 16.0) };
        let mut prose = Prose::new(self.width() - indent, 9.5);
        tell(&mut prose);
        let height = draw(&mut Canvas::default(), point(0.0, 0.0), width);
        let (page, corner) = self.room(height.max(prose.height()));
        draw(page, corner, width);
        let first_page = self.page_count();
        self.skip(if is_large { height + 6.0 } else { 0.0 });
        self.write(&prose, indent);
        if self.page_count() == first_page {
            self.top = self.top.max(corner.y + height);
        }
        self.skip(GUTTER);
    }

    /// Whole pages of grids, so many across and down.
    pub fn squares(&mut self, squares: &[Square], (across, down): (usize, usize)) {
        let top = TOP + self.section.banner.1;
        let slot =
            point((self.width() + GUTTER) / across as f32, (self.bottom() - top) / down as f32);
        let tallest = slot.y - 2.0 * CAPTION - 14.0;
        let widest = (slot.x - GUTTER).min(tallest);
        let told = squares.iter().filter(|square| square.states_rules());
        let rules_under =
            |side| told.clone().map(|it| it.clue_rules(side).height()).fold(0.0, f32::max);
        // A variant's rules take room from its grid, and shrink with it.
        let mut sides = (4..=20).rev().map(|twentieths| widest * twentieths as f32 / 20.0);
        let side = sides.find(|&side| side + rules_under(side) <= tallest).unwrap_or(widest / 5.0);
        let spare = (slot.y - side - rules_under(side) - 2.0 * CAPTION).max(0.0);
        let inset = point(slot.x - GUTTER - side, 0.6 * spare) * 0.5;
        for on_a_page in squares.chunks(across * down) {
            let (page, _) = self.room(f32::INFINITY);
            for (place, square) in on_a_page.iter().enumerate() {
                let (col, row) = ((place % across) as f32, (place / across) as f32);
                square.draw(
                    page,
                    point(MARGIN + col * slot.x, top + CAPTION + row * slot.y) + inset,
                    side,
                );
            }
            self.top = f32::MAX;
        }
    }

    /// Puts another book's pages after these.
    pub fn append(&mut self, other: Self) {
        self.document.pages.extend(other.document.pages);
    }

    /// Numbers the pages.
    pub fn finish(mut self) -> Document {
        let (count, size) = (self.page_count(), self.document.page_size);
        for (page, number) in self.document.pages.iter_mut().zip(1..).filter(|_| count > 1) {
            let foot = point(0.5 * size.x, size.y - 26.0);
            page.text(&format!("{number} / {count}"), foot, Anchor::Middle, Color::GRAY.font(8.0));
        }
        self.document
    }
}

impl Square<'_> {
    fn states_rules(&self) -> bool {
        matches!(self.content, Content::Givens { states_rules: true } | Content::Position(..))
    }

    fn clue_rules(&self, side: f32) -> Prose {
        clues::rules(self.puzzle.geometry(), side, (side / 32.0).min(10.0))
    }

    fn draw(&self, page: &mut Canvas, corner: Point, side: f32) {
        let room = side - Color::GRAY.font(10.0).width(&self.remark).max(45.0) - 10.0;
        let font = Color::INK.font(11.0).bold().fitting(&self.caption, room);
        page.text(&self.caption, corner - point(0.0, 7.0), Anchor::Start, font);
        if !self.remark.is_empty() {
            page.text(
                &self.remark,
                corner + point(side, -7.0),
                Anchor::End,
                Color::GRAY.font(10.0),
            );
        }
        let margin =
            if matches!(self.content, Content::Position(.., true)) { 0.05 * side } else { 0.0 };
        let diagram = Diagram::new(self.puzzle, corner + point(margin, margin), side - margin);
        match &self.content {
            Content::Givens { .. } => diagram.digits(page, self.puzzle.givens()),
            Content::Answer(solution) => diagram.digits(page, &solution.map(|&it| Some(it))),
            Content::Position(shown, _) => {
                let (grid, picture) = &**shown;
                diagram.grid(page, grid, picture.pencilled(grid), picture);
            }
        }
        if margin > 0.0 {
            diagram.coordinates(page, margin);
        }
        if self.states_rules() {
            let rule = plain_rule(self.puzzle);
            let font = Color::GRAY.font((side / 30.0).min(11.0)).fitting(&rule, side);
            page.text(&rule, corner + point(0.0, side + font.size + 5.0), Anchor::Start, font);
            self.clue_rules(side).write(page, corner + point(0.0, side + 1.4 * font.size + 5.0));
        }
    }
}
