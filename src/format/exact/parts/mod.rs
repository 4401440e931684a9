//! What several formats share.

pub mod capacity;
pub mod facts;
pub mod link;
pub mod mask;
pub mod remarks;
pub mod spelling;
pub mod xml;
