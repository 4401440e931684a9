//! What each kind of clue means, a file each.

pub mod arrow;
pub mod between;
pub mod cage;
pub mod chess;
pub mod edge;
pub mod extreme;
pub mod little_killer;
pub mod negative;
pub mod palindrome;
pub mod parity;
pub mod quadruple;
pub mod region_sum;
pub mod renban;
pub mod sandwich;
pub mod skyscraper;
pub mod thermo;
pub mod thirds;
pub mod whisper;
pub mod x_sum;
