//! What the command prints does not depend on how it searched.

use itertools::Itertools;
use whydoku::Geometry;
use whydoku::search::Backend;

use crate::common::{command, random, run};
use crate::{SPARSE, impossible_jigsaw};

#[test]
fn output_is_the_same_for_any_threads_and_back_end() {
    let rng = &mut random::rng(6);
    let mut lines = vec![SPARSE.to_owned(), "12345".repeat(16)];
    for _ in 0..200 {
        let givens = random::rough(&Geometry::classic(), rng).givens().clone();
        lines.push(givens.values().iter().map(|given| given.map_or(0, |d| d.get())).join(""));
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, lines.iter().rev().join("\n")).unwrap();
    for args in [&["solve", "--limit", "3"][..], &["count"], &["check", "--json"]] {
        let runs = Backend::available().cartesian_product(["1", "5"]).map(|(backend, threads)| {
            let mut command = command();
            command.env("WHYDOKU_SIMD", backend.to_string()).args(["--threads", threads]);
            command.args(args).arg(file.path()).output().unwrap()
        });
        let runs = runs.collect_vec();
        assert!(runs.iter().all_equal(), "{args:?}");
        assert!(runs[0].stdout.iter().filter(|&&byte| byte == b'\n').count() > 200);
    }
}

#[test]
fn a_search_that_is_given_up_is_unknown() {
    let geometry = impossible_jigsaw();
    let map: String =
        geometry.regions().values().iter().map(|&r| (b'a' + r as u8) as char).collect();
    for name in ["solve", "count"] {
        let run = run(&[name, "--timeout", "0.2", "--regions", &map, &".".repeat(625)]);
        assert_eq!((run.status, run.stdout.as_str()), (3, "unknown\n"), "{run:?}");
    }
}
