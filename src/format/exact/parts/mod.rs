//! What several formats share.

pub mod capacity;
pub mod checked;
pub mod deflate;
pub mod facts;
pub mod link;
pub mod mask;
pub mod other_keys;
pub mod remarks;
pub mod spelling;
pub mod walls;
pub mod xml;
