//! Hopcroft-Karp from bad starts, which the public API never gives it.

use super::{Matching, hopcroft_karp::run_phases};
use crate::board::{Board, Cell, Piece, Square};
use crate::fast::graph::{Dense, Graph, LineId, Sparse, Tracks};

/// Gives each left line its first free neighbour.
fn greedy(graph: &impl Graph) -> Matching {
    let mut matching = Matching::empty(graph);
    for left in 0..graph.lines()[0] as LineId {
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
    let search = || run_phases(&graph, &mut matching, 0);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let phases =
        std::thread::scope(|scope| small_stack.spawn_scoped(scope, search).unwrap().join());
    assert_eq!((phases.unwrap(), matching.pairs().count()), (1, 100_000));
}

#[test]
fn the_phases_keep_to_their_bound_with_or_without_detours() {
    // A triangle has one perfect matching, of which greedy finds half.
    const SIDE: usize = 900;
    let cell = |Square { row, column }| if row + column < SIDE { Cell::Open } else { Cell::Hole };
    let board = Board::from_fn(SIDE, SIDE, cell).unwrap();
    let graph = Dense::new(Tracks::new(&board, Piece::Rook, 0), board.open());
    for detour_phases in [0, 2, usize::MAX] {
        let mut matching = greedy(&graph);
        assert_eq!(matching.pairs().count(), SIDE / 2);
        let phases = run_phases(&graph, &mut matching, detour_phases);
        assert_eq!(matching.pairs().count(), SIDE);
        assert!(phases <= 3 * (2 * SIDE).isqrt(), "{phases} phases");
    }
}
