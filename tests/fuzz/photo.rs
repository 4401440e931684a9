//! Any bytes are read as a picture, or refused. Those that are no picture scribble on one.

#![no_main]

use image::{ImageFormat, Luma};

const PAGE: &[u8] = include_bytes!("../photo/first.png");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if image::guess_format(bytes).is_ok() {
        return drop(whydoku::photo::read(bytes));
    }
    let ([left, top, width, height], blots) = bytes
        .split_first_chunk()
        .map_or(([0; 4], bytes), |(crop, rest)| (crop.map(u32::from), rest));
    let mut page = image::load_from_memory(PAGE)
        .unwrap()
        .crop_imm(left, top, 550 - 2 * width, 550 - 2 * height)
        .into_luma8();
    for &[x, y, width, height, grey] in blots.as_chunks().0 {
        let blot = image::GrayImage::from_pixel(width.into(), height.into(), Luma([grey]));
        image::imageops::replace(&mut page, &blot, 2 * i64::from(x), 2 * i64::from(y));
    }
    let mut file = std::io::Cursor::new(Vec::new());
    page.write_to(&mut file, ImageFormat::Png).unwrap();
    for sighting in whydoku::photo::read(file.get_ref()).into_iter().flatten() {
        assert!(!sighting.straightened().is_empty());
    }
});
