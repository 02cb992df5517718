//! König's vertex cover, as in `plain/konig.rs`.

use super::hopcroft_karp::search_layers;
use super::pairs::Pairs;
use crate::board::Half;
use crate::solver::fast::graph::Graph;

/// For each of [`Pairs::pairs`], the line that is in the cover: the right line if the last
/// search reaches it, and otherwise the left line. This takes O(E) time.
pub fn cover(graph: &impl Graph, largest: &Pairs) -> Vec<Half> {
    let mut is_reached = vec![false; graph.line_counts().right];
    search_layers(&mut graph.layers(), largest, |layer| {
        for &right in layer {
            is_reached[right as usize] = true;
        }
    });
    let half_in_cover = |right| if is_reached[right as usize] { Half::Right } else { Half::Left };
    largest.pairs().map(|pair| half_in_cover(pair.right)).collect()
}
