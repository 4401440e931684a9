//! Rules that the source keeps, and that the compiler does not check.

mod imports;
mod messages;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

use crate::common::{in_project, read};

/// The files with this ending in a folder and those below it.
pub fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path()).sorted();
    let paths = paths.flat_map(|it| if it.is_dir() { files(&it, ending) } else { vec![it] });
    paths.filter(|path| path.extension().is_some_and(|it| it == ending)).collect()
}

/// A file of Rust, less its unit tests.
struct Source {
    /// From `src`.
    path: PathBuf,
    tokens: Vec<TokenTree>,
}

impl Source {
    fn all() -> Vec<Self> {
        let root = in_project("src");
        let paths = files(&root, "rs").into_iter().filter(|path| !path.ends_with("tests.rs"));
        paths.map(|path| Self::new(path.strip_prefix(&root).unwrap(), &read(&path))).collect()
    }

    fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let code = text.split("\nmod tests {").next().unwrap();
        Self { path: path.into(), tokens: list(code.parse().unwrap()) }
    }

    /// From each token, however deep, to the end of the brackets around it.
    fn visit(&self, mut visitor: impl FnMut(&[TokenTree])) {
        let mut groups = vec![self.tokens.clone()];
        while let Some(tokens) = groups.pop() {
            for (index, token) in tokens.iter().enumerate() {
                visitor(&tokens[index..]);
                if let TokenTree::Group(group) = token {
                    groups.push(list(group.stream()));
                }
            }
        }
    }
}

fn list(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// The tokens between each comma and the next.
fn between_commas(stream: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = list(stream);
    let parts = tokens.split(|token| is_mark(token, ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
