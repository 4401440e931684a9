//! The stream of traces in an input.

use std::io::{self, BufRead};
use std::{panic, thread};

use super::saved::{NotATrace, SavedTrace};
use crate::board::MAX_SIZE;

/// A branch for every cell, each three levels of JSON deep, and room for the steps.
const DEEPEST_JSON: usize = 3 * MAX_SIZE * MAX_SIZE + 64;
/// Any thread's stack has room to parse this much.
const SHALLOW_JSON: usize = 64;
/// Enough to parse the deepest, even unoptimised.
const STACK_BYTES: usize = 64 << 20;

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
        let (mut json, mut depth, mut deepest) = (Vec::new(), 0, 0);
        let (mut in_string, mut is_escaped) = (false, false);
        for byte in self.input.by_ref() {
            let byte = byte.map_err(|error| format!("it cannot be read: {error}"))?;
            match byte {
                _ if is_escaped => {}
                b'"' if depth > 0 => in_string = !in_string,
                _ if in_string => {}
                b'{' => depth += 1,
                _ if depth == 0 && byte.is_ascii_whitespace() => continue,
                _ if depth == 0 => return Err("expected an object that starts with {".into()),
                b'[' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            is_escaped = in_string && byte == b'\\' && !is_escaped;
            deepest = deepest.max(depth);
            if deepest > DEEPEST_JSON {
                return Err(format!("it is nested deeper than the limit of {DEEPEST_JSON}"));
            }
            json.try_reserve(1).map_err(|_| "it is too large for the memory")?;
            json.push(byte);
            if depth == 0 {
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
            Ok(_) if self.has_ended => is_first.then(|| Err(NotATrace("it is empty".into()))),
            Ok((json, ..=SHALLOW_JSON)) => Some(SavedTrace::parse(&json)),
            Ok((json, _)) => Some(parse_on_a_deep_stack(&json)),
        }
    }
}

fn parse_on_a_deep_stack(json: &[u8]) -> Result<SavedTrace, NotATrace> {
    thread::scope(|scope| {
        let parser = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || SavedTrace::parse(json))
            .map_err(|error| NotATrace(format!("no memory to read it in: {error}")))?;
        parser.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}
