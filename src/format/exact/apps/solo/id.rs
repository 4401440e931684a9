//! A game id: `3x3:b5_9c4...`.

use std::fmt::Write;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::board::{
    BoardError, BoxShape, Digit, MAX_SIZE, PerCell, Position, Puzzle, Symbols, are_joined,
};
use crate::format::base::{At, Fault, Format, message};
use crate::format::draft::{Partition, Reading, Settings};
use crate::format::exact::parts::checked;
use crate::format::exact::parts::walls::{edges, regions};
use crate::format::input::Line;

/// The open edges that `z` stands for, with no wall after them.
const LONGEST_RUN: usize = 26;
/// The most blanks that one letter stands for.
const MOST_BLANKS: usize = 26;
/// More letters than this after the size are no flags.
const MOST_FLAGS: usize = 9;

/// The puzzle, if the line is an id or a link to one.
pub fn read(line: &Line, _: &Settings) -> Option<Reading> {
    let text = line.text.trim().trim_start_matches("Game ID:").trim_start();
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    let id =
        id.split([' ', '\t']).next().filter(|id| id.starts_with(|c: char| c.is_ascii_digit()))?;
    read_id(&percent_decode_str(id).decode_utf8_lossy(), line.at_part(id))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

pub fn read_id(id: &str, at: At) -> Option<Reading> {
    let (params, description) = id.split_once([':', '#'])?;
    let (height, rest) = leading_number(params)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None => (if rest.contains('j') { 1 } else { height }, rest),
    };
    let is_coded =
        |text: &str| text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let has_letters = |text: &str| text.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    if id.contains('#') && params.contains(['x', 'j']) && is_coded(flags) {
        return Some(Err(at.error(message!("format-solo-seed"))));
    }
    let is_bare_number =
        rest.is_empty() && (height > MAX_SIZE.isqrt() || !description.contains('_'));
    let is_id = is_coded(flags)
        && flags.len() <= MOST_FLAGS
        && has_letters(description)
        && !is_bare_number
        && !description.contains('.')
        && !id.contains('#');
    is_id
        .then(|| decode(BoxShape { height, width }, flags, description, at.right(params.len() + 1)))
}

fn decode(shape: BoxShape, flags: &str, description: &str, at: At) -> Reading {
    let size = shape.height.saturating_mul(shape.width);
    let mut draft = checked::draft(Format::Solo, at, size)?;
    let is_jigsaw = flags.contains('j') || shape.width == 1;
    let parts = description.split(',').collect_vec();
    let start = |index: usize| at.right(parts[..index].iter().map(|part| part.len() + 1).sum());
    let has_cages = flags.contains('k') || parts.len() > 2;
    if parts.len() != 1 + usize::from(is_jigsaw) + 2 * usize::from(has_cages) {
        return Err(at.error(message!("format-solo-comma")));
    }
    draft.givens = numbers(parts[0], size, size, at)?.map(|&number| Digit::new(number));
    draft.partition = Some(match is_jigsaw {
        true => Partition::Regions(walled(parts[1], size, start(1))?),
        false => Partition::Boxes(shape),
    });
    if let (true, [.., code, totals]) = (has_cages, &parts[..]) {
        let (labels, at) = (walled(code, size, start(parts.len() - 2))?, start(parts.len() - 1));
        let totals = numbers(totals, size * (size + 1) / 2, size, at)?;
        for cells in labels
            .iter()
            .map(|(cell, &label)| (label, cell))
            .into_group_map()
            .into_values()
            .sorted()
        {
            let total = cells.iter().map(|&cell| totals[cell]).filter(|&it| it > 0).exactly_one();
            let total =
                total.map_err(|_| at.error(message!("format-solo-total", cell = cells[0])))?;
            draft.add_cage(total as u32, cells);
        }
    }
    if flags.contains('x') {
        draft.add_diagonals();
    }
    Ok(draft)
}

/// A label for each cell, from the walls between them.
fn walled(code: &str, size: usize, at: At) -> Result<PerCell<usize>, Fault> {
    // Some writers, Solo's own among them, count one edge fewer. The total tells which.
    let walls = [LONGEST_RUN, LONGEST_RUN - 1].into_iter().find_map(|z| walls(code, z, size));
    let walls = walls.ok_or_else(|| at.error(message!("format-solo-walls", size)))?;
    let open = edges(size).zip(walls).filter(|(_, is_wall)| !is_wall);
    Ok(regions(open.map(|(edge, _)| edge), size))
}

/// A number up to `most` for each cell, or 0 where it has none.
fn numbers(code: &str, most: usize, size: usize, at: At) -> Result<PerCell<usize>, Fault> {
    let mut cells = Vec::new();
    let mut rest = code;
    while let Some(c) = rest.chars().next() {
        rest = match (c, leading_number(rest)) {
            (_, Some((value, after))) if (1..=most).contains(&value) => {
                cells.push(value);
                after
            }
            ('a'..='z' | '_', _) => {
                cells.resize(cells.len() + (c as usize).saturating_sub('a' as usize - 1), 0);
                &rest[1..]
            }
            _ => {
                let fault = message!("format-solo-cell", size = most);
                return Err(at.right(code.len() - rest.len()).error(fault));
            }
        };
    }
    let fault = at.error(BoardError::CellCount { expected: size * size, found: cells.len() });
    PerCell::new(cells).ok().filter(|grid| grid.size() == size).ok_or(fault)
}

/// Whether each edge is a wall, with one more wall to close the list.
fn walls(code: &str, z: usize, size: usize) -> Option<Vec<bool>> {
    let mut walls = Vec::new();
    for byte in code.bytes() {
        let open = match byte {
            b'_' => 0,
            b'a'..=b'y' => usize::from(byte - b'a') + 1,
            b'z' => z,
            _ => return None,
        };
        walls.resize(walls.len() + open, false);
        walls.extend((byte != b'z').then_some(true));
    }
    (walls.len() == edges(size).count() + 1).then_some(walls)
}

fn walls_of(puzzle: &Puzzle) -> Vec<bool> {
    let regions = puzzle.geometry().regions();
    edges(puzzle.size()).map(|(a, b)| regions[a] != regions[b]).chain([true]).collect()
}

/// Whether walls can draw the regions, which they cannot if one is in pieces.
pub fn can_draw(puzzle: &Puzzle) -> bool {
    puzzle.geometry().houses().all(|(house, cells)| !house.is_block() || are_joined(cells.to_vec()))
}

pub fn write(out: &mut String, position: &Position, _: &Symbols) {
    let puzzle = position.puzzle();
    let letter = |run: usize| if run == 0 { '_' } else { char::from(b'a' - 1 + run as u8) };
    let shape = puzzle.geometry().box_shape().filter(|shape| !shape.is_flat());
    _ = match shape {
        Some(BoxShape { height, width }) => write!(out, "{height}x{width}"),
        None => write!(out, "{}j", puzzle.size()),
    };
    out.push_str(if puzzle.geometry().extra_houses().len() > 0 { "x:" } else { ":" });
    for (is_given, run) in &puzzle.givens().values().iter().chunk_by(|given| given.is_some()) {
        if is_given {
            out.push_str(&run.flatten().map(|digit| digit.get()).join("_"));
        } else {
            out.extend(run.collect_vec().chunks(MOST_BLANKS).map(|blanks| letter(blanks.len())));
        }
    }
    if shape.is_none() {
        out.push(',');
        for run in walls_of(puzzle).split_inclusive(|&is_wall| is_wall) {
            let open = run.len() - 1;
            out.extend(std::iter::repeat_n('z', open / LONGEST_RUN));
            out.push(letter(open % LONGEST_RUN));
        }
    }
    out.push('\n');
}
