//! Clauses that state a variant's rule, such as "Digits on a thermometer increase from the bulb".
//!
//! A clause is about a topic if it has the topic's key words, and every other word is one that such
//! a clause may have. A word that could turn it into another rule is never one of those.

mod asides;
mod clause;
mod lexicon;
mod statement;
mod topics;

pub use asides::without_asides;
pub use clause::Clause;
pub use lexicon::{COLOURS, Term};
pub use statement::{Statement, Topic};
