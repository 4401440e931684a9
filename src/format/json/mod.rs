//! JSON, and the array literals of programming languages.

mod node;
mod opening;
mod parser;
mod scanner;

pub use node::{Kind, Node, is_set};
pub use opening::{opens_document, opens_list};
pub use parser::{Parser, parse};
pub use scanner::JsonScanner;
