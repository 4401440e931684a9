//! What a line that holds no puzzle is: a title, a caption, or a puzzle with a slip in it.

use itertools::Itertools;

use crate::board::MIN_SIZE;
use crate::format::base::Share;
use crate::format::draft::counts;
use crate::format::input::Token;

/// `2024.12.31`
const LONGEST_DATE: usize = 10;
const MOST_DOTS_IN_A_DATE: usize = 2;
/// A garbled line has this many dots and digits, and they are this much of it.
const FEWEST_CELL_MARKS: usize = 12;
const CELL_MARKS_IN_A_LINE: Share = Share(3, 4);
const DOTS_IN_A_SQUARE: Share = Share(1, 3);
const SHORTEST_WORD: usize = 3;
/// A text of this many bytes is a paragraph.
const SHORTEST_PARAGRAPH: usize = 100;

fn dots(line: Token) -> usize {
    line.text.matches(line.signs.any_of(['.'])).count()
}

/// How many dots and digits there are.
fn cell_marks(line: Token) -> usize {
    dots(line) + line.text.bytes().filter(u8::is_ascii_digit).count()
}

fn is_rating_or_date(line: Token) -> bool {
    line.text.len() <= LONGEST_DATE && (1..=MOST_DOTS_IN_A_DATE).contains(&dots(line))
}

/// Whether there is nothing here but dots and digits that could be cells.
pub fn is_cells(line: Token) -> bool {
    !is_rating_or_date(line) && cell_marks(line) == line.text.len()
}

/// Whether the line says something about a puzzle, such as its rating.
pub fn is_caption(line: Token) -> bool {
    is_rating_or_date(line) || line.text.contains(line.signs.any_of([':', '=']))
}

/// Whether this could be a small grid's line with a slip, too short to have been taken for a puzzle.
pub fn could_be_garbled(line: Token) -> bool {
    let (marks, length) = (cell_marks(line), line.text.chars().count());
    let is_mostly_cells =
        marks >= FEWEST_CELL_MARKS && CELL_MARKS_IN_A_LINE.is_reached(marks, line.text.len());
    let is_dotted_square =
        counts::side(length).is_some() && DOTS_IN_A_SQUARE.is_reached(dots(line), length);
    (is_mostly_cells || is_dotted_square) && !line.text.contains(char::is_whitespace)
}

/// The text as a title, unless it is a table's header, a link, code or a paragraph.
pub fn as_title(Token { text, signs, .. }: Token<'_>) -> Option<&str> {
    let title = text.trim_matches(signs.any_of([' ', '\t', ',', ';', ':', '"', '*', '=', '-']));
    let mut words = title.split(|c: char| !c.is_alphabetic());
    let has_word = words.any(|word| word.chars().count() >= SHORTEST_WORD);
    let markup = signs.any_of([',', ';', '\t', '|', '`', '=', ':', '<', '[', '\\']);
    let is_markup = title.replace(", ", "").replace(": ", "").contains(markup);
    (has_word && !is_markup && title.len() < SHORTEST_PARAGRAPH).then_some(title)
}

/// Whether the line only numbers the grids below it, as `1.` or `3      4` does.
pub fn is_numbering(text: &str) -> bool {
    let captions = text.split('\t').flat_map(|part| part.split("   ")).map(str::trim);
    let captions = captions.filter(|caption| !caption.is_empty()).collect_vec();
    let number =
        |caption: &&str| caption.strip_suffix(['.', ')']).unwrap_or(caption).parse::<u16>().ok();
    let numbers: Vec<_> = captions.iter().map(number).collect::<Option<_>>().unwrap_or_default();
    let are_marked = captions.iter().all(|caption| caption.ends_with(['.', ')']));
    !numbers.is_empty()
        && (are_marked || (2..MIN_SIZE).contains(&numbers.len()))
        && numbers.iter().tuple_windows().all(|(a, b)| b.checked_sub(*a) == Some(1))
}

/// The captions of `count` puzzles side by side, if the heading has one for each.
pub fn captions(heading: &str, count: usize) -> Option<Vec<&str>> {
    let by_gaps = heading.split('\t').flat_map(|part| part.split("  "));
    let by_gaps = by_gaps.map(str::trim).filter(|part| !part.is_empty()).collect_vec();
    let starts = heading.match_indices(heading.split(' ').next()?).map(|(at, _)| at);
    let by_first_word = starts.chain([heading.len()]).tuple_windows();
    let by_first_word = by_first_word.map(|(start, end)| heading[start..end].trim()).collect();
    [by_gaps, by_first_word].into_iter().find(|captions| captions.len() == count)
}
