//! From a picture to the puzzles in it.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use itertools::Itertools;

use super::doubt::Judge;
use super::error::PhotoError;
use super::grid::{self, Mesh};
use super::network::Glance;
use super::owners::Owners;
use super::patch::{self, Colours};
use super::picture::Picture;
use super::{extras, hand, walls};
use crate::board::{Cell, Geometry, PerCell, Position};
use crate::say;
use crate::search::Verdict;
use crate::text::Language;

const SIZES: [usize; 3] = [4, 6, 9];
/// The chance below which a reading is doubtful even if the puzzle has one solution with it.
const FAINT: f32 = 0.5;
/// The same, for a player's digit, which nothing else bears out.
const UNCLEAR: f32 = 0.95;
/// The side of a straightened grid, in pixels.
const STRAIGHTENED: u32 = 540;

/// A puzzle that was seen in a picture.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sighting {
    /// The puzzle, with any digits of the player's.
    pub position: Position,
    straightened: RgbImage,
}

impl Sighting {
    /// The grid cut out of the picture, upright and square, as a JPEG file.
    pub fn straightened(&self) -> Vec<u8> {
        let mut file = Vec::new();
        JpegEncoder::new(&mut file)
            .encode_image(&self.straightened)
            .expect("a small picture fits in memory");
        file
    }
}

/// The puzzle in the middle of a PNG, JPEG or WebP file, or all those of a page that has none there.
pub fn read(file: &[u8]) -> Result<Vec<Sighting>, PhotoError> {
    let picture = Picture::open(file)?;
    let (found, faults): (Vec<_>, Vec<_>) =
        grid::find(&picture).into_iter().map(|mesh| sighting(&picture, mesh)).partition_result();
    if found.is_empty() {
        Err(faults.into_iter().next().unwrap_or(PhotoError::NoGrid))
    } else {
        Ok(found)
    }
}

fn sighting(picture: &Picture, mesh: Mesh) -> Result<Sighting, PhotoError> {
    let size = mesh.size();
    let usual = Geometry::standard(size)
        .ok()
        .filter(|_| SIZES.contains(&size))
        .ok_or(PhotoError::Size(size))?;
    let (mesh, glances) = upright(picture, mesh);
    let digits = glances.map(|glance| glance.readings(size).next().flatten());
    let count = |is: fn(&Glance) -> bool| glances.values().iter().filter(|it| is(it)).count();
    if 2 * count(|it| it.is_other() > FAINT) >= count(|it| it.is(None) < FAINT)
        && !extras::has_clues(&glances)
    {
        return Err(PhotoError::NoDigits);
    }

    // Digits that are too large show that this is a piece of a larger grid.
    let is_too_large = |glance: &&Glance| {
        glance.readings(9).next().flatten().is_some_and(|digit| digit.get() > size)
    };
    if glances.values().iter().filter(is_too_large).count() > 1 {
        return Err(PhotoError::NoGrid);
    }

    let (geometry, are_walls_read) = walls::geometry(picture, &mesh, usual);
    let (judge, colours) =
        (Judge(geometry), PerCell::from_fn(size, |cell| Colours::of(picture, &mesh, cell)));
    let filled = digits.entries().map(|entry| entry.cell).collect_vec();
    let hands =
        hand::chances(&filled, &glances, |cell| patch::tones(picture, &mesh, cell, [0.0; 2]));
    let (mut givens, mut doubtful) =
        Owners { judge: &judge, digits: &digits, hands: &hands, colours: &colours }.givens();
    let placed = PerCell::from_fn(size, |cell| digits[cell].filter(|_| givens[cell].is_none()));
    // No classic puzzle is this sparse.
    let is_sparse = 5 * givens.entries().count() < size * size;
    let (has_clues, has_shading) =
        (extras::has_clues(&glances), extras::has_shaded_houses(&colours));
    let has_numbers_outside = is_sparse && extras::has_numbers_outside(picture, &mesh);
    // The count of solutions is no evidence where a rule is missing.
    let is_classic = !(has_clues || has_shading || has_numbers_outside);
    if is_classic {
        let printed = Cell::all(size).filter(|&cell| placed[cell].is_none()).collect_vec();
        doubtful.extend(judge.settle(&mut givens, &glances, &printed));
    }
    let verdict = judge.verdict(&givens);
    let signs = [
        (
            has_clues || verdict == Verdict::Multiple && extras::has_traces_of_clues(&glances),
            "unread-clues",
        ),
        (has_shading, "unread-shading-in-picture"),
        (!are_walls_read && verdict != Verdict::Unique, "unread-walls"),
        (has_numbers_outside, "unread-outside"),
    ];
    let unread = signs
        .iter()
        .filter(|sign| sign.0)
        .map(|sign| Language::english().speak(|| say!(sign.1)))
        .collect_vec();
    doubtful.extend(Cell::all(size).filter(|&cell| {
        let least = if is_classic && placed[cell].is_none() { FAINT } else { UNCLEAR };
        let is_in_view = [0.25, 0.75]
            .iter()
            .cartesian_product([0.25, 0.75])
            .all(|(&x, y)| picture.contains(mesh.point(cell, x, y)));
        glances[cell].is(digits[cell]) < least || !is_in_view
    }));
    let puzzle = judge.puzzle(&givens).with_unread(unread).with_doubtful(doubtful);
    let position =
        Position::from(puzzle).with_placed(placed).expect("the player's digits are no givens");
    Ok(Sighting { position, straightened: straightened(picture, &mesh) })
}

/// The grid read from the corner that stands its digits upright.
fn upright(picture: &Picture, mesh: Mesh) -> (Mesh, PerCell<Glance>) {
    let look = |mesh: Mesh| {
        let glances = PerCell::from_fn(mesh.size(), |cell| {
            Glance::at(patch::tones(picture, &mesh, cell, [0.0; 2]))
        });
        (glances.values().iter().map(Glance::is_other).sum::<f32>(), mesh, glances)
    };
    let mut best = look(mesh.clone());
    for turned in std::iter::successors(Some(mesh), |mesh| Some(mesh.turned())).skip(1).take(3) {
        if best.0 < FAINT {
            break;
        }
        best = std::cmp::min_by(best, look(turned), |a, b| a.0.total_cmp(&b.0));
    }
    (best.1, best.2)
}

fn straightened(picture: &Picture, mesh: &Mesh) -> RgbImage {
    let in_cells = |pixel: u32| (pixel as f32 + 0.5) * mesh.size() as f32 / STRAIGHTENED as f32;
    RgbImage::from_fn(STRAIGHTENED, STRAIGHTENED, |x, y| {
        let (across, down) = (in_cells(x), in_cells(y));
        let point =
            mesh.point(Cell::new(down as usize, across as usize), across.fract(), down.fract());
        Rgb(picture.colour(point).map(|channel| channel as u8))
    })
}
