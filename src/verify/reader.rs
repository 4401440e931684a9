//! The stream of traces in an input.

use std::io::{self, BufRead};

use super::saved::{NotATrace, SavedTrace};
use crate::board::MAX_SIZE;
use crate::format::JsonScanner;
use crate::say;

/// A branch for every cell, each three levels of JSON deep, and room for the steps.
const DEEPEST_JSON: usize = 3 * MAX_SIZE * MAX_SIZE + 64;
/// Enough to parse one level of JSON, even unoptimised.
const STACK_BYTES_A_LEVEL: usize = 32 << 10;
/// Enough for the rest of the work of reading a trace.
const STACK_BYTES_BESIDES: usize = 256 << 10;

/// Reads the objects that `explain --json` wrote, one at a time.
///
/// A faulty object gives an error and reading goes on. Anything else gives an error and ends it.
#[derive(Debug)]
pub struct TraceReader<R> {
    input: io::Bytes<R>,
    has_found: bool,
    has_ended: bool,
}

impl<R: BufRead> TraceReader<R> {
    /// A reader of UTF-8 text.
    pub fn new(input: R) -> Self {
        Self { input: input.bytes(), has_found: false, has_ended: false }
    }

    /// The text of the next object, which is empty at the end, and how deeply it nests.
    fn next_object(&mut self) -> Result<(Vec<u8>, usize), String> {
        let (mut json, mut scanner, mut deepest) = (Vec::new(), JsonScanner::default(), 0);
        for byte in self.input.by_ref() {
            let byte = byte.map_err(|error| say!("saved-unreadable", error = error.to_string()))?;
            if json.is_empty() && byte.is_ascii_whitespace() {
                continue;
            } else if json.is_empty() && byte != b'{' {
                return Err(say!("saved-no-object"));
            }
            let goes_on = scanner.goes_on_after(byte.into());
            deepest = deepest.max(scanner.depth());
            if deepest > DEEPEST_JSON {
                return Err(say!("saved-too-deep", most = DEEPEST_JSON));
            }
            json.try_reserve(1).map_err(|_| say!("saved-too-large"))?;
            json.push(byte);
            if !goes_on {
                break;
            }
        }
        Ok((json, deepest))
    }
}

impl<R: BufRead> Iterator for TraceReader<R> {
    type Item = Result<SavedTrace, NotATrace>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let (object, is_first) = (self.next_object(), !self.has_found);
        self.has_found = true;
        self.has_ended = object.as_ref().map_or(true, |(json, _)| json.is_empty());
        match object {
            Err(fault) => Some(Err(NotATrace(fault))),
            Ok(_) if self.has_ended => is_first.then(|| Err(NotATrace(say!("saved-empty")))),
            Ok((json, depth)) => {
                let bytes = depth * STACK_BYTES_A_LEVEL + STACK_BYTES_BESIDES;
                Some(stacker::maybe_grow(bytes, bytes, || SavedTrace::parse(&json)))
            }
        }
    }
}
