//! Choosing vector instructions at run time.

use std::fmt;
use std::str::FromStr;

use super::kernel::{Batch, MOST_PUZZLES};
use crate::say;
use crate::search::questions::Questions;
use crate::search::tally::{Job, Tally};
use crate::text::as_typed;

type Kernel = fn(&mut Batch);
type Probe = fn() -> Option<Kernel>;

/// Every back end, the fastest first, with a probe that yields its kernel if the processor can
/// run it.
const BACKENDS: [(&str, Probe); 3] = {
    #[cfg(target_arch = "x86_64")]
    let (avx512, avx2) = (super::avx512::probe, super::avx2::probe);
    #[cfg(not(target_arch = "x86_64"))]
    let (avx512, avx2) = (|| None, || None);
    [("avx512", avx512), ("avx2", avx2), ("portable", || Some(super::portable::run))]
};

/// A set of vector instructions that this processor has: `avx512`, `avx2` or `portable`.
///
/// The default is the fastest. Parse a name to get another.
#[derive(Clone, Copy)]
pub struct Backend {
    name: &'static str,
    kernel: Kernel,
}

/// A name that gives no [`Backend`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BackendError {
    /// No back end has this name.
    #[error("{}", say!("search-unknown-backend", found = as_typed(.0)))]
    Unknown(String),
    /// The processor lacks the instructions.
    #[error("{}", say!("search-unsupported-backend", name = .0))]
    Unsupported(&'static str),
}

impl Backend {
    /// The back ends that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        BACKENDS.into_iter().filter_map(|(name, probe)| Some(Self { name, kernel: probe()? }))
    }

    /// The kernel at its widest, on any processor.
    #[cfg(test)]
    pub(in crate::search) const NAIVE: Self =
        Self { name: "naive", kernel: super::kernel::run::<super::twin::Naive<32>> };

    pub(in crate::search) fn search(self, questions: Questions, job: &Job) -> Vec<Tally> {
        let mut tallies = Vec::new();
        tallies.resize_with(questions.len(), Tally::default);
        for (part, tallies) in tallies.chunks_mut(MOST_PUZZLES).enumerate() {
            (self.kernel)(&mut Batch { questions, first: part * MOST_PUZZLES, job, tallies });
        }
        tallies
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::available().next().expect("the portable back end runs anywhere")
    }
}

impl FromStr for Backend {
    type Err = BackendError;

    fn from_str(wanted: &str) -> Result<Self, BackendError> {
        let (name, probe) =
            (BACKENDS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)))
                .ok_or_else(|| BackendError::Unknown(wanted.to_owned()))?;
        Ok(Self { name, kernel: probe().ok_or(BackendError::Unsupported(name))? })
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
