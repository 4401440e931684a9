//! From the text of each cell to a draft. Every format that spells out its cells comes through here.

use itertools::Itertools;

use super::alphabet::Alphabet;
use super::content::{Content, has_numbers};
use super::settings::Settings;
use super::stated::{Draft, Partition, Reading};
use super::{counts, regions};
use crate::board::{Cell, DigitSet};
use crate::format::base::{At, CLASSIC_CELLS, Fault, Format, message, quoted};
use crate::format::input::Token;

/// Reads a square number of cells, in reading order, as a puzzle or as a map of regions.
pub fn read(tokens: &[Token], format: Format, settings: &Settings) -> Reading {
    let at = tokens.first().map_or(At::START, |token| token.at);
    let size =
        counts::side(tokens.len()).ok_or_else(|| at.error(counts::wrong_count(tokens.len())))?;
    let mut draft = Draft::new(format, at, size);
    if let Some(map) = regions::found_map(tokens) {
        (draft.partition, draft.is_only_a_map) = (Some(Partition::Regions(map)), true);
        return Ok(draft);
    }

    let declared = settings.symbols_for(size, at)?;
    let has_numbers = has_numbers(tokens, size);
    let is_symbol = |text: &str| {
        declared.is_some_and(|symbols| symbols.digit(text).is_some())
            || has_numbers && matches!(text.as_bytes(), [b'1'..=b'9', b'0'..=b'9'])
    };
    let contents = tokens.iter().map(|&token| Content::new(token, size, is_symbol)).collect_vec();
    let marks = contents.iter().flat_map(|content| &content.marks).copied().collect_vec();
    // A puzzle that uses none of the declared symbols is only to be written in them.
    let declared = declared.filter(|&symbols| {
        let alphabet = Alphabet::new(symbols.clone());
        marks.iter().any(|&mark| mark != "0" && alphabet.digit(mark).is_some())
    });
    let alphabet = Alphabet::infer(&marks, size, declared, tokens[0].signs)
        .map_err(|fault| at.error(fault))?;

    for ((cell, content), token) in Cell::all(size).zip(&contents).zip(tokens) {
        let digits: Option<DigitSet> = content.marks.iter().map(|m| alphabet.digit(m)).collect();
        match (digits.filter(|digits| digits.len() == content.marks.len()), &content.marks[..]) {
            (Some(digits), [_]) if content.is_placed => draft.placed[cell] = digits.only(),
            (Some(digits), [_]) => draft.givens[cell] = digits.only(),
            (Some(digits), _) => draft.mark(cell, digits),
            (None, [mark]) if alphabet.is_blank(mark) => {}
            (None, _) => {
                let (symbols, found) = (alphabet.describe(), quoted(token.text));
                let fault = message!("read-strange-cell", symbols, cell, size, found);
                return Err(token.at.error(fault));
            }
        }
    }
    settle_lists(&mut draft, tokens, settings)?;
    Ok(Draft { notes: alphabet.notes, symbols: Some(alphabet.symbols), ..draft })
}

/// Reads one character a cell, where `+` may mark the next digit as the player's.
pub fn read_with_placed(marks: &[Token], settings: &Settings) -> Reading {
    let cells = marks.iter().enumerate().filter(|(_, mark)| !mark.is("+"));
    let (indices, tokens): (Vec<_>, Vec<Token>) = cells.unzip();
    if tokens.len() != CLASSIC_CELLS {
        return read(marks, Format::Line, settings);
    }
    let mut draft = read(&tokens, Format::Line, settings)?;
    for (cell, &index) in indices.iter().enumerate() {
        if index > 0 && marks[index - 1].is("+") {
            draft.placed.values_mut()[cell] = draft.givens.values_mut()[cell].take();
        }
    }
    Ok(draft)
}

/// Decides what the blanks are in a grid that has pencil marks.
fn settle_lists(draft: &mut Draft, tokens: &[Token], settings: &Settings) -> Result<(), Fault> {
    let Some(mut lists) = draft.lists.take() else { return Ok(()) };
    let open = Cell::all(draft.size()).zip(tokens).filter(|&(cell, _)| draft.is_open(cell));
    let (listed, blanks): (Vec<_>, Vec<_>) = open.partition(|&(cell, _)| lists[cell].is_some());
    if blanks.len() <= listed.len() && blanks.iter().all(|(_, token)| token.is("_")) {
        // Among full lists, `_` is a cell with no candidate left.
        blanks.iter().for_each(|&(cell, _)| lists[cell] = Some(DigitSet::EMPTY));
    } else if let ([(cell, token)], None) = (&listed[..], settings.options.marks) {
        // One list alone is likelier a slip of the finger.
        let fault = message!("read-lone-list", cell = *cell, found = quoted(token.text));
        return Err(token.at.error(fault));
    }
    (draft.lists, draft.givens_are_certain) = (Some(lists), false);
    if matches!(draft.format, Format::Grid | Format::Csv) {
        draft.format = Format::Pencilmarks;
    }
    Ok(())
}
