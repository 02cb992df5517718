//! The start among walls: push-relabel, with a budget of work.
//!
//! Among walls the last augmenting paths are long, and each phase of Hopcroft-Karp crosses the
//! whole board to find a few of them. Here every free line moves on its own instead.
//!
//! The lines of one half are *takers*, and those of the other are *targets*. A target's *label* is
//! at most the number of pairs between it and a free target. A free taker takes its neighbour with
//! the lowest label, and so frees that one's old mate, which is one step nearer to a free target.
//! Now and then a breadth-first search makes all labels exact.
//!
//! The budget is E√V steps, and Hopcroft-Karp runs afterwards. So the answer and the bound on the
//! time depend on nothing here.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::Matching;
use crate::fast::graph::{Adjacency, Graph, LineId, NONE, Sparse};
use crate::threads;

/// The label of a target from which no free target can be reached. Labels have 16 bits, to fit
/// the cache. The rare path that is longer than that is left to Hopcroft-Karp.
const FAR: u16 = u16::MAX;

/// The result is the same with and without a second thread.
pub fn start(graph: &Sparse, has_second_thread: bool) -> Matching {
    let lines = graph.lines();
    let budget = graph.lefts.edges() as u64 * (lines.left + lines.right).isqrt() as u64;
    start_within(graph, has_second_thread, budget)
}

pub(super) fn start_within(graph: &Sparse, has_second_thread: bool, budget: u64) -> Matching {
    let lines = graph.lines();
    let degrees = graph.lefts.other_degrees(lines.right);
    let transpose = || graph.lefts.transposed(&degrees);
    let (mut matching, rights) = if has_second_thread {
        threads::join(|| greedy(graph, &degrees), || Some(transpose()))
    } else {
        (greedy(graph, &degrees), None)
    };
    if matching.pairs().count() == lines.left.min(lines.right) {
        return matching;
    }
    let rights = rights.unwrap_or_else(transpose);
    drop(degrees);

    // Lines that can never be matched wander for long, so the smaller half does the taking.
    let mut takers = Lines { edges: &graph.lefts, mates: &mut matching.right_of };
    let mut targets = Lines { edges: &rights, mates: &mut matching.left_of };
    if lines.left > lines.right {
        std::mem::swap(&mut takers, &mut targets);
    }
    let labels = targets.mates.iter().map(|_| AtomicU16::new(0)).collect();
    PushRelabel { takers, targets, labels, has_second_thread }.run(budget);
    matching
}

/// Gives each left line its free neighbour with the fewest open cells.
fn greedy(graph: &Sparse, degrees: &[u16]) -> Matching {
    const TAKEN: u16 = u16::MAX;
    let (mut matching, mut degrees) = (Matching::empty(graph), degrees.to_vec());
    for left in 0..graph.lefts.lines() as LineId {
        let (best, _) = two_lowest(graph.lefts.row(left), |right| degrees[right as usize]);
        if best.value() != TAKEN {
            degrees[best.line() as usize] = TAKEN;
            matching.augment(best.line(), [left]);
        }
    }
    matching
}

/// The lines of one half.
struct Lines<'a> {
    edges: &'a Adjacency,
    mates: &'a mut [LineId],
}

struct PushRelabel<'a> {
    takers: Lines<'a>,
    targets: Lines<'a>,
    labels: Vec<AtomicU16>,
    has_second_thread: bool,
}

impl PushRelabel<'_> {
    fn run(&mut self, budget: u64) {
        let mut free: VecDeque<_> = free_lines(self.takers.mates).collect();
        // So many pushes take about as long as one search.
        let pushes_between_searches = self.takers.mates.len() / 4 + 1;
        let mut work = 0;
        while work < budget && !free.is_empty() {
            self.make_labels_exact();
            work += self.takers.edges.edges() as u64;
            let mut pushes = 0;
            while pushes < pushes_between_searches {
                let Some(taker) = free.pop_front() else { return };
                self.takers.edges.prefetch(free.len(), |ahead| free[ahead]);
                work += self.takers.edges.row(taker).len() as u64;
                if let Some(ousted) = self.push(taker) {
                    free.push_back(ousted);
                    pushes += 1;
                }
            }
        }
    }

    /// Matches a free taker, if it can reach a free target. Returns the taker that this frees.
    #[inline]
    fn push(&mut self, taker: LineId) -> Option<LineId> {
        let label = |target| self.labels[target as usize].load(Relaxed);
        let (lowest, second) = two_lowest(self.takers.edges.row(taker), label);
        if lowest.value() == FAR {
            return None;
        }
        let target = lowest.line();
        // The way from this target to a free one now leads through the taker's other neighbours.
        *self.labels[target as usize].get_mut() = second.value().saturating_add(1);
        self.takers.mates[taker as usize] = target;
        let ousted = std::mem::replace(&mut self.targets.mates[target as usize], taker);
        *self.takers.mates.get_mut(ousted as usize)? = NONE;
        Some(ousted)
    }

    fn make_labels_exact(&mut self) {
        for (label, &mate) in self.labels.iter_mut().zip(&*self.targets.mates) {
            *label.get_mut() = if mate == NONE { 0 } else { FAR };
        }
        let mut free: Vec<_> = free_lines(self.targets.mates).collect();
        if self.has_second_thread {
            // Each thread goes on only where it lowers a label, so they meet in between. In
            // whatever order they run, each label ends as the least distance.
            let lower = |label: &AtomicU16, depth| {
                label.fetch_update(Relaxed, Relaxed, |old| (old > depth).then_some(depth)).is_ok()
            };
            let below = free.split_off(free.len() / 2);
            threads::join(|| self.search(free, lower), || self.search(below.clone(), lower));
        } else {
            self.search(free, |label, depth| {
                label.store(depth, Relaxed);
                true
            });
        }
    }

    /// The breadth-first search from some free targets. `set` gives a label its depth, and tells
    /// whether to go on from there.
    fn search(&self, mut layer: Vec<LineId>, set: impl Fn(&AtomicU16, u16) -> bool) {
        let mut is_seen = vec![false; self.takers.mates.len()];
        let mut reached = Vec::new();
        for depth in 1..FAR {
            let mut count = 0;
            for (position, &target) in layer.iter().enumerate() {
                self.targets
                    .edges
                    .prefetch(layer.len() - position, |ahead| layer[position + ahead]);
                let takers = self.targets.edges.row(target);
                if reached.len() < count + takers.len() {
                    reached.resize(2 * (count + takers.len()), 0);
                }
                count += unseen(takers, &mut is_seen, &mut reached[count..]);
            }
            layer.clear();
            for &taker in &reached[..count] {
                let target = self.takers.mates[taker as usize];
                if target != NONE && set(&self.labels[target as usize], depth) {
                    self.targets.edges.prefetch_start(target);
                    layer.push(target);
                }
            }
            if layer.is_empty() {
                break;
            }
        }
    }
}

/// Marks `lines` as seen, and copies those that were not to `out`. Returns their number.
#[inline]
fn unseen(lines: &[LineId], is_seen: &mut [bool], out: &mut [LineId]) -> usize {
    let mut count = 0;
    let mut visit = |lines: &[LineId], is_seen: &mut [bool]| {
        for &line in lines {
            // No branch: whether a line is new cannot be predicted.
            out[count] = line;
            count += usize::from(!is_seen[line as usize]);
            is_seen[line as usize] = true;
        }
    };
    // On a long line nearly all are seen, and only looking is quicker.
    let (groups, rest) = lines.as_chunks::<8>();
    for group in groups {
        if !group.iter().fold(true, |all, &line| all & is_seen[line as usize]) {
            visit(group, is_seen);
        }
    }
    visit(rest, is_seen);
    count
}

fn free_lines(mates: &[LineId]) -> impl Iterator<Item = LineId> {
    (0..).zip(mates).filter(|&(_, &mate)| mate == NONE).map(|(line, _)| line)
}

/// A line with its value in the bits above, so that one comparison orders by value and needs no
/// branch: the line 7 with the value 2 is `0x2_0000_0007`.
#[derive(Clone, Copy)]
struct Ranked(u64);

impl Ranked {
    fn value(self) -> u16 {
        (self.0 >> 32) as u16
    }

    fn line(self) -> LineId {
        self.0 as LineId
    }
}

/// The two lines with the lowest values. Where there is none, the value is `u16::MAX`.
#[inline(always)]
fn two_lowest(lines: &[LineId], value: impl Fn(LineId) -> u16) -> (Ranked, Ranked) {
    let (mut lowest, mut second) = (u64::MAX, u64::MAX);
    for &line in lines {
        let ranked = u64::from(value(line)) << 32 | u64::from(line);
        second = second.min(lowest.max(ranked));
        lowest = lowest.min(ranked);
    }
    (Ranked(lowest), Ranked(second))
}
