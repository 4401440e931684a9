//! The parts of a report, for whoever waits for it.

/// What a check is working on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The number of solutions.
    Count,
    /// The clues that could go.
    SpareClues,
    /// The cells that differ between solutions.
    Ambiguity,
    /// The clues that cannot stand together.
    Clash,
    /// The edits that leave one solution.
    Fixes,
    /// The level of the puzzle, or of its fixes.
    Level,
}
