//! Thresholds that are a part of a whole.

/// A numerator and a denominator.
#[derive(Clone, Copy)]
pub struct Share(pub usize, pub usize);

impl Share {
    pub fn is_reached(self, count: usize, total: usize) -> bool {
        self.1 * count >= self.0 * total
    }

    pub fn is_exceeded(self, count: usize, total: usize) -> bool {
        self.1 * count > self.0 * total
    }
}

/// Whether `count` is more than half of `total`.
pub fn is_most(count: usize, total: usize) -> bool {
    Share(1, 2).is_exceeded(count, total)
}
