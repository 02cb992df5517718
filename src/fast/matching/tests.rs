//! What no answer shows: the starts, the detours, and Hopcroft-Karp from a bad start.

use super::hopcroft_karp::{longest_detour, maximise};
use super::{Matching, start};
use crate::board::{Board, Cell, Colour, Piece, Square};
use crate::fast::graph::{Dense, Graph, LineId, Sparse, Tracks};

/// Gives each left line its first free neighbour.
fn greedy(graph: &impl Graph) -> Matching {
    let mut matching = Matching::empty(graph);
    for left in 0..graph.lines().left as LineId {
        if let Some(right) = graph.neighbours(left).find(|&right| matching.mate(right).is_none()) {
            matching.augment(right, [left]);
        }
    }
    matching
}

#[test]
fn a_path_through_200_000_lines_needs_no_stack() {
    // Greedy takes the wrong half of this staircase, and the one path runs through all of it.
    const STEPS: LineId = 100_000;
    let rows = (0..STEPS).map(|row| if row + 1 < STEPS { vec![row + 1, row] } else { vec![row] });
    let graph = Sparse::from_rows(rows);
    let mut matching = greedy(&graph);
    assert_eq!(matching.pairs().count(), 99_999);
    let search = || maximise(&graph, &mut matching);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let phases =
        std::thread::scope(|scope| small_stack.spawn_scoped(scope, search).unwrap().join());
    assert_eq!((phases.unwrap(), matching.pairs().count()), (1, 100_000));
}

const SIDE: usize = 900;

/// A triangle has one perfect matching, of which greedy finds half.
fn triangle() -> Dense {
    let cell = |Square { row, column }| if row + column < SIDE { Cell::Open } else { Cell::Hole };
    let board = Board::from_fn(SIDE, SIDE, cell).unwrap();
    Dense::new(Tracks::new(board.size(), Piece::Rook, Colour::Both), board.open())
}

#[test]
fn the_phases_keep_to_their_bound() {
    let graph = triangle();
    let mut matching = greedy(&graph);
    assert_eq!(matching.pairs().count(), SIDE / 2);
    let phases = maximise(&graph, &mut matching);
    assert_eq!(matching.pairs().count(), SIDE);
    assert!(phases <= 3 * (2 * SIDE).isqrt(), "{phases} phases");
}

#[test]
fn detours_end_after_root_v_phases() {
    for (lines, root) in [(16, 4), (10_000, 100)] {
        assert!((0..root).all(|phase| longest_detour(phase, lines) > 0));
        assert!((root..10 * root).all(|phase| longest_detour(phase, lines) == 0));
    }
}

#[test]
fn the_start_among_holes_leaves_no_phase_on_a_triangle() {
    assert_eq!(start::shortest_first(&triangle()).pairs().count(), SIDE);
}
