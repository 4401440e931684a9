//! Many drawings for one web page. They have most of their shapes in common, so each is held once.

use std::collections::HashMap;

use itertools::Itertools;

use super::canvas::Canvas;

/// A drawing, as the places of its shapes in a [`Gallery`].
pub(crate) type Drawing = Vec<usize>;

/// The markup of each shape, with its place.
#[derive(Default)]
pub(crate) struct Gallery(HashMap<String, usize>);

impl Gallery {
    pub(super) fn add(&mut self, canvas: &Canvas) -> Drawing {
        let place = |shape: &_| {
            let unseen = self.0.len();
            *self.0.entry(ToString::to_string(shape)).or_insert(unseen)
        };
        canvas.shapes.iter().map(place).collect()
    }

    pub fn into_shapes(self) -> Vec<String> {
        self.0.into_iter().sorted_by_key(|it| it.1).map(|it| it.0).collect()
    }
}
