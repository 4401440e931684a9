//! Puzzles in photos and screenshots.
#![cfg(all(feature = "cli", feature = "photo"))]

mod camera;
#[path = "../common/mod.rs"]
mod common;
mod doubts;
mod pages;
mod refusals;

use image::RgbImage;
use whydoku::Position;
use whydoku::format::{ReadOptions, Reader};

use common::{in_project, puzzle};

fn first() -> whydoku::Puzzle {
    puzzle(&common::read(in_project("puzzles/first.txt")))
}

/// `first.png` is that puzzle as we print it, with cells of 50 pixels and a margin of one cell.
fn fixture(name: &str) -> RgbImage {
    image::open(in_project("tests/photo").join(name)).unwrap().into_rgb8()
}

fn read_all(file: &[u8]) -> Vec<Result<Position, String>> {
    let entries = Reader::new(file, ReadOptions::default());
    entries.map(|entry| entry.map(|it| it.position).map_err(|it| it.to_string())).collect()
}

#[track_caller]
fn read(file: &[u8]) -> Position {
    let [only] = &read_all(file)[..] else { panic!("there are several grids") };
    only.clone().unwrap()
}

#[test]
fn a_page_reads_back_from_any_side() {
    for seed in 0..6 {
        assert_eq!(
            read(&camera::shoot(&fixture("first.png"), seed)),
            first().into(),
            "seed {seed}"
        );
    }
}

#[test]
fn light_on_dark_and_ink_on_nothing_are_read() {
    let mut dark = fixture("first.png");
    image::imageops::invert(&mut dark);
    assert_eq!(read(&camera::file(&dark, image::ImageFormat::Png)), first().into());

    let ink = image::RgbaImage::from_fn(dark.width(), dark.height(), |x, y| {
        image::Rgba([0, 0, 0, dark[(x, y)][0]])
    });
    let mut file = std::io::Cursor::new(Vec::new());
    ink.write_to(&mut file, image::ImageFormat::Png).unwrap();
    assert_eq!(read(file.get_ref()), first().into());
}

#[test]
fn a_wrong_or_mirrored_orientation_tag_does_no_harm() {
    use image::ImageEncoder;
    let upright = fixture("first.png");
    for (tag, picture) in [(6, upright.clone()), (2, image::imageops::flip_horizontal(&upright))] {
        let exif =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[tag, 0, 0, 0, 0, 0, 0, 0][..]]
                .concat();
        let mut file = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(&picture).unwrap();
        assert_eq!(read(&file), first().into(), "tag {tag}");
    }
}

/// The half that took no part in training or tuning, by the rule of `tests/fit/digits/photos.py`.
#[test]
#[ignore = "needs ../shared"]
fn newspaper_photos_are_read_or_warned_of() {
    let (mut count, mut right, mut warned) = (0, 0, 0);
    for line in common::read(common::shared("photos/labels.tsv")).lines().skip(1) {
        let [name, givens, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        if givens.chars().filter_map(|it| it.to_digit(10)).sum::<u32>() % 2 == 0 {
            continue;
        }
        count += 1;
        let found = read_all(&std::fs::read(common::shared(&format!("photos/{name}"))).unwrap());
        let Ok(position) = &found[0] else { continue };
        let is_warned =
            !position.puzzle().doubtful().is_empty() || !position.puzzle().unread().is_empty();
        let is_right = found.len() == 1 && position.clone().confirmed() == puzzle(givens).into();
        assert!(is_right || is_warned, "{name} is misread in silence");
        right += usize::from(is_right);
        warned += usize::from(is_right && is_warned);
    }
    println!("{right} of {count} are right, and {warned} of those have a warning");
    assert!(100 * right >= 97 * count && 5 * warned <= right);
}
