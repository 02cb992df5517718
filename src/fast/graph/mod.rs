//! Three storages of the line graph: [`Dense`] among holes, [`Walled`], and [`Lists`] for few edges.

mod clear;
mod dense;
mod depths;
mod line_set;
mod lines;
mod lists;
mod storage;
mod tiles;
mod tracks;
mod walled;

pub use clear::Spot;
pub use dense::Dense;
pub use depths::Scan;
pub use line_set::LineSet;
pub use lines::{BATCH, Lines};
pub use lists::Lists;
pub use storage::{Graph, Layers, LineId, NONE, Turned};
pub use tracks::Tracks;
pub use walled::Walled;
