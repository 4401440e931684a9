//! Colours as they look on white paper.

use crate::format::draft::rules::COLOURS;

/// Below this saturation a colour is a grey.
const LEAST_SATURATION: f64 = 0.12;
/// How far apart a grey and a colour are, in degrees of hue.
const FAR: f64 = 200.0;

/// Red, green and blue, from 0 to 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);

    /// Gives `None` for one that cannot be seen.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let digits: Option<Vec<u32>> =
            text.trim_start_matches('#').chars().map(|c| c.to_digit(16)).collect();
        let channels: Vec<u32> = match digits.as_deref() {
            Some(&[all]) => vec![17 * all; 3],
            Some(short @ ([_, _, _] | [_, _, _, _])) => {
                short.iter().map(|digit| 17 * digit).collect()
            }
            Some(long) if [6, 8].contains(&long.len()) => {
                long.chunks(2).map(|it| 16 * it[0] + it[1]).collect()
            }
            _ if text == "white" => vec![255; 3],
            _ if ["", "none", "transparent"].contains(&&*text) => return None,
            _ => {
                return Some(
                    COLOURS
                        .iter()
                        .position(|(names, _)| names.split(' ').any(|it| it == text))
                        .map_or(Self::BLACK, Self::named),
                );
            }
        };
        let opacity = channels.get(3).copied().unwrap_or(255);
        (opacity > 0)
            .then(|| Self([0, 1, 2].map(|at| (255 - (255 - channels[at]) * opacity / 255) as u8)))
    }

    /// The one at this place in [`COLOURS`].
    pub fn named(index: usize) -> Self {
        let [_, red, green, blue] = COLOURS[index].1.to_be_bytes();
        Self([red, green, blue])
    }

    pub fn hex(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }

    pub fn is_white(self) -> bool {
        self.0.iter().all(|&channel| channel > 245)
    }

    pub fn is_dark(self) -> bool {
        self.0.iter().all(|&channel| channel < 100)
    }

    pub fn is_grey(self) -> bool {
        self.hue().is_none()
    }

    /// In degrees, with the saturation.
    fn hue(self) -> Option<(f64, f64)> {
        let [red, green, blue] = self.0.map(f64::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let turn = (3f64.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        (most - least > LEAST_SATURATION * most.max(128.0)).then(|| (turn, (most - least) / most))
    }

    /// Roughly in degrees of hue.
    pub fn distance(self, other: Self) -> f64 {
        match (self.hue(), other.hue()) {
            (Some((a, own)), Some((b, others))) => {
                180.0 - (180.0 - (a - b).abs()).abs() + 25.0 * (own - others).abs()
            }
            (None, None) => f64::from(self.0[1].abs_diff(other.0[1])) / 8.0,
            _ => FAR,
        }
    }
}
