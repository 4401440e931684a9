//! A picture's pixels, in colour and as greys of several sizes.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader, Luma, Rgb, RgbImage};

use super::error::PhotoError;
use super::plane::Point;

/// A picture with more pixels than this is refused before it is unpacked.
pub const MOST_PIXELS: u64 = 64_000_000;
/// More than this shows nothing more of a digit.
const KEPT_PIXELS: f32 = 4.2e6;
const SMALLEST_LAYER: u32 = 200;

pub type Colour = [f32; 3];

pub struct Picture {
    colours: RgbImage,
    /// Each is half as wide as the one before.
    pub layers: Vec<Layer>,
}

pub struct Layer {
    pub greys: GrayImage,
    /// Its pixels for each of the picture's.
    pub scale: f32,
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

impl Picture {
    pub fn open(file: &[u8]) -> Result<Self, PhotoError> {
        let damaged = |cause: image::ImageError| PhotoError::Damaged(cause.to_string());
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut decoder =
            reader.map_err(Into::into).and_then(ImageReader::into_decoder).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(PhotoError::TooLarge(width, height, MOST_PIXELS));
        }
        // The digits show which way is up, but not that a picture is mirrored.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let shrink = (width as f32 * height as f32 / KEPT_PIXELS).sqrt().ceil() as u32;
        if width.min(height) < 2 * shrink.max(1) {
            return Err(PhotoError::NoGrid);
        } else if shrink > 1 {
            image = image.thumbnail_exact(width / shrink, height / shrink);
        }
        image.apply_orientation(orientation);
        Ok(Self::new(on_white(image)))
    }

    fn new(colours: RgbImage) -> Self {
        let grey = |x, y| Luma([brightness(colours[(x, y)].0.map(f32::from)) as u8]);
        let greys = GrayImage::from_fn(colours.width(), colours.height(), grey);
        let layers = std::iter::successors(Some(Layer { greys, scale: 1.0 }), Layer::halved);
        Self { layers: layers.collect(), colours }
    }

    pub fn size(&self) -> Point {
        Point::new(self.colours.width() as f32, self.colours.height() as f32)
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (0.0..self.size().x).contains(&x) && (0.0..self.size().y).contains(&y)
    }

    /// The layer in which samples this far apart miss no thin line, and blur none.
    pub fn layer_for(&self, step: f32) -> &Layer {
        let is_fine = |layer: &&Layer| step * layer.scale >= 0.8;
        self.layers.iter().rfind(is_fine).unwrap_or(&self.layers[0])
    }

    pub fn colour(&self, Point { x, y }: Point) -> Colour {
        let (width, height) = self.colours.dimensions();
        self.colours[((x as u32).min(width - 1), (y as u32).min(height - 1))].0.map(f32::from)
    }
}

/// A transparent picture is meant for a white page.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u16::from);
        Rgb([red, green, blue].map(|it| (255 - (255 - it) * alpha / 255) as u8))
    })
}

impl Layer {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.greys.width() / 2, self.greys.height() / 2);
        let mean = |x: u32, y: u32| {
            let grey = |right, down| u16::from(self.greys[(2 * x + right, 2 * y + down)].0[0]);
            Luma([((grey(0, 0) + grey(1, 0) + grey(0, 1) + grey(1, 1) + 2) / 4) as u8])
        };
        (width.min(height) >= SMALLEST_LAYER / 2 && width.max(height) >= SMALLEST_LAYER).then(
            || Self { greys: GrayImage::from_fn(width, height, mean), scale: self.scale / 2.0 },
        )
    }

    /// The grey at a point of the picture. Past the edge, the edge goes on.
    pub fn grey(&self, point: Point) -> f32 {
        let (width, greys) = (self.greys.width() as usize, self.greys.as_raw());
        let split = |at: f32, length: u32| {
            let at = (at * self.scale - 0.5).clamp(0.0, length as f32 - 1.0);
            let whole = (at as usize).min(length as usize - 2);
            (whole, at - whole as f32)
        };
        let ((x, right), (y, down)) =
            (split(point.x, width as u32), split(point.y, self.greys.height()));
        let along =
            |at: usize| f32::from(greys[at]) * (1.0 - right) + f32::from(greys[at + 1]) * right;
        along(y * width + x) * (1.0 - down) + along((y + 1) * width + x) * down
    }
}
