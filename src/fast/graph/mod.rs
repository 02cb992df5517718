//! Three storages of the line graph.

mod dense;
mod depths;
mod line_set;
mod lines;
mod lists;
mod storage;
mod tracks;
mod walled;

pub use dense::Dense;
pub use line_set::LineSet;
pub use lines::{BATCH, Lines, Spot};
pub use lists::Lists;
pub use storage::{Graph, Layers, LineId, NONE, Turned};
pub use tracks::Tracks;
pub use walled::Walled;
