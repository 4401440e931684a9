//! Pictures that give no puzzle.

use image::imageops::crop_imm;
use image::{ImageFormat, Rgb, RgbImage};

use crate::{camera, fixture, read_all};

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let found = read_all(file);
    assert!(matches!(&found[..], [Err(fault)] if fault.contains(cause)), "{found:?}");
}

#[test]
fn a_picture_with_no_whole_puzzle_is_refused() {
    let png = |picture: RgbImage| camera::file(&picture, ImageFormat::Png);
    for (width, height) in [(1, 1), (3, 900), (300, 200)] {
        assert_refused(
            &png(RgbImage::from_fn(width, height, |x, y| Rgb([(x * x + y * 7) as u8; 3]))),
            "no sudoku grid",
        );
    }
    for side in [360, 380] {
        assert_refused(
            &png(crop_imm(&fixture("first.png"), 0, 0, side, side).to_image()),
            "no sudoku grid",
        );
    }
    let ruled = |cell: u32| {
        RgbImage::from_fn(390, 390, |x, y| {
            let is_ink = [x, y].iter().all(|at| (14..376).contains(at))
                && [x, y].iter().any(|at| (at - 14) % cell < 2);
            Rgb([if is_ink { 0 } else { 255 }; 3])
        })
    };
    assert_refused(&png(ruled(40)), "no digits");
    assert_refused(&png(ruled(30)), "12x12");
    assert_refused(&png(ruled(45)), "8x8");
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = camera::file(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x3f, 0xff, 0x3f, 0xff]);
    assert_refused(&file, "16383x16383 pixels, and the limit is 64 megapixels");
}

#[test]
fn a_file_that_is_cut_short_is_never_misread_in_silence() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = camera::file(&fixture("first.png"), format);
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            for position in read_all(&file[..length]).into_iter().flatten() {
                assert!(!position.puzzle().doubtful().is_empty(), "{format:?} {length}");
            }
        }
    }
}
