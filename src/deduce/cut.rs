//! Why reasoning ends early.

use crate::say;
use crate::verify::Fault;

/// What ended a trace early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// As many solutions were found as were asked for.
    Solutions,
    /// This many steps went by without a solution.
    Work(usize),
    /// The solver's timeout passed.
    Time,
    /// The reasoning failed its check, so none of it is given.
    Bug(Bug),
}

/// A fault that the verifier found in this library's own reasoning. Its message asks for a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("bug-refused", fault = self.fault.to_string()))]
#[non_exhaustive]
pub struct Bug {
    /// What is wrong, and in which of the steps that were withheld.
    pub fault: &'static Fault,
}

impl From<Fault> for Bug {
    fn from(fault: Fault) -> Self {
        // A cut is `Copy` and a fault is not. A bug is rare enough to leak.
        Self { fault: Box::leak(Box::new(fault)) }
    }
}
