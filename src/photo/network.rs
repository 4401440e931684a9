//! The convolutional network that looks at one cell. `tests/fit/digits` trains it.

use std::sync::LazyLock;

use itertools::Itertools;
use wide::f32x8;

use crate::board::Digit;

/// The side of what it is shown, in pixels.
pub const PATCH: usize = 40;
/// For each layer: each channel's scale and bias as `f32`, and then the kernel as `i8`.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");
/// Each layer's kernel, stride, padding and channels.
const SHAPES: [[usize; 4]; 7] = [
    [4, 2, 1, 16],
    [3, 2, 1, 32],
    [3, 1, 1, 32],
    [3, 2, 1, 48],
    [3, 2, 1, 64],
    [3, 1, 0, 64],
    [1, 1, 0, 16],
];
/// The outputs are a blank, the digits 1 to 9, and these.
const OTHER: usize = 10;
const HAND: usize = 11;
const CLUE: usize = 12;
const LANES: usize = 8;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let (mut bytes, mut inputs) = (WEIGHTS, 1);
    SHAPES
        .map(|shape| Layer::take(&mut bytes, std::mem::replace(&mut inputs, shape[3]), shape))
        .into()
});

/// What a cell looks like, as chances.
#[derive(Clone)]
pub struct Glance {
    kinds: [f32; OTHER + 1],
    pub is_handwritten: f32,
    pub has_clue: f32,
}

impl Glance {
    pub fn at(patch: Vec<f32>) -> Self {
        let outputs = LAYERS.iter().fold(patch, |values, layer| layer.apply(&values));
        let highest = outputs[..=OTHER].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; OTHER + 1] =
            std::array::from_fn(|kind| libm::expf(outputs[kind] - highest));
        let chance = |output: usize| 1.0 / (1.0 + libm::expf(-outputs[output]));
        let total: f32 = odds.iter().sum();
        Self {
            kinds: odds.map(|it| it / total),
            is_handwritten: chance(HAND),
            has_clue: chance(CLUE),
        }
    }

    /// Pencil marks leave a cell blank.
    pub fn is(&self, content: Option<Digit>) -> f32 {
        self.kinds[content.map_or(0, Digit::get)]
    }

    /// A letter, or a digit that is not upright.
    pub fn is_other(&self) -> f32 {
        self.kinds[OTHER]
    }

    /// What the cell may hold in a grid of this size, the likeliest first.
    pub fn readings(&self, size: usize) -> impl Iterator<Item = Option<Digit>> {
        (0..=size).map(Digit::new).sorted_by(|&a, &b| self.is(b).total_cmp(&self.is(a)))
    }
}

struct Layer {
    shape: [usize; 4],
    inputs: usize,
    biases: Vec<f32x8>,
    /// By row, column, input and channel.
    kernel: Vec<f32x8>,
}

impl Layer {
    fn take(bytes: &mut &[u8], inputs: usize, shape: [usize; 4]) -> Self {
        let [side, _, _, channels] = shape;
        let mut take =
            |count: usize| bytes.split_off(..count).expect("the weights have these shapes");
        let [scales, biases] = [(); 2].map(|()| {
            take(4 * channels).as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect_vec()
        });
        let kernel = take(side * side * inputs * channels).iter().zip(scales.iter().cycle());
        let kernel = kernel.map(|(&weight, scale)| f32::from(weight as i8) * scale).collect_vec();
        let in_lanes = |values: &[f32]| {
            values.as_chunks::<LANES>().0.iter().map(|&it| f32x8::from(it)).collect()
        };
        Self { shape, inputs, biases: in_lanes(&biases), kernel: in_lanes(&kernel) }
    }

    /// Values go by row, column and channel. All but the first layer pass over the negative ones.
    fn apply(&self, values: &[f32]) -> Vec<f32> {
        let ([kernel_side, stride, padding, _], lanes) = (self.shape, self.biases.len());
        let side = (values.len() / self.inputs).isqrt();
        let starts = (0..=side + 2 * padding - kernel_side).step_by(stride);
        let mut outputs = Vec::new();
        for (top, left) in starts.clone().cartesian_product(starts) {
            let mut sums = self.biases.clone();
            for (tap, weights) in self.kernel.chunks(self.inputs * lanes).enumerate() {
                let [y, x] = [top + tap / kernel_side, left + tap % kernel_side]
                    .map(|it| it.wrapping_sub(padding));
                if y.max(x) >= side {
                    continue;
                }
                for (&value, weights) in
                    values[(y * side + x) * self.inputs..].iter().zip(weights.chunks(lanes))
                {
                    if value > 0.0 || self.inputs == 1 {
                        sums.iter_mut()
                            .zip(weights)
                            .for_each(|(sum, &weight)| *sum += weight * value);
                    }
                }
            }
            outputs.extend(sums.iter().flat_map(|sum| sum.to_array()));
        }
        outputs
    }
}
