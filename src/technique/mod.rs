//! Finders: each reads a grid and yields steps, and changes nothing.

pub(crate) mod singles;
