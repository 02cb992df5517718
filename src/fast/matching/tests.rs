//! What no answer shows: the starts, the detours, and Hopcroft-Karp from a bad start.

use std::cell::RefCell;

use super::hopcroft_karp::{self, maximise};
use super::{Matching, few_lines, forced, push_relabel, shortest_first};
use crate::board::{Board, ByHalf, Cell, Colour, Piece, Square};
use crate::fast::graph::{Dense, Graph, Layers, LineId, Lists, NONE, Tracks, Turned, Walled};
use crate::{Recipe, Rules};

/// Gives each left line its first free neighbour.
fn greedy(graph: &Dense) -> Matching {
    let mut matching = Matching::empty(graph);
    for left in 0..graph.lines().left as LineId {
        match graph.neighbours(left).find(|&right| matching.mate(right).is_none()) {
            Some(right) => matching.mates[right as usize] = left,
            None => matching.free.push(left),
        }
    }
    matching
}

#[test]
fn a_path_through_10_000_lines_needs_no_stack() {
    // Greedy takes the wrong half of this staircase, and the one path runs through all of it.
    const STEPS: usize = 5000;
    let is_step = |row, column| (STEPS - 2..STEPS).contains(&(row + column));
    let cell = |Square { row, column }| if is_step(row, column) { Cell::Open } else { Cell::Hole };
    let board = Board::from_fn(STEPS, STEPS, cell).unwrap();
    let graph = Dense::new(rook_tracks(&board), board.open());
    let mut matching = greedy(&graph);
    assert_eq!(matching.pairs().count(), STEPS - 1);
    let search = || maximise(&graph, &mut matching);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let phases =
        std::thread::scope(|scope| small_stack.spawn_scoped(scope, search).unwrap().join());
    assert_eq!((phases.unwrap(), matching.pairs().count()), (1, STEPS));
}

#[test]
fn a_path_may_be_deeper_than_16_bits_can_count() {
    // Left line `l` crosses the right lines `l - 1` and `l`, and starts out on the wrong one.
    const STEPS: usize = 70_000;
    let lines = ByHalf { left: STEPS, right: STEPS };
    let graph =
        Lists::new(lines, |left, edges| edges.extend(left.max(1) as LineId - 1..=left as LineId));
    let mates = (1..STEPS as LineId).chain([NONE]).collect();
    let mut matching = Matching { mates, free: vec![0] };
    // A depth that wraps fails here. In the phase below, it would fill the memory.
    let mut reached = 0;
    hopcroft_karp::search_layers(&mut graph.layers(), &matching, |layer| reached += layer.len());
    assert_eq!(reached, STEPS);
    hopcroft_karp::grow(&graph, &mut matching, 1);
    assert_eq!(matching.pairs().count(), STEPS);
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

/// A graph that claims to have few lines, so that √V phases pass early. It notes each detour's phase.
struct Spy<'a>(&'a Dense, &'a RefCell<Vec<bool>>);

struct SpiedLayers<'a, L>(L, &'a RefCell<Vec<bool>>, Option<(LineId, u32)>);

impl Graph for Spy<'_> {
    fn lines(&self) -> ByHalf<usize> {
        ByHalf { left: 2, right: 2 }
    }

    fn layers(&self) -> impl Layers {
        SpiedLayers(self.0.layers(), self.1, None)
    }
}

impl<L: Layers> Layers for SpiedLayers<'_, L> {
    fn clear(&mut self) {
        self.1.borrow_mut().push(false);
        self.2 = None;
        self.0.clear();
    }

    fn grow(&mut self, frontier: &[LineId], reached: &mut Vec<LineId>) {
        self.0.grow(frontier, reached);
    }

    fn take(&mut self, left: LineId, depth: u32, cursor: &mut u32) -> Option<LineId> {
        let is_detour = self.2.replace((left, depth)) == Some((left, depth + 1));
        *self.1.borrow_mut().last_mut().unwrap() |= is_detour;
        self.0.take(left, depth, cursor)
    }
}

#[test]
fn detours_end_after_root_v_phases() {
    let board = generated("random", 900, Some(0.003), Cell::Hole);
    let (graph, has_detours) = (Dense::new(rook_tracks(&board), board.open()), RefCell::default());
    let phases = maximise(&Spy(&graph, &has_detours), &mut greedy(&graph));
    let has_detours = has_detours.into_inner();
    assert!(phases > 2 && has_detours[..2] == [true, true], "{has_detours:?}");
    assert!(!has_detours[2..].contains(&true), "{has_detours:?}");
}

#[test]
fn the_start_among_holes_leaves_no_phase_on_a_triangle() {
    assert_eq!(shortest_first::choose(&triangle()).pairs().count(), SIDE);
}

fn generated(family: &str, side: usize, density: Option<f64>, closed: Cell) -> Board {
    let rules = Rules::default().with_piece(Piece::Rook).with_symbols(&[(closed, "0")]).unwrap();
    Recipe::new(&rules, family, [side, side], density, 1).unwrap().board().unwrap()
}

fn rook_tracks(board: &Board) -> Tracks {
    Tracks::new(board.size(), Piece::Rook, Colour::Both)
}

#[test]
fn the_outer_cells_leave_bishops_few_phases() {
    let board = generated("random", 1500, Some(0.03), Cell::Hole);
    let graph = Dense::new(
        Tracks::new(board.size(), Piece::Bishop, Piece::Bishop.colours()[0]),
        board.open(),
    );
    let phases = [shortest_first::choose, shortest_first::start]
        .map(|start| maximise(&graph, &mut start(&graph)));
    assert!(phases[0] > 5 && phases[1] <= 2, "{phases:?}");
}

#[test]
fn forced_moves_alone_solve_a_board_with_one_optimum() {
    for density in [0.02, 0.5, 1.0] {
        let board = generated("unique", 300, Some(density), Cell::Hole);
        let graph = Dense::new(rook_tracks(&board), board.open());
        let mut matching = Matching::empty(&graph);
        forced::make_moves(&graph, &mut matching, &mut graph.crossed().clone());
        assert_eq!(matching.pairs().count(), 300);
    }
}

#[test]
fn a_thin_graph_is_finished_as_lists() {
    let board = generated("random", 5000, Some(0.0006), Cell::Hole);
    let graph = Dense::new(rook_tracks(&board), board.open());
    let [mut direct, mut as_lists] = [greedy(&graph), greedy(&graph)];
    assert!(graph.is_thin());
    let phases = maximise(&graph, &mut direct);
    assert!(phases > 4, "{phases}");
    hopcroft_karp::finish(&graph, &mut as_lists);
    assert_eq!(as_lists.pairs().count(), direct.pairs().count());
}

#[test]
fn push_relabel_leaves_no_phase_and_hopcroft_karp_finishes_for_it() {
    for (side, density) in [(200, 0.5), (201, 0.9), (300, 0.9), (301, 0.97)] {
        let board = generated("random", side, Some(density), Cell::Wall);
        let graph = Walled::new(&Dense::new(rook_tracks(&board), board.open()), None, false);
        let [mut alone, mut shared] = [false, true].map(|it| push_relabel::start(&graph, it));
        assert_eq!([maximise(&graph, &mut alone), maximise(&graph, &mut shared)], [0, 0]);
        for _ in 0..5 {
            assert!(shared.pairs().eq(push_relabel::start(&graph, true).pairs()));
        }

        let mut hurried = push_relabel::start_within(&graph, false, 1);
        assert!(side < 300 || hurried.pairs().count() < alone.pairs().count());
        maximise(&graph, &mut hurried);
        assert_eq!(hurried.pairs().count(), alone.pairs().count());
    }
}

#[test]
fn a_few_walls_leave_a_shape_to_the_start_for_few_lines() {
    let cell = |Square { row, column }| match (row + column < 200 || row == 199, row * column % 997)
    {
        (_, 1) => Cell::Wall,
        (true, _) => Cell::Open,
        (false, _) => Cell::Hole,
    };
    let board = Board::from_fn(200, 200, cell).unwrap();
    let walled = |board: &Board| {
        let (holes, turned) =
            (crate::fast::Holes::among_walls(board), |it| Dense::new(rook_tracks(board), it));
        match &holes {
            Some(it) => Walled::new(&turned(&it.clear), Some(&turned(&it.holes)), false),
            None => Walled::new(&turned(board.open()), None, false),
        }
    };
    let graph = walled(&board);
    assert!(
        few_lines::suits(&graph)
            && !few_lines::suits(&walled(&generated("random", 200, Some(0.9), Cell::Wall)))
    );
    let mut matching = few_lines::start(&graph);
    assert_eq!(maximise(&graph, &mut matching), 0);
    assert_eq!(matching.pairs().count(), crate::solve::solve_plain(&board, Piece::Rook).count());
}
