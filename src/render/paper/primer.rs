//! For beginners: the rules and a first move, told by pointing at a picture.

use itertools::Itertools;

use super::book::{Book, GUTTER, MARGIN, TOP};
use super::canvas::{Canvas, Point, point};
use super::diagram::Diagram;
use super::prose::Prose;
use crate::board::{Cell, Digit, DigitSet, Grid, House, PerCell, Puzzle, Rule};
use crate::say;
use crate::technique::singles;
use crate::text::and;
use crate::trace::{Reason, Step};
use crate::wording::{Picture, Wording};

const TEXT_SIZE: f32 = 11.0;
const RULE_PICTURE: f32 = 72.0;
const MOVE_PICTURE: f32 = 150.0;

fn kind(house: House) -> &'static str {
    match house {
        House::Row(_) => "row",
        House::Column(_) => "column",
        House::Box(_) => "box",
        _ => "shape",
    }
}

/// The rules in a band across the top of a page, with its height.
pub(super) fn rules(puzzle: &Puzzle, width: f32) -> (Canvas, f32) {
    let (geometry, mut canvas) = (puzzle.geometry(), Canvas::default());
    let mut prose = Prose::new(width, TEXT_SIZE);
    let symbols = and(puzzle.symbols().as_slice());
    prose.say(&say!("worksheet-primer", symbols));
    prose.write(&mut canvas, point(MARGIN, TOP - 8.0));
    let (top, slot) = (TOP - 4.0 + prose.height(), width / 3.0);
    let blank =
        puzzle.clone().with_givens(PerCell::filled(puzzle.size(), None)).expect("it is as large");
    let is_usual = |house: &&House| geometry.extra_houses().all(|(extra, _)| extra != **house);
    let (houses, mut height) =
        (geometry.houses_of(Cell::new(1, 1)).iter().filter(is_usual), RULE_PICTURE);
    for (&house, place) in houses.sorted_by_key(|it| !it.is_line()).zip([0.0, 1.0, 2.0]) {
        let mut givens = blank.givens().clone();
        let digits: Vec<Digit> = geometry.digits().into();
        // Out of order, lest a child take them to go in order.
        let digits = digits.iter().skip(1).step_by(2).chain(digits.iter().step_by(2).rev());
        geometry
            .cells_of(house)
            .iter()
            .zip(digits)
            .for_each(|(&cell, &it)| givens[cell] = Some(it));
        let shown = blank.clone().with_givens(givens).expect("the digits are its own");
        let (mut picture, corner) = (Picture::default(), point(MARGIN + place * slot, top));
        picture.shade(house);
        let grid = Grid::as_stated(&shown.clone().into());
        Diagram::new(&shown, corner, RULE_PICTURE).grid(
            &mut canvas,
            &grid,
            DigitSet::EMPTY,
            &picture,
        );
        let mut words = Prose::new(slot - RULE_PICTURE - 16.0, TEXT_SIZE - 1.0);
        words.say(&say!("worksheet-primer-house", kind = kind(house)));
        words.write(&mut canvas, corner + point(RULE_PICTURE + 8.0, 0.0));
        height = height.max(words.height());
    }
    if geometry.extra_houses().len() > 0 {
        let mut words = Prose::new(width, TEXT_SIZE);
        words.say(&say!("worksheet-primer-extra"));
        words.write(&mut canvas, point(MARGIN, top + height + 6.0));
        height += words.height();
    }
    (canvas, top + height + 0.5 * GUTTER - TOP)
}

/// A move that scanning a box finds, or else a full house. A puzzle with neither gets nothing.
pub(super) fn first_move(book: &mut Book, puzzle: &Puzzle, name: &str) {
    let grid = Grid::as_stated(&puzzle.clone().into());
    let house_of = |step: &Step| match step.reason {
        Reason::Single { rule: Rule::Place(house, _) } => Some(house),
        _ => None,
    };
    let in_a_box =
        singles::hidden(&grid).filter(|it| house_of(it).is_some_and(|house| !house.is_line()));
    let told = |step: Step| (Wording::of(&step, &grid, puzzle.symbols()).picture, step);
    let scans = in_a_box.map(told).filter(|(picture, _)| !picture.sightlines.is_empty());
    let scan = scans.min_by_key(|(picture, _)| picture.sightlines.len());
    let Some((mut picture, step)) = scan.or_else(|| singles::full_houses(&grid).next().map(told))
    else {
        return;
    };
    let (Some(house), placed) = (house_of(&step), step.placements[0]) else { return };
    picture.shade(house);
    let (kind, digit) = (kind(house), &puzzle.symbols()[placed.digit]);
    let draw =
        |page: &mut Canvas, corner: Point, width: f32| {
            Diagram::new(puzzle, corner + point(0.5 * (width - MOVE_PICTURE), 0.0), MOVE_PICTURE)
                .grid(page, &grid, DigitSet::EMPTY, &picture);
            MOVE_PICTURE
        };
    book.worked(false, draw, |prose| {
        prose.resize(TEXT_SIZE + 1.0);
        prose.heading(name);
        prose.say(&match picture.sightlines.len() {
            0 => say!("worksheet-primer-last", kind, digit),
            count => say!("worksheet-primer-scan", kind, digit, count),
        });
    });
}
