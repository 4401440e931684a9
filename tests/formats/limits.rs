//! Input past a limit is refused with the limit's name.

use std::io::{Read, repeat};

use crate::*;

#[test]
fn a_line_past_the_limit_is_skipped() {
    let found = outline(format!("{}\n{LINE}\n", "1".repeat(3 << 20)));
    assert!(found[0].contains("1 MiB") && found[1..] == [LINE], "{found:?}");
}

#[test]
fn a_link_is_not_unpacked_past_the_limit() {
    let payload = lz_str::compress_to_base64(vec![u16::from(b' '); 1_100_000]);
    assert!(fault(format!("https://f-puzzles.com/?load={payload}")).contains("1 MiB"));
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("{}\"{LINE}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(outline(nested(64)), [LINE]);
    assert!(fault(nested(65)).contains("64 deep"));
    assert!(fault("[".repeat(2 << 20)).contains("64 deep"));
    assert!(fault(format!("<opensudoku>{}", "<a b='/>'>".repeat(100_000))).contains("64 deep"));
}

#[test]
fn an_endless_document_is_refused() {
    for (start, filler) in [("<opensudoku>\n", b' '), ("[[0,\n", b','), ("{\"a\": \"", b'a')] {
        let results: Vec<_> =
            Reader::new(start.as_bytes().chain(repeat(filler)), ReadOptions::default()).collect();
        assert!(
            matches!(&results[..], [Err(error)] if error.message().contains("64 MiB")),
            "{start}"
        );
    }
}

#[test]
fn a_trace_may_be_deeper_than_any_other_document() {
    let stored = write(Format::Json, &[puzzle(LINE).into()]).unwrap();
    let end = format!("{}\"]\"{}", "{\"branches\":[".repeat(600), "]}".repeat(600));
    let solution = format!("{:?}", [1; 81]);
    let trace = format!(
        "{{\"format\":1,\"end\":{end},\"puzzle\":{},\"solutions\":[{solution}]}}\n",
        stored.trim()
    );
    assert_eq!(outline(trace.repeat(2)), [LINE; 2]);
}
