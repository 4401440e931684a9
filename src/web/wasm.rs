//! The call as WebAssembly: the host fills a buffer with a line of languages and a request, and
//! reads the reply from it.
#![allow(unsafe_code, reason = "an export must keep its name")]

use std::cell::RefCell;

#[cfg(not(feature = "photo"))]
use super::call as answer;
#[cfg(feature = "photo")]
use super::call_for_picture as answer;
use crate::search::Solver;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Puts the reply in place of the request, and gives its length. There is no clock here, so only
/// the limits on work apply; the page cancels a call by ending its worker.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    BUFFER.with_borrow_mut(|bytes| {
        let text = String::from_utf8_lossy(bytes);
        let (locales, request) = text.split_once('\n').unwrap_or_default();
        *bytes = super::language(locales).speak(|| answer(request, Solver::new())).into_bytes();
        bytes.len()
    })
}
