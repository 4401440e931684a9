//! Why a picture gives no puzzle.

use crate::say;

/// Why a picture gives no puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// The file is damaged, or is no PNG, JPEG or WebP.
    #[error("{}", say!("photo-damaged", cause = .0))]
    Damaged(String),
    /// It has more pixels than the limit, which is the last of these: width, height and limit.
    #[error("{}", say!("photo-too-large", width = .0, height = .1, megapixels = .2 / 1_000_000))]
    TooLarge(u32, u32, u64),
    /// No whole grid was found.
    #[error("{}", say!("photo-no-grid"))]
    NoGrid,
    /// The grid has this many rows, which is not 4, 6 or 9.
    #[error("{}", say!("photo-size", size = .0))]
    Size(usize),
    /// The grid is empty, or what it holds is not digits.
    #[error("{}", say!("photo-no-digits"))]
    NoDigits,
}
