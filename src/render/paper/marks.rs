//! The signs that show a step. Each role has its own outline, so colour only repeats it.

use super::canvas::{Canvas, Color, Pen, Point, Segment, circle, point, polygon, regular, square};
use crate::wording::Role;

const ARROW: Color = Color(0x1c4f9c);
/// Light enough for the digits that it passes to be read.
const SIGHTLINE: Color = Color(0x9dbde8);

/// The room that one digit takes in a drawing.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub center: Point,
    pub radius: f32,
}

impl Color {
    /// What fills the sign of a role.
    pub fn of_role(role: Role) -> Self {
        Self(match role {
            Role::Placed => 0x17753c,
            Role::Eliminated => 0xffe0de,
            Role::Pattern => 0xcde4ff,
            Role::Contrast => 0xffd999,
            Role::Third => 0xecd9ff,
            Role::Fourth => 0xc4f0e6,
        })
    }
}

impl Canvas {
    /// Writes `symbol` inside the sign of its role.
    pub fn mark(&mut self, symbol: &str, Spot { center, radius }: Spot, role: Role) {
        let fill = Color::of_role(role);
        let (outline, edge) = match role {
            Role::Placed | Role::Eliminated => (circle(center, radius), fill.0),
            Role::Pattern => (circle(center, radius), ARROW.0),
            Role::Contrast => (square(center, 1.8 * radius), 0x9a5700),
            Role::Third => (regular(center, 1.25 * radius, 4), 0x6d37a8),
            Role::Fourth => (regular(center, 1.12 * radius, 6), 0x0b6b5e),
        };
        let line = (0.13 * radius).min(1.2);
        self.path(outline, Some(fill), Some(Color(edge).pen(line)));
        let ink = match role {
            Role::Placed => Color::WHITE,
            Role::Eliminated => Color(0xa8130c),
            _ => Color::INK,
        };
        self.label(symbol, center, 1.7 * radius, ink.font(1.5 * radius).bold());
        if role == Role::Eliminated {
            let reach = point(0.85, 0.85) * radius;
            self.lines([(center - reach, center + reach)], ink.pen(1.1 * line));
        }
    }

    /// A line from a digit, to a cross on the spot that it blocks.
    pub fn sightline(&mut self, from: Spot, to: Spot) {
        let start = from.center + (to.center - from.center).direction() * from.radius;
        self.lines([(start, to.center)], SIGHTLINE.pen(0.3 * to.radius));
        let strokes = [1.0, -1.0].map(|slope| point(1.0, slope) * to.radius);
        self.lines(strokes.map(|it| (to.center - it, to.center + it)), ARROW.pen(0.3 * to.radius));
    }

    /// The number of a line of the argument.
    pub fn tag(&mut self, number: usize, Spot { center, radius }: Spot) {
        self.path(circle(center, radius), Some(Color::INK), None);
        let font = Color::WHITE.font(1.7 * radius).bold();
        self.label(&number.to_string(), center, 1.75 * radius, font);
    }

    /// An arrow that bows to one side, to pass by what lies in line between its ends. Returns a
    /// point on it near each end.
    pub fn arrow(
        &mut self,
        from: Spot,
        to: Spot,
        bow: f32,
        weight: f32,
        is_strong: bool,
    ) -> [Point; 2] {
        let span = to.center - from.center;
        let apex = from.center + span * 0.5 - span.turned().direction() * bow;
        let rim = |spot: Spot| spot.center + (apex - spot.center).direction() * spot.radius;
        let (start, tip) = (rim(from), rim(to));
        let back = (apex - tip).direction() * (4.2 * weight);
        let end = tip + back;
        let handle = |near: Point| near + (apex - near) * (2.0 / 3.0);
        let shaft = vec![Segment::Move(start), Segment::Curve(handle(start), handle(end), end)];
        let dash = (!is_strong).then_some(2.6 * weight);
        self.path(shaft, None, Some(Pen { dash, ..ARROW.pen(weight) }));
        let barb = back.turned() * 0.45;
        self.path(polygon([tip, end + barb, end - barb]), Some(ARROW), None);
        [start + (apex - start).direction() * (2.0 * weight), tip + back * 0.6]
    }
}
