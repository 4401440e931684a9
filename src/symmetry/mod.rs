//! Shuffles that keep a puzzle the same, its own symmetry, and its canonical form.
