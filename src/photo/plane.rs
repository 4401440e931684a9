//! Points, and four-sided shapes seen in perspective.

use std::ops::{Add, Mul, Sub};

/// In pixels from the top left of the picture.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn distance(self, other: Self) -> f32 {
        let Self { x, y } = self - other;
        (x * x + y * y).sqrt()
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The area of a shape whose corners go clockwise.
pub fn area(corners: &[Point]) -> f32 {
    let from_first = |pair: &[Point]| (pair[0] - corners[0]).cross(pair[1] - corners[0]);
    corners.windows(2).map(from_first).sum::<f32>() / 2.0
}

/// Four corners, clockwise from the top left.
#[derive(Debug, Clone, Copy)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub fn new(mut clockwise: [Point; 4]) -> Self {
        let reach = |place: &usize| (clockwise[*place].x + clockwise[*place].y) as i64;
        let top_left = (0..4).min_by_key(reach).unwrap_or(0);
        clockwise.rotate_left(top_left);
        Self(clockwise)
    }

    /// The side of a square of the same area.
    pub fn side(&self) -> f32 {
        area(&self.0).max(0.0).sqrt()
    }

    pub fn centre(&self) -> Point {
        (self.0[0] + self.0[1] + self.0[2] + self.0[3]) * 0.25
    }

    /// The longest side over the shortest.
    pub fn stretch(&self) -> f32 {
        let sides = [0, 1, 2, 3].map(|at| self.0[at].distance(self.0[(at + 1) % 4]));
        sides.into_iter().fold(0.0, f32::max) / sides.into_iter().fold(f32::MAX, f32::min)
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|at| (self.0[(at + 1) % 4] - self.0[at]).cross(point - self.0[at]) >= 0.0)
    }

    /// Where each point of the unit square lands, if that is seen as this shape.
    pub fn perspective(&self) -> impl Fn(f32, f32) -> Point + use<> {
        let [a, b, c, d] = self.0;
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let (across, down) =
            (skew.cross(bottom) / right.cross(bottom), right.cross(skew) / right.cross(bottom));
        let (top, left) = (b - a + b * across, d - a + d * down);
        move |x, y| (a + top * x + left * y) * (1.0 / (1.0 + across * x + down * y))
    }
}

/// The value that this share of them are below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let place = (values.len() as f32 * share) as usize;
    if place < values.len() { *values.select_nth_unstable_by(place, f32::total_cmp).1 } else { 0.0 }
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), it| (sum + it, count + 1));
    sum / count.max(1) as f32
}
