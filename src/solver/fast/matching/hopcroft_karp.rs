//! Hopcroft-Karp as in `plain/hopcroft_karp.rs`, with two changes that save most of the phases.
//!
//! 1. The depth-first searches take paths of every length, not only the shortest.
//! 2. A search that is stuck may make a *detour*: it steps to a layer a little nearer to the roots.
//!
//! A detour can make new short paths. So detours end after √V phases, and the textbook's bound of
//! 2√V phases counts from there. The time is still O(E√V), and the memory is O(V).

use super::pairs::Pairs;
use crate::solver::fast::graph::{Graph, Layers, LineNumber, Lists, NO_LINE};

/// A detour may go back this many layers. Wider ones wander, and use up lines that others need.
const WIDEST_DETOUR: u32 = 2;

/// This many phases cost no more than copying the graph into lists.
const FEW_PHASES: usize = 3;

/// Grows `matching` into a largest one.
pub fn finish(graph: &impl Graph, mut matching: Pairs) -> Pairs {
    // Each phase also pays for the holes. If they are most of the cells, only lists keep the bound.
    let most_phases = if graph.is_mostly_holes() { FEW_PHASES } else { usize::MAX };
    let phases = run_phases(graph, &mut matching, most_phases);
    if phases == most_phases {
        let lists =
            Lists::new(graph.line_counts(), |left, edges| edges.extend(graph.neighbours(left)));
        run_phases(&lists, &mut matching, usize::MAX);
    }
    matching
}

/// Runs phases until no path is left, but `most_phases` at most. Returns how many it ran.
pub(super) fn run_phases(graph: &impl Graph, matching: &mut Pairs, most_phases: usize) -> usize {
    let counts = graph.line_counts();
    let phases_with_detours = (counts.left + counts.right).isqrt();
    let mut layers = graph.layers();
    let mut path = Vec::new();
    for phase in 0..most_phases {
        let mut free_ends = search_layers(&mut layers, matching, |_| {});
        if free_ends == 0 {
            return phase;
        }
        let detour = if phase < phases_with_detours { WIDEST_DETOUR } else { 0 };
        for root in std::mem::take(&mut matching.free) {
            if free_ends > 0 && find_path(root, &mut layers, matching, detour, &mut path) {
                for step in &path {
                    matching.mates[step.right as usize] = step.left;
                }
                free_ends -= 1;
            } else {
                matching.free.push(root);
            }
        }
    }
    most_phases
}

/// The breadth-first search. It shows each layer of right lines to `visit`, and returns how many
/// of all those lines are free.
pub(super) fn search_layers(
    layers: &mut impl Layers,
    matching: &Pairs,
    mut visit: impl FnMut(&[LineNumber]),
) -> usize {
    let mut frontier = Vec::new();
    let mut reached = Vec::new();
    let mut free_ends = 0;
    layers.clear();
    layers.grow(&matching.free, &mut reached);
    while !reached.is_empty() {
        visit(&reached);
        frontier.clear();
        frontier.extend(reached.iter().filter_map(|&right| matching.mate(right)));
        free_ends += reached.len() - frontier.len();
        reached.clear();
        layers.grow(&frontier, &mut reached);
    }
    free_ends
}

/// A left line on the path, and how far the search for its next step has come.
struct PathEntry {
    left: LineNumber,
    /// The right line that it goes on to.
    right: LineNumber,
    /// The layer that is being tried. A detour counts it down, as far as `least_depth`.
    depth: u32,
    least_depth: u32,
    cursor: u32,
}

impl PathEntry {
    fn new(left: LineNumber, depth: u32, detour: u32) -> Self {
        Self { left, right: NO_LINE, depth, least_depth: depth.saturating_sub(detour), cursor: 0 }
    }
}

/// The depth-first search. If it gets from `root` to a free right line, it returns true and leaves
/// the steps in `path`.
///
/// Each right line that it visits leaves its layer: it is either on the path or a dead end.
fn find_path(
    root: LineNumber,
    layers: &mut impl Layers,
    matching: &Pairs,
    detour: u32,
    path: &mut Vec<PathEntry>,
) -> bool {
    path.clear();
    path.push(PathEntry::new(root, 0, detour));
    while let Some(last) = path.last_mut() {
        if let Some(right) = layers.take(last.left, last.depth, &mut last.cursor) {
            last.right = right;
            let Some(mate) = matching.mate(right) else { return true };
            let next = PathEntry::new(mate, last.depth + 1, detour);
            path.push(next);
        } else if last.depth > last.least_depth {
            last.depth -= 1;
            last.cursor = 0;
        } else {
            path.pop();
        }
    }
    false
}
