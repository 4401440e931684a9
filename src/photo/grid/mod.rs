//! Finding grids: blobs suggest outlines, and the lines inside an outline bear it out.

mod blobs;
mod choice;
mod hull;
mod lines;
mod mesh;
mod outlines;

pub use choice::find;
pub use mesh::Mesh;
