//! What a hand-held camera makes of a flat picture.

use image::imageops::{blur, interpolate_bilinear};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Turned, skewed, curled, shaded and blurred. Successive seeds take each quarter turn and each format.
pub fn shoot(flat: &RgbImage, seed: u64) -> Vec<u8> {
    let mut chance = Pcg64::seed_from_u64(seed);
    let [tilt, across, down, curl, shade] =
        [0.1, 0.15, 0.15, 0.006, 0.25].map(|most: f32| chance.random_range(-most..most));
    let (width, height) = (flat.width() as f32, flat.height() as f32);
    let shot = RgbImage::from_fn(flat.width() * 5 / 4, flat.height() * 5 / 4, |x, y| {
        let (x, y) = (x as f32 - 0.625 * width, y as f32 - 0.625 * height);
        let depth = 1.0 + across * x / width + down * y / height;
        let (u, v) = (
            (x + tilt * y) / depth,
            (y - tilt * x) / depth + curl * width * (6.0 * x / width).sin(),
        );
        let seen = interpolate_bilinear(flat, u + width / 2.0, v + height / 2.0)
            .unwrap_or(Rgb([110, 80, 60]));
        Rgb(seen.0.map(|channel| {
            (f32::from(channel) * (0.8 + shade * x / width) + chance.random_range(0.0..6.0)) as u8
        }))
    });
    let shot = DynamicImage::from(blur(&shot, chance.random_range(0.5..1.1)));
    let turned = (0..seed % 4).fold(shot, |shot, _| shot.rotate90());
    file(
        &turned.into_rgb8(),
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP][seed as usize % 3],
    )
}
