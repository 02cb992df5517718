//! Hopcroft-Karp.
//!
//! An *augmenting path* leads from a free left line to a free right line, by unmatched and
//! matched edges in turn. Flipping its edges adds one pair; where there is none, the matching
//! is maximum. Each *phase* flips many such paths in O(E):
//!
//! 1. A breadth-first search from all free left lines sorts the right lines into layers.
//! 2. A depth-first search from each goes down one layer a step, using no line twice.
//!
//! That blocks every shortest path, so the shortest grows with each phase. After √V phases all
//! paths are so long that only √V more fit side by side, and so √V more phases finish.
//!
//! Two liberties save most phases and keep the bound. The searches take paths of every length,
//! not only the shortest. And at first a stuck search may *detour* to a slightly higher layer.
//! A detour can make new short paths, so detours end after √V phases and the count starts there.

use super::Matching;
use crate::fast::graph::{Graph, Layers, LineId};

/// A detour may lose two layers in this many phases, then one. Later the paths are long, and
/// wider detours would wander and use up lines that other searches need.
const WIDE_PHASES: usize = 10;

/// Grows `matching` into a maximum one, in O(E√V) time and O(V) memory, without recursion.
pub fn maximise(graph: &impl Graph, matching: &mut Matching) {
    let [lefts, rights] = graph.lines();
    run_phases(graph, matching, (lefts + rights).isqrt());
}

/// Returns the number of phases.
pub(super) fn run_phases(
    graph: &impl Graph,
    matching: &mut Matching,
    detour_phases: usize,
) -> usize {
    let has_edge = |&left: &LineId| graph.neighbours(left).next().is_some();
    let mut roots: Vec<LineId> = matching.free_lefts().filter(has_edge).collect();
    let mut layers = graph.layers();
    let mut path = Vec::new();
    let mut phases = 0;
    loop {
        let mut ends = build_layers(&mut layers, matching, &roots);
        if ends == 0 {
            return phases;
        }
        let detour = match phases {
            _ if phases >= detour_phases => 0,
            ..WIDE_PHASES => 2,
            _ => 1,
        };
        roots.retain(|&root| {
            let matched = ends > 0 && search(&mut layers, matching, root, detour, &mut path);
            ends -= usize::from(matched);
            !matched
        });
        phases += 1;
    }
}

/// The breadth-first search. Returns how many free right lines it reached.
fn build_layers(layers: &mut impl Layers, matching: &Matching, roots: &[LineId]) -> usize {
    let (mut frontier, mut reached) = (roots.to_vec(), Vec::new());
    let mut ends = 0;
    layers.clear();
    while !frontier.is_empty() {
        reached.clear();
        layers.grow(&frontier, &mut reached);
        frontier.clear();
        frontier.extend(reached.iter().filter_map(|&right| matching.mate(right)));
        ends += reached.len() - frontier.len();
    }
    ends
}

/// A left line on the path, and how far the search for its next step has come.
struct Step {
    left: LineId,
    /// The layer being scanned.
    depth: u32,
    cursor: u32,
    /// The last layer to scan.
    highest: u32,
}

/// The depth-first search. Flips one path from `root`, if it finds one.
///
/// Each right line that it visits leaves its layer: it is either on the path or a dead end.
fn search(
    layers: &mut impl Layers,
    matching: &mut Matching,
    root: LineId,
    detour: u32,
    path: &mut Vec<Step>,
) -> bool {
    let step =
        |left, depth: u32| Step { left, depth, cursor: 0, highest: depth.saturating_sub(detour) };
    path.clear();
    path.push(step(root, 0));
    while let Some(last) = path.last_mut() {
        if let Some(right) = layers.take(last.left, last.depth, &mut last.cursor) {
            let Some(mate) = matching.mate(right) else {
                matching.augment(right, path.iter().rev().map(|step| step.left));
                return true;
            };
            let next = step(mate, last.depth + 1);
            path.push(next);
        } else if last.depth > last.highest {
            last.depth -= 1;
            last.cursor = 0;
        } else {
            path.pop();
        }
    }
    false
}
