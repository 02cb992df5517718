//! Two storages of the line graph.

mod adjacency;
mod dense;
mod line_set;
mod sparse;
mod storage;
mod tracks;

pub use adjacency::Adjacency;
pub use dense::Dense;
pub use line_set::LineSet;
pub use sparse::Sparse;
pub use storage::{Graph, Layers, LineId, NONE};
pub use tracks::Tracks;
