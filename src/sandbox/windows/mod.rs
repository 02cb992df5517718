//! Windows.

pub mod group;
pub mod signals;
