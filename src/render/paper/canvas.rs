//! The page model: paths and lines of text, in points from the top left.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use unicode_width::UnicodeWidthChar;

use crate::text::printable;

/// Finished pages, ready to be written in any format.
#[derive(Debug, Clone)]
pub struct Document {
    pub(super) title: String,
    pub(super) page_size: Point,
    pub(super) pages: Vec<Canvas>,
}

/// Shapes, from the back to the front.
#[derive(Debug, Clone, Default)]
pub(super) struct Canvas {
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Clone)]
pub(super) enum Shape {
    Path { segments: Vec<Segment>, fill: Option<Color>, pen: Option<Pen> },
    Text { text: String, baseline: Point, anchor: Anchor, font: Font },
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

/// Red, green and blue, as `0xrrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Color(pub u32);

/// How a path is stroked. Its ends and corners are round.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pen {
    pub color: Color,
    pub width: f32,
    /// The length of each dash and of each gap.
    pub dash: Option<f32>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Font {
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
}

/// The part of a line of text that stands at its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Color {
    pub const INK: Self = Self(0x16181d);
    pub const GRAY: Self = Self(0x565c66);
    pub const WHITE: Self = Self(0xffffff);

    pub const fn pen(self, width: f32) -> Pen {
        Pen { color: self, width, dash: None }
    }

    pub const fn font(self, size: f32) -> Font {
        Font { size, color: self, is_bold: false }
    }
}

impl Font {
    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// The room that `text` is given. A browser picks its own typeface, so this follows the widest
    /// of the usual ones, and a page is laid out alike in every format.
    pub fn width(self, text: &str) -> f32 {
        let ems = text.chars().map(|letter| match letter {
            _ if " ijl.,:;'|/\\I".contains(letter) => 0.32,
            _ if "ftr()-!".contains(letter) => 0.41,
            _ if "mwMW@%=<>+#".contains(letter) => 0.97,
            'A'..='Z' | '&' => 0.74,
            _ if letter.is_ascii() => 0.64,
            _ if letter.width() == Some(0) => 0.0,
            _ if letter.width() == Some(2) => 1.2,
            _ if letter.is_lowercase() => 0.68,
            _ => 0.92,
        });
        ems.sum::<f32>() * self.size * if self.is_bold { 1.13 } else { 1.0 }
    }

    /// This font, made smaller if `text` would not fit in `room`.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

impl Canvas {
    pub fn path(&mut self, segments: Vec<Segment>, fill: Option<Color>, pen: Option<Pen>) {
        self.shapes.push(Shape::Path { segments, fill, pen });
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = (Point, Point)>, pen: Pen) {
        let ends = |(from, to)| [Segment::Move(from), Segment::Line(to)];
        self.path(lines.into_iter().flat_map(ends).collect(), None, Some(pen));
    }

    pub fn text(&mut self, text: &str, baseline: Point, anchor: Anchor, font: Font) {
        self.shapes.push(Shape::Text { text: printable(text), baseline, anchor, font });
    }

    /// Writes a digit or a label with its middle at `center`, and no wider than `room`.
    pub fn label(&mut self, text: &str, center: Point, room: f32, font: Font) {
        if text.is_empty() {
            return;
        }
        let font = font.fitting(text, room);
        self.text(text, center + point(0.0, 0.36 * font.size), Anchor::Middle, font);
    }
}

pub(super) fn polygon(corners: impl IntoIterator<Item = Point>) -> Vec<Segment> {
    let mut corners = corners.into_iter();
    let start = corners.next().map(Segment::Move);
    start.into_iter().chain(corners.map(Segment::Line)).chain([Segment::Close]).collect()
}

pub(super) fn square(center: Point, side: f32) -> Vec<Segment> {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    polygon(corners.map(|(x, y)| center + point(x, y) * side))
}

/// A regular polygon with a corner at the top.
pub(super) fn regular(center: Point, radius: f32, sides: u8) -> Vec<Segment> {
    let angles = (0..sides).map(|corner| TAU * f32::from(corner) / f32::from(sides));
    polygon(angles.map(|angle| center + point(angle.sin(), -angle.cos()) * radius))
}

pub(super) fn circle(center: Point, radius: f32) -> Vec<Segment> {
    /// How far out the handles of a quarter circle lie, in radii.
    const HANDLE: f32 = 0.5523;
    let mut from = point(radius, 0.0);
    let mut segments = vec![Segment::Move(center + from)];
    for _ in 0..4 {
        let to = from.turned();
        let handles = (center + from + to * HANDLE, center + to + from * HANDLE);
        segments.push(Segment::Curve(handles.0, handles.1, center + to));
        from = to;
    }
    segments
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn direction(self) -> Self {
        self * self.length().recip()
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
