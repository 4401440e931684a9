//! The game ids and saved games of Simon Tatham's Solo: `3x3:b5_9c4...`.

use std::fmt::Write;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::board::{
    BoardError, BoxShape, Cell, Digit, MAX_SIZE, MIN_SIZE, PerCell, Position, Puzzle, Symbols,
    are_joined,
};
use crate::format::base::{At, Fault, Format, message};
use crate::format::draft::{Draft, Partition, Reading, Settings, rules};
use crate::format::input::Line;

/// The most open edges that one letter stands for.
const LONGEST_RUN: usize = 25;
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

/// The puzzle of a saved game, and the number of its lines, each `KEY:length:value`.
pub fn read_saved(lines: &[Line], _: &Settings) -> Option<(Reading, usize)> {
    let at = lines.first().filter(|line| line.text.starts_with("SAVEFILE:"))?.at;
    let records =
        lines.iter().map_while(|line| line.text.splitn(3, ':').collect_tuple()).collect_vec();
    let value = |key| {
        records
            .iter()
            .find(|record: &&(&str, _, _)| record.0.trim() == key)
            .map(|record| record.2.trim())
    };
    let id = value("PARAMS").zip(value("DESC")).filter(|_| value("GAME") == Some("Solo"));
    let found =
        id.and_then(|(params, description)| read_id(&format!("{params}:{description}"), at));
    Some((found.unwrap_or_else(|| Err(at.error(message!("format-solo-save")))), records.len()))
}

/// Whether this is a move of a saved game, which may have more of them than are in view.
pub fn is_move(text: &str) -> bool {
    text.starts_with("MOVE    :")
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn read_id(id: &str, at: At) -> Option<Reading> {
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
    if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(at.error(BoardError::Size(size)));
    }
    let is_jigsaw = flags.contains('j') || shape.width == 1;
    let parts = description.split(',').collect_vec();
    let has_cages = matches!(parts[..], [_, _, _, ..]);
    if flags.contains('k') || has_cages {
        return Err(at.error(rules::refusal(message!("variant-killer"))));
    }
    let mut draft = Draft::new(Format::Solo, at, size);
    draft.givens = givens(parts[0], size, at)?;
    draft.partition = Some(match (is_jigsaw, parts.get(1)) {
        (false, None) => Partition::Boxes(shape),
        (true, Some(code)) => {
            let fault = || at.right(parts[0].len() + 1).error(message!("format-solo-walls", size));
            // Versions of Solo disagree on how many edges `z` is.
            let walls =
                [LONGEST_RUN, LONGEST_RUN + 1].into_iter().find_map(|z| walls(code, z, size));
            Partition::Regions(regions(&walls.ok_or_else(fault)?, size))
        }
        _ => return Err(at.error(message!("format-solo-comma"))),
    });
    if flags.contains('x') {
        draft.add_diagonals();
    }
    Ok(draft)
}

fn givens(code: &str, size: usize, at: At) -> Result<PerCell<Option<Digit>>, Fault> {
    let mut cells = Vec::new();
    let mut rest = code;
    while let Some(c) = rest.chars().next() {
        rest = match (c, leading_number(rest)) {
            (_, Some((value, after))) if (1..=size).contains(&value) => {
                cells.push(Digit::new(value));
                after
            }
            ('a'..='z' | '_', _) => {
                cells.resize(cells.len() + (c as usize).saturating_sub('a' as usize - 1), None);
                &rest[1..]
            }
            _ => {
                let fault = message!("format-solo-cell", size);
                return Err(at.right(code.len() - rest.len()).error(fault));
            }
        };
    }
    let fault = at.error(BoardError::CellCount { expected: size * size, found: cells.len() });
    PerCell::new(cells).ok().filter(|grid| grid.size() == size).ok_or(fault)
}

/// The pairs of neighbours: across each row, then down each column.
fn edges(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let pairs = (0..size).cartesian_product(1..size);
    let across = pairs.clone().map(|(row, col)| (Cell::new(row, col - 1), Cell::new(row, col)));
    across.chain(pairs.map(|(col, row)| (Cell::new(row - 1, col), Cell::new(row, col))))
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

fn regions(walls: &[bool], size: usize) -> PerCell<usize> {
    let mut labels = PerCell::from_fn(size, |cell| cell.index(size));
    for ((a, b), _) in edges(size).zip(walls).filter(|(_, is_wall)| !**is_wall) {
        let (kept, merged) = (labels[a], labels[b]);
        labels
            .values_mut()
            .iter_mut()
            .filter(|label| **label == merged)
            .for_each(|label| *label = kept);
    }
    labels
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
            let whole = open.saturating_sub(1) / LONGEST_RUN;
            out.extend(std::iter::repeat_n('z', whole).chain([letter(open - whole * LONGEST_RUN)]));
        }
    }
    out.push('\n');
}
