//! Makes every label exact, by a breadth-first search that goes backwards from the free right lines.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use super::shared::{FAR, Shared};
use crate::board::Half;
use crate::kernel::vectorised;
use crate::solver::fast::graph::{LineNumber, LineTable, NO_LINE, TwoWay};
use crate::threads;

/// The left lines from which a free right line can be reached.
pub struct Reached {
    /// The lines that each search has seen.
    searches: Vec<LineTable<bool>>,
}

impl Reached {
    pub fn contains(&self, left: LineNumber) -> bool {
        self.searches.iter().any(|is_seen| is_seen.lines()[left as usize])
    }
}

pub fn make_labels_exact(
    graph: &impl TwoWay,
    shared: &mut Shared,
    free_rights: &[LineNumber],
    has_spare_thread: bool,
) -> Reached {
    shared.labels.lines_mut().fill_with(|| AtomicU16::new(FAR));
    for &right in free_rights {
        shared.label(right).store(0, Relaxed);
    }
    // Two searches give the same labels as one. But if they had to take turns on one core, they
    // would label most lines twice.
    let has_two_searches = has_spare_thread && threads::cores() > 1;
    let search = |roots| {
        vectorised(
            #[inline(always)]
            || search(graph, shared, roots, has_two_searches),
        )
    };
    if has_two_searches {
        let (some, others) = free_rights.split_at(free_rights.len() / 2);
        Reached { searches: threads::join(|| search(some), || search(others)).into() }
    } else {
        Reached { searches: vec![search(free_rights)] }
    }
}

/// Labels the right lines, layer by layer from `roots`. Returns which left lines it has seen.
#[inline(always)]
fn search(
    graph: &impl TwoWay,
    shared: &Shared,
    roots: &[LineNumber],
    has_other_search: bool,
) -> LineTable<bool> {
    let mut layer = roots.to_vec();
    // A hole counts as seen, so it is never found.
    let mut is_seen = LineTable::from_fn(graph.line_counts().left, |_| false, true);
    let mut found = vec![0; graph.line_counts().left + 1];
    for depth in 1..FAR {
        let count = find_unseen(graph, &layer, &mut is_seen, &mut found);
        layer.clear();
        layer.extend(found[..count].iter().map(|&left| shared.mate(Half::Left, left)));
        layer.retain(|&right| right != NO_LINE);
        if has_other_search {
            // Each search goes on only where it lowers a label, so they meet in between. In
            // whatever order they run, each label ends as the least distance.
            layer.retain(|&right| {
                let old_label = shared.label(right).fetch_min(depth, Relaxed);
                depth < old_label
            });
        } else {
            for &right in &layer {
                shared.label(right).store(depth, Relaxed);
            }
        }
        if layer.is_empty() {
            break;
        }
    }
    is_seen
}

/// Writes into `found` the left lines that cross a `layer` and are not yet seen. Returns their number.
#[inline(always)]
fn find_unseen(
    graph: &impl TwoWay,
    layer: &[LineNumber],
    is_seen: &mut LineTable<bool>,
    found: &mut [LineNumber],
) -> usize {
    let mut count = 0;
    for (index, &right) in layer.iter().enumerate() {
        graph.prefetch(Half::Right, &layer[index..]);
        for crossing in graph.crossings(Half::Right, right) {
            // A branch here would be hard to foresee. So every line is written, and only a new one stays.
            found[count] = crossing.number();
            count += usize::from(!is_seen[crossing]);
            is_seen[crossing] = true;
        }
    }
    count
}
