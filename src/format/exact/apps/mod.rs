//! The files that programs save or export.

pub mod gnome;
pub mod gsudoku;
pub mod ksudoku;
pub mod libresudoku;
pub mod opensudoku;
pub mod pzprv3;
pub mod solo;
