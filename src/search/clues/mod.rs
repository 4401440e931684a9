//! What a variant's clues rule out, in the forms in which that is quickest to find.

mod cases;
mod combinations;
mod filter;
mod implied;
mod network;
mod pairs;
mod records;
mod sieve;
mod sums;

pub(super) use filter::{Filter, Scratch};
pub(super) use network::Network;
pub(crate) use sieve::Sieve;
