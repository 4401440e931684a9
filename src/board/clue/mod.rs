//! The rules of variant sudoku: cages, thermometers, dots, chess moves and the rest.
//!
//! A [`Clue`] is plain data. Its kind's file says what it means, as a few [`Condition`]s, and
//! search, finders and the verifier know nothing of a clue but those.

mod cases;
mod condition;
mod data;
mod facts;
mod fault;
mod fitting;
mod kinds;
mod places;
mod spelling;
mod table;

pub(crate) use cases::{Case, Form, Places};
pub(crate) use condition::{Condition, Pair, Relation, Sum};
pub use data::{Clue, ClueKind};
pub(crate) use facts::{Setting, Shape};
pub use fault::ClueFault;
pub(crate) use fitting::{MAX_CLUE_CELLS, MAX_CLUES};
pub(crate) use kinds::whisper::german as german_gap;
pub(crate) use places::{Side, square_at};
