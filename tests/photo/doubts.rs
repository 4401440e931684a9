//! What is not sure is owned up to, and what is clear stays as printed.

use image::imageops::{crop_imm, replace};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;
use whydoku::{Cell, Digit, Solver, Verdict};

use crate::common::{pipe, run};
use crate::{camera, first, fixture, read};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The first picture, with what stands in one cell copied to another in this ink.
fn with_copy(mut page: RgbImage, from: &str, to: &str, ink: [u8; 3]) -> RgbImage {
    let corner = |name| [cell(name).col(), cell(name).row()].map(|at| 55 + 50 * at as u32);
    let ([x, y], [left, top]) = (corner(from), corner(to));
    let mut copy = crop_imm(&fixture("first.png"), x, y, 40, 40).to_image();
    for pixel in copy.pixels_mut() {
        *pixel = Rgb(ink.map(|ink| ink + (u32::from(255 - ink) * u32::from(pixel[0]) / 255) as u8));
    }
    replace(&mut page, &copy, left.into(), top.into());
    page
}

fn png(picture: &RgbImage) -> Vec<u8> {
    camera::file(picture, ImageFormat::Png)
}

/// With a 7 in ballpoint in r5c5.
fn with_handwriting() -> RgbImage {
    let mut page = fixture("first.png");
    for [a, b, c, d] in
        [[264., 264., 287., 260.], [287., 260., 270., 293.], [270., 279., 288., 276.]]
    {
        for share in (0..60).map(|step| f64::from(step) / 60.0) {
            let (x, y) = ((a + (c - a) * share) as u32, (b + (d - b) * share) as u32);
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .for_each(|(right, down)| page[(x + right, y + down)] = Rgb([40; 3]));
        }
    }
    page
}

#[test]
fn a_setters_fault_stays_as_printed() {
    let clashing = read(&png(&with_copy(fixture("first.png"), "r1c2", "r1c9", [0; 3])));
    assert_eq!(clashing.puzzle().givens()[cell("r1c9")], Digit::new(9));
    assert_eq!(clashing.puzzle().doubtful(), [cell("r1c2"), cell("r1c9")]);

    let sparse = ["r1c2", "r1c4", "r2c3", "r2c4", "r2c7"]
        .iter()
        .fold(fixture("first.png"), |page, to| with_copy(page, "r1c1", to, [0; 3]));
    let sparse = read(&png(&sparse));
    assert_eq!(sparse.puzzle().givens().entries().count(), first().givens().entries().count() - 5);
    assert_eq!(Solver::new().verdict(sparse.puzzle()), Verdict::Multiple);
    assert!(sparse.puzzle().unread().is_empty());
}

#[test]
fn digits_in_another_colour_are_the_players() {
    let moves = [("r4c4", "r1c3"), ("r3c3", "r1c9")];
    let played = moves
        .iter()
        .fold(fixture("first.png"), |page, (from, to)| with_copy(page, from, to, [20, 90, 220]));
    let position = read(&png(&played));
    assert_eq!(position.puzzle(), &first());
    let placed: Vec<_> =
        position.placed().unwrap().entries().map(|it| (it.cell, it.digit.get())).collect();
    assert_eq!(placed, [(cell("r1c3"), 1), (cell("r1c9"), 5)]);
}

#[test]
fn handwriting_is_doubtful_in_every_answer_until_it_is_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("played.png");
    with_handwriting().save(&path).unwrap();
    let path = path.to_str().unwrap();
    let stored = run(&["convert", "-q", "--json", path]);
    assert!(
        stored.stderr.starts_with("warning: r5c5, marked ?") && stored.stderr.contains("(7)?"),
        "{stored:?}"
    );
    assert_eq!(stored.json()[0]["givens"][40], 0);
    for command in ["solve", "count", "check", "explain", "hint", "rate", "convert"] {
        let answer = pipe(&stored.stdout, &[command, "--json", "-q"]);
        assert_eq!(answer.json()[0]["doubtful"], json!([{ "row": 5, "col": 5 }]), "{command}");
        assert!(answer.stderr.contains("--correct r5c5=7"), "{answer:?}");
    }
    let corrected = run(&["convert", "--json", path, "--correct", "r5c5=0,r1c3=1"]);
    assert!(corrected.stderr.starts_with("note: read from the picture:"), "{corrected:?}");
    let json = &corrected.json()[0];
    assert_eq!(
        (&json["givens"][2], &json["placed"], &json["doubtful"]),
        (&json!(1), &json!(null), &json!(null))
    );
    for wrong in ["r10c1=1", "r1c1=10", "r1c1"] {
        assert_eq!(pipe(&stored.stdout, &["count", "--correct", wrong]).status, 2, "{wrong}");
    }
}
