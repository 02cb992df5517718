//! Karp-Sipser's degree-one rule: a left line with only one free neighbour may as well take it. That
//! can leave another line with only one, and so on. Some boards are solved by this alone.
//!
//! Counting each line's free neighbours would touch every edge. Instead a line *watches* two of
//! them, and looks for a new one only when one of the two is taken. SAT solvers call these
//! watched literals. The time is O(E) at worst, and usually far less.
//!
//! R. M. Karp and M. Sipser, "Maximum matchings in sparse random graphs", FOCS 1981.

use super::pairs::Pairs;
use crate::solver::fast::graph::{Graph, LineNumber, LineSet, Matrix};

/// The free neighbours that one left line watches.
#[derive(Clone, Default)]
struct Watch {
    rights: [Option<LineNumber>; 2],
    /// The neighbours before this one are watched or taken.
    unseen_from: LineNumber,
}

/// Applies the rule for as long as it can. `free_rights` loses the lines that are taken.
pub fn make_moves(graph: &Matrix, matching: &mut Pairs, free_rights: &mut LineSet) {
    let counts = graph.line_counts();
    let mut by_degree: Vec<_> = graph.lefts().filter(|&left| graph.degree(left) > 0).collect();
    by_degree.sort_by_cached_key(|&left| graph.degree(left));
    let mut not_watching = by_degree.into_iter().peekable();

    let mut watches = vec![Watch::default(); counts.left];
    // For each right line, the left lines that watch it.
    let mut watchers: Vec<Vec<LineNumber>> = vec![Vec::new(); counts.right];
    // The left lines that have lost a line which they watch.
    let mut alerted = Vec::new();
    let mut moves = 0;
    loop {
        // A line with d cells cannot be forced before d - 1 moves, so it starts to watch only then.
        let may_be_forced = |&left: &LineNumber| graph.degree(left) <= moves + 1;
        let Some(left) = alerted.pop().or_else(|| not_watching.next_if(may_be_forced)) else {
            return;
        };
        let watch = &mut watches[left as usize];
        for watched in &mut watch.rights {
            if watched.is_some_and(|right| free_rights.contains(right)) {
                continue;
            }
            *watched = graph.row(left).first_in(free_rights, watch.unseen_from);
            match *watched {
                Some(right) => {
                    watchers[right as usize].push(left);
                    watch.unseen_from = right + 1;
                }
                None => watch.unseen_from = LineNumber::MAX,
            }
        }
        if let [Some(only), None] | [None, Some(only)] = watch.rights {
            matching.mates[only as usize] = left;
            free_rights.remove(only);
            alerted.append(&mut watchers[only as usize]);
            moves += 1;
        }
    }
}
