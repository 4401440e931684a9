//! The numbers of a layer, each `[text, colour, mode]`.

use serde_json::Value;

use super::canvas::Canvas;
use super::layer::entries;
use crate::board::Digit;
use crate::format::base::{message, quoted};
use crate::format::draft::Draft;
use crate::format::exact::parts::checked;

const BLACK: u64 = 1;
/// The mode of a number that fills its cell.
const LARGE: &str = "1";

fn digit(text: &str, size: usize) -> Option<Digit> {
    let number = text.parse().ok().or_else(|| checked::base_36(text.parse().ok()?));
    checked::digit(number?, size)
}

/// The text of a number, which may be stored as a JSON number.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into())
}

pub fn read_givens(layer: &Value, canvas: &Canvas, draft: &mut Draft) {
    let mut first_stray = None;
    for (id, number) in entries(layer, "number").filter(|(_, number)| number[0] != "") {
        let is_plain = number[1] == BLACK && text(&number[2]) == LARGE;
        match canvas.cell(id).zip(digit(&text(&number[0]), canvas.size)).filter(|_| is_plain) {
            Some((cell, digit)) => draft.givens[cell] = Some(digit),
            None => _ = first_stray.get_or_insert_with(|| quoted(&text(&number[0]))),
        }
    }
    draft.unread.extend(first_stray.map(|found| message!("unread-numbers", found).as_data()));
}

/// Takes the player's digits and pencil marks. Their other jottings are no rules.
pub fn read_work(layer: &Value, canvas: &Canvas, draft: &mut Draft) {
    let size = canvas.size;
    let central = entries(layer, "number").map(|(id, number)| (canvas.cell(id), number));
    let small = entries(layer, "numberS").map(|(id, number)| (canvas.cell_around(id), number));
    for (cell, number) in central.chain(small) {
        let Some(cell) = cell.filter(|&cell| draft.givens[cell].is_none()) else { continue };
        let marks: Vec<_> = match &number[0] {
            Value::Array(flags) => (flags.iter().zip(1..))
                .filter_map(|(flag, number)| checked::digit(number, size).filter(|_| flag == 1))
                .collect(),
            whole if text(&number[2]) == LARGE => {
                draft.placed[cell] = digit(&text(whole), size);
                continue;
            }
            list => text(list).matches(|_| true).filter_map(|mark| digit(mark, size)).collect(),
        };
        marks.into_iter().for_each(|digit| draft.add_mark(cell, digit));
    }
}
