//! Hopcroft-Karp as in `plain/hopcroft_karp.rs`, with two changes that save most of the phases.
//!
//! The depth-first searches take paths of every length, not only the shortest. And a search that
//! is stuck may *detour*: step to a line in a layer a little nearer to the roots.
//!
//! A detour can make new short paths. So detours end after √V phases, and the textbook's bound of
//! 2√V phases counts from there.

use super::Matching;
use crate::board::ByHalf;
use crate::fast::graph::{Graph, Layers, LineId, Lists, NONE, Turned};

/// A detour may go back this many layers. Wider ones wander, and use up lines that others need.
const DETOUR: u32 = 2;

/// This many phases cost no more than making lists.
const FEW_PHASES: usize = 3;

/// Grows `matching` into a largest one. A thin graph that needs many phases is searched as lists.
pub fn finish(graph: &impl Turned, matching: &mut Matching) {
    let most_phases = if graph.is_thin() { FEW_PHASES } else { usize::MAX };
    if grow(graph, matching, most_phases) < most_phases {
        return;
    }
    let mut lefts = Vec::new();
    matching.rename(|left| {
        lefts.push(left);
        lefts.len() as LineId - 1
    });
    let lines = ByHalf { left: lefts.len(), right: graph.lines().right };
    let lists = Lists::new(lines, |number, edges| edges.extend(graph.neighbours(lefts[number])));
    maximise(&lists, matching);
    matching.rename(|number| lefts[number as usize]);
}

/// Grows `matching` into a largest one, in O(E√V) time and O(V) memory, without recursion.
/// Returns the number of phases.
pub(super) fn maximise(graph: &impl Graph, matching: &mut Matching) -> usize {
    grow(graph, matching, usize::MAX)
}

/// The same, but it stops after some phases.
pub(super) fn grow(graph: &impl Graph, matching: &mut Matching, most_phases: usize) -> usize {
    let lines = graph.lines().left + graph.lines().right;
    let mut layers = graph.layers();
    let mut path = Vec::new();
    for phase in 0..most_phases {
        let mut free_ends = search_layers(&mut layers, matching, |_| {});
        if free_ends == 0 {
            return phase;
        }
        let detour = if phase < lines.isqrt() { DETOUR } else { 0 };
        for root in std::mem::take(&mut matching.free) {
            if free_ends > 0 && augment_from(root, &mut layers, matching, detour, &mut path) {
                free_ends -= 1;
            } else {
                matching.free.push(root);
            }
        }
    }
    most_phases
}

/// The breadth-first search. It shows each layer of right lines to `visit`, and returns how many
/// of them are free.
pub(super) fn search_layers(
    layers: &mut impl Layers,
    matching: &Matching,
    mut visit: impl FnMut(&[LineId]),
) -> usize {
    let (mut frontier, mut reached) = (Vec::new(), Vec::new());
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
struct Step {
    left: LineId,
    /// The right line that it goes on to.
    right: LineId,
    /// The layer that is being scanned. A detour counts it down, as far as `least_depth`.
    depth: u32,
    least_depth: u32,
    cursor: u32,
}

impl Step {
    fn new(left: LineId, depth: u32, detour: u32) -> Self {
        Self { left, right: NONE, depth, least_depth: depth.saturating_sub(detour), cursor: 0 }
    }
}

/// The depth-first search. Flips one path from `root`, if it finds one.
///
/// Each right line that it visits leaves its layer: it is either on the path or a dead end.
fn augment_from(
    root: LineId,
    layers: &mut impl Layers,
    matching: &mut Matching,
    detour: u32,
    path: &mut Vec<Step>,
) -> bool {
    path.clear();
    path.push(Step::new(root, 0, detour));
    while let Some(last) = path.last_mut() {
        if let Some(right) = layers.take(last.left, last.depth, &mut last.cursor) {
            last.right = right;
            let Some(mate) = matching.mate(right) else {
                for step in path {
                    matching.mates[step.right as usize] = step.left;
                }
                return true;
            };
            let next = Step::new(mate, last.depth + 1, detour);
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
