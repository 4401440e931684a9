//! From bytes to tidy lines, and the tokens on them.

mod binary;
mod encoding;
mod line;
pub mod lz;
mod signs;
mod source;
pub mod tidy;

pub use binary::Binary;
pub use encoding::{Decoded, decode, utf8_or_latin};
pub use line::{Line, Token, offset};
pub use signs::Signs;
pub use source::{Input, Source};
