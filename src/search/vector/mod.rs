//! The engine for the classic 9x9 grid.
//!
//! Each 16-bit lane of a vector belongs to a different search node, so 81 vectors are 8, 16 or 32
//! whole grids, and propagation is plain logic with no shuffles and no branches. One kernel is
//! written over the [`Lanes`](lanes::Lanes) trait; only that trait's two x86 forms are `unsafe`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod branch;
mod kernel;
mod lanes;
mod node;
mod portable;
mod propagate;
mod stack;
#[cfg(test)]
mod twin;

pub use backend::{Backend, BackendError};

const CELLS: usize = 81;
/// The digits 1 to 4 and 9 are in a lane's low byte, and 5 to 8 in its high one. AVX2 counts bits
/// that lie so in three instructions.
const ALL_DIGITS: u16 = 0x0f1f;
