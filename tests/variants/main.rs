//! Variant rules: reading, solving, checking, explaining and making them.
#![cfg(feature = "cli")]

mod checking;
#[path = "../common/mod.rs"]
mod common;
mod definitions;
mod making;
mod mixes;
mod reading;
mod real;
mod solving;
mod steps;
mod wrong_proofs;
