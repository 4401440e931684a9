//! Our own worksheets, printed and photographed.

use std::process::Command;

use image::RgbImage;
use whydoku::Position;

use crate::common::{pipe, run};
use crate::{camera, read, read_all};

/// New puzzles, and the page that they are printed on.
fn printed(recipe: &str, per_page: &str) -> (Vec<Position>, RgbImage) {
    let made =
        run(&[&["generate", "--json", "-n", per_page], &recipe.split(' ').collect::<Vec<_>>()[..]]
            .concat());
    let folder = tempfile::tempdir().unwrap();
    let [pdf, page] = ["sheet.pdf", "page"].map(|name| folder.path().join(name));
    assert_eq!(
        pipe(&made.stdout, &["print", "--per-page", per_page, "-o", pdf.to_str().unwrap()]).status,
        0
    );
    assert!(
        Command::new("pdftoppm")
            .args(["-r", "80", "-png", "-singlefile"])
            .args([&pdf, &page])
            .status()
            .unwrap()
            .success()
    );
    (
        made.stdout.lines().map(|line| line.parse().unwrap()).collect(),
        image::open(page.with_extension("png")).unwrap().into_rgb8(),
    )
}

#[test]
#[ignore = "needs poppler-utils"]
fn printed_puzzles_read_back_exactly() {
    let recipes =
        ["--size 9", "--size 6", "--size 4", "--size 6 --box 3x2", "--jigsaw", "--beginner"];
    for (seed, recipe) in (0..12).zip(recipes.iter().cycle()) {
        let (puzzles, page) = printed(&format!("{recipe} --seed {seed}"), "1");
        let found = read(&camera::shoot(&page, seed));
        assert_eq!(
            (found.puzzle().givens(), found.puzzle().geometry(), found.placed()),
            (puzzles[0].puzzle().givens(), puzzles[0].puzzle().geometry(), None),
            "{recipe} {seed}"
        );
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_page_of_several_is_a_collection() {
    let (puzzles, page) = printed("--seed 1", "4");
    let found = read_all(&camera::file(&page, image::ImageFormat::Png));
    assert_eq!(found, puzzles.into_iter().map(Ok).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs poppler-utils"]
fn clues_are_unread() {
    let variants = ["killer", "thermo", "arrow", "kropki", "xv", "whisper", "sandwich"]
        .map(|kind| format!("--variant {kind}"));
    for (seed, recipe) in
        (0..).zip(variants.iter().map(String::as_str).chain(["--diagonal", "--windoku"]))
    {
        let (_, page) = printed(&format!("{recipe} --seed 1"), "1");
        assert!(!read(&camera::shoot(&page, seed)).puzzle().unread().is_empty(), "{recipe}");
    }
}
