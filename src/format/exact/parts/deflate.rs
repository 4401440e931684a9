//! Unpacks the deflated payloads of links, within the limit. Such a payload ends itself, so
//! anything after it is ignored.

use data_encoding::{BASE32_DNSSEC, BASE64_NOPAD, Encoding};
use miniz_oxide::inflate::{
    DecompressError, TINFLStatus, decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit,
};

use crate::format::base::{MAX_PUZZLE_TEXT, Message, message, over_puzzle_limit};

/// This many characters are whole bytes, in base 32 and in base 64.
const BLOCK: usize = 8;

/// The text in base 32 of zlib.
pub fn unpack_base_32(payload: &str) -> Result<String, Message> {
    let code = payload.chars().take_while(|c| c.is_digit(32));
    unpack(code.collect(), &BASE32_DNSSEC, decompress_to_vec_zlib_with_limit)
}

/// The text in base 64 of raw deflate. A form turns each `+` into a space.
pub fn unpack_base_64(payload: &str) -> Result<String, Message> {
    let code = payload.chars().map(|c| if c == ' ' { '+' } else { c });
    let code = code.take_while(|&c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/'));
    unpack(code.collect(), &BASE64_NOPAD, decompress_to_vec_with_limit)
}

fn unpack(
    mut code: String,
    encoding: &Encoding,
    inflate: fn(&[u8], usize) -> Result<Vec<u8>, DecompressError>,
) -> Result<String, Message> {
    code += &"0".repeat(code.len().next_multiple_of(BLOCK) - code.len());
    let bytes = encoding.decode(code.as_bytes()).map_err(|_| damaged())?;
    match inflate(&bytes, MAX_PUZZLE_TEXT) {
        Ok(text) => Ok(String::from_utf8_lossy(&text).into_owned()),
        Err(fault) if fault.status == TINFLStatus::HasMoreOutput => Err(over_puzzle_limit()),
        Err(_) => Err(damaged()),
    }
}

pub fn damaged() -> Message {
    message!("format-link-damaged")
}
