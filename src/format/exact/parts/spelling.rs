//! Lays cells out as a line or as a grid.

use unicode_width::UnicodeWidthStr;

use crate::board::{BoxShape, Cell, Digit, Geometry, Puzzle, Solution, Symbols};

/// Appends the solution as one line in the puzzle's symbols, with no newline. Symbols of several
/// characters, such as `12`, have spaces between them.
pub fn push_line(out: &mut String, puzzle: &Puzzle, solution: &Solution) {
    puzzle.push_digits(out, solution.values());
}

/// Appends the solution as rows, with `|` and a line of `-` between boxes. It ends with a newline.
pub fn push_grid(out: &mut String, puzzle: &Puzzle, solution: &Solution) {
    let symbols = puzzle.symbols();
    push_rows(out, puzzle.geometry(), symbols.width(), " ", |cell| &symbols[solution[cell]]);
}

pub fn spell<'a>(digit: Option<Digit>, symbols: &'a Symbols, blank: &'a str) -> &'a str {
    digit.map_or(blank, |digit| &symbols[digit])
}

pub fn push_joined<'a>(out: &mut String, items: impl Iterator<Item = &'a str>, gap: &'a str) {
    out.extend(itertools::intersperse(items, gap));
}

/// The boxes to draw. A jigsaw or a Latin square is drawn as one.
fn drawn_boxes(geometry: &Geometry) -> BoxShape {
    let whole = BoxShape { height: geometry.size(), width: geometry.size() };
    geometry.box_shape().filter(|shape| !shape.is_flat()).unwrap_or(whole)
}

/// Appends rows of cells, each padded to `width` columns, with `gap` around cells and bars.
pub fn push_rows<'a>(
    out: &mut String,
    geometry: &Geometry,
    width: usize,
    gap: &str,
    text: impl Fn(Cell) -> &'a str,
) {
    let (size, shape) = (geometry.size(), drawn_boxes(geometry));
    let bars = size / shape.width - 1;
    let rule_length = size * width + bars + (size + bars - 1) * gap.len();
    for row in 0..size {
        if row > 0 && row.is_multiple_of(shape.height) {
            out.extend(std::iter::repeat_n('-', rule_length));
            out.push('\n');
        }
        for col in 0..size {
            if col > 0 {
                out.push_str(gap);
                if col.is_multiple_of(shape.width) {
                    out.extend(["|", gap]);
                }
            }
            let text = text(Cell::new(row, col));
            if width > 1 {
                out.extend(std::iter::repeat_n(' ', width.saturating_sub(text.width())));
            }
            out.push_str(text);
        }
        out.push('\n');
    }
}
