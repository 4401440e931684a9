//! The techniques, taught.
