//! The convex shape around some points, and the four-sided shapes that come closest to it.

use crate::photo::plane::{Point, Quad, area};

/// Its corners, clockwise.
pub struct Hull(pub Vec<Point>);

impl Hull {
    pub fn around(mut points: Vec<Point>) -> Self {
        points.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let side = |points: &mut dyn Iterator<Item = &Point>| {
            let mut side: Vec<Point> = Vec::new();
            for &point in points {
                while matches!(side[..], [.., a, b] if (b - a).cross(point - b) <= 0.0) {
                    side.pop();
                }
                side.push(point);
            }
            side.pop();
            side
        };
        Self([side(&mut points.iter()), side(&mut points.iter().rev())].concat())
    }

    /// Four of its corners, for a shape that something sticks out of.
    pub fn inner(&self) -> Option<Quad> {
        self.reduced(|[before, corner, after, _]| Some((area(&[before, corner, after]), after)))
    }

    /// Four of its sides, for a shape whose corners are rounded or missing.
    pub fn outer(&self) -> Option<Quad> {
        self.reduced(|[a, b, c, d]| {
            let turn = (b - a).cross(d - c);
            let meeting = a.towards(b, (c - a).cross(d - c) / turn);
            (turn > 0.0).then(|| (area(&[b, meeting, c]), meeting))
        })
    }

    /// The upright box around it, for a screenshot whose grid has no frame.
    pub fn bounds(&self) -> Option<Quad> {
        let extreme = |pick: fn(f32, f32) -> f32| {
            self.0.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        let (low, high) = (extreme(f32::min)?, extreme(f32::max)?);
        Some(Quad([low, Point::new(high.x, low.y), high, Point::new(low.x, high.y)]))
    }

    /// `merge` gives the cost of putting one corner for the middle two of four, and that corner.
    fn reduced(&self, merge: fn([Point; 4]) -> Option<(f32, Point)>) -> Option<Quad> {
        let mut corners = self.0.clone();
        while corners.len() > 4 {
            let count = corners.len();
            let merged =
                |at: usize| Some((at, merge([0, 1, 2, 3].map(|on| corners[(at + on) % count]))?));
            let (at, (_, corner)) =
                (0..count).filter_map(merged).min_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
            corners[(at + 2) % count] = corner;
            corners.remove((at + 1) % count);
        }
        corners.try_into().ok().map(Quad::new)
    }
}
