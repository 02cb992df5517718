//! Forced moves: a left line with only one free neighbour may as well take it. That can force
//! another, and so on. Some boards are solved by this alone.
//!
//! Counting each line's free neighbours would touch every edge. Instead a line *watches* two of
//! them, and looks for a new one only when one of the two is taken.

use super::Matching;
use crate::fast::graph::{Dense, Graph, LineId, LineSet};

/// Makes forced moves until none is left. `free` holds the free right lines.
pub fn make_moves(graph: &Dense, matching: &mut Matching, free: &mut LineSet) {
    let lefts = (0..graph.lines().left as LineId).map(|left| (graph.degree(left), left));
    let mut by_degree: Vec<_> = lefts.filter(|&(degree, _)| degree > 0).collect();
    by_degree.sort_unstable();
    let mut by_degree = by_degree.into_iter().peekable();
    // A line with d cells cannot be forced before d - 1 moves, so it starts to watch only then.
    let mut next_to_start =
        |moves: u32| Some(by_degree.next_if(|&(degree, _)| degree <= moves + 1)?.1);

    let mut watchers: Vec<Vec<LineId>> = vec![Vec::new(); graph.lines().right];
    let mut watches = vec![Watch::default(); graph.lines().left];
    let (mut due, mut moves) = (Vec::new(), 0);
    while let Some(left) = due.pop().or_else(|| next_to_start(moves)) {
        let watch = &mut watches[left as usize];
        watch.lines = watch.lines.map(|line| line.filter(|&right| free.contains(right)));
        for place in watch.lines.iter_mut().filter(|place| place.is_none()) {
            *place = graph.row(left).first_shared(free, watch.unseen_from);
            watch.unseen_from = place.map_or(LineId::MAX, |right| right + 1);
            if let Some(right) = *place {
                watchers[right as usize].push(left);
            }
        }
        if let [Some(right), None] | [None, Some(right)] = watch.lines {
            matching.mates[right as usize] = left;
            free.remove_line(right);
            moves += 1;
            due.append(&mut watchers[right as usize]);
        }
    }
}

#[derive(Clone, Default)]
struct Watch {
    lines: [Option<LineId>; 2],
    /// The neighbours before this one are watched or taken.
    unseen_from: LineId,
}
