//! Finds a grid of cells inside its decoration: frames, labels, titles and footers.
//!
//! Every cut is tried on the lines in view. One that makes a square of readable cells wins. If none
//! does, the one that comes closest says what is wrong.

mod abreast;
mod attempt;
mod block;
mod cut;
mod drawn;
mod find;
mod gather;
mod likeness;
mod row;
mod seams;
mod sheet;

pub use abreast::find_abreast;
pub use block::VIEW;
pub use find::find;
pub use likeness::{look_like_cells, starts_with_row};
pub use sheet::USUAL_SIZES;
