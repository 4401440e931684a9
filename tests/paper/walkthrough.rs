//! `explain --html` and `--svg`, as files.

use whydoku::trace::Technique;

use crate::common::pipe;
use crate::{SMALL, Scratch, puzzle_needing, svg_pages, written};

#[test]
fn the_page_has_every_step_and_refers_to_nothing_outside() {
    let (puzzle, _) = puzzle_needing(Technique::XyChain);
    let page = written("solve.html", &puzzle, &["explain", "--html"]).text();
    let steps = pipe(&puzzle, &["explain", "--json"]).json()[0]["steps"].as_array().unwrap().len();
    assert_eq!(page.matches("<section id=\"step-").count(), steps);
    assert!(!["http:", "https:", " src=", "url("].iter().any(|outside| page.contains(outside)));
    let unfolded = written("solve.html", &puzzle, &["explain", "--all-steps", "--html"]).text();
    assert!(page.contains("<details") && !unfolded.contains("<details"));
}

#[test]
fn branches_and_dead_ends_are_told() {
    let page = written("a.html", "12343412........", &["explain", "--html"]).text();
    for text in ["several solutions", "<h2>Stuck", "<h2>Suppose", "<h2>Solution 2"] {
        assert!(page.contains(text), "{text}");
    }
    let page = written("a.html", "11..............", &["explain", "--html"]).text();
    assert!(page.contains("no solution") && page.contains("r1c1 and r1c2 are both 1"));
}

#[test]
fn a_slide_has_the_words_of_its_step() {
    let slide = written("step.svg", SMALL, &["explain", "--step", "2", "--svg"]).text();
    let text = &pipe(SMALL, &["explain", "--json"]).json()[0]["steps"][1]["text"];
    assert!(svg_pages(&slide)[0].join(" ").contains(text.as_str().unwrap()));
}

#[test]
fn a_refusal_says_why_and_leaves_the_old_file() {
    let file = Scratch::new("puzzle");
    std::fs::write(&file.path, SMALL).unwrap();
    for (args, reason) in [
        (&["explain", SMALL, "--svg"][..], "--step"),
        (&["explain", SMALL, "--step", "99", "--svg"], "there is no step 99"),
        (&["explain", SMALL, SMALL, "--html"], "--pick"),
        (&["explain", &file.path, "--html"], "is the input"),
    ] {
        let run = file.attempt("", args);
        assert!(run.status == 2 && run.stderr.contains(reason), "{run:?}");
        assert_eq!(file.text(), SMALL);
    }
}
