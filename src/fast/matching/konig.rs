//! König's cover, as in `plain/konig.rs`.

use super::Matching;
use super::hopcroft_karp::search_layers;
use crate::board::Half;
use crate::fast::graph::Graph;

/// For each of [`Matching::pairs`], the line that is in the cover: the right line where the last
/// search reaches it, otherwise the left. O(E).
pub fn cover(graph: &impl Graph, largest: &Matching) -> Vec<Half> {
    let mut is_reached = vec![false; graph.lines().right];
    search_layers(&mut graph.layers(), largest, |layer| {
        for &right in layer {
            is_reached[right as usize] = true;
        }
    });
    let half = |(_, right)| if is_reached[right as usize] { Half::Right } else { Half::Left };
    largest.pairs().map(half).collect()
}
