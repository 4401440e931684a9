//! Any bytes are judged as traces, or refused.

#![no_main]

use whydoku::Solver;
use whydoku::verify::TraceReader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let traces: Vec<_> = TraceReader::new(bytes).collect();
    assert!(!traces.is_empty());
    for trace in traces.into_iter().flatten() {
        let _ = trace.verify(Solver::new().with_work_limit(100_000));
    }
});
