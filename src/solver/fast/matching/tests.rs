//! What no answer shows: the starts, the detours, and Hopcroft-Karp from a bad start.

use std::cell::RefCell;

use super::hopcroft_karp::{self, run_phases};
use super::{Pairs, few_lines, karp_sipser, push_relabel, shortest_first};
use crate::board::{Board, ByHalf, Cell, Colour, Piece, Square};
use crate::solver::fast::border;
use crate::solver::fast::colour::{Holes, walled_graph};
use crate::solver::fast::graph::{Graph, Layers, LineNumber, Lists, Matrix, NO_LINE, Walled};
use crate::solver::fast::turn::Tracks;
use crate::{Recipe, Rules};

/// Runs all the phases, and returns their number.
fn maximise(graph: &impl Graph, matching: &mut Pairs) -> usize {
    run_phases(graph, matching, usize::MAX)
}

fn matrix(board: &Board) -> Matrix {
    rook_tracks(board).turn(board.open())
}

fn walled(board: &Board) -> Walled {
    walled_graph(board, Holes::among_walls(board).as_ref(), rook_tracks(board), false)
}

/// Gives each left line its first free neighbour.
fn greedy(graph: &Matrix) -> Pairs {
    let mut matching = Pairs::empty(graph);
    for left in graph.lefts() {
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
    let graph = matrix(&board);
    let mut matching = greedy(&graph);
    assert_eq!(matching.count(), STEPS - 1);
    let search = || maximise(&graph, &mut matching);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    let phases =
        std::thread::scope(|scope| small_stack.spawn_scoped(scope, search).unwrap().join());
    assert_eq!((phases.unwrap(), matching.count()), (1, STEPS));
}

#[test]
fn a_path_may_be_deeper_than_16_bits_can_count() {
    // Left line `l` crosses the right lines `l - 1` and `l`, and starts out on the wrong one.
    const STEPS: usize = 70_000;
    let lines = ByHalf { left: STEPS, right: STEPS };
    let graph = Lists::new(lines, |left, edges| edges.extend(left.max(1) - 1..=left));
    let mates = (1..STEPS as LineNumber).chain([NO_LINE]).collect();
    let mut matching: Pairs = Pairs { mates, free: vec![0] };
    // A depth that wraps fails here. In the phase below, it would fill the memory.
    let mut reached = 0;
    hopcroft_karp::search_layers(&mut graph.layers(), &matching, |layer| reached += layer.len());
    assert_eq!(reached, STEPS);
    run_phases(&graph, &mut matching, 1);
    assert_eq!(matching.count(), STEPS);
}

const SIDE: usize = 900;

/// A triangle has one perfect matching, of which greedy finds half.
fn triangle() -> Matrix {
    let cell = |Square { row, column }| if row + column < SIDE { Cell::Open } else { Cell::Hole };
    let board = Board::from_fn(SIDE, SIDE, cell).unwrap();
    matrix(&board)
}

#[test]
fn the_phases_keep_to_their_bound() {
    let graph = triangle();
    let mut matching = greedy(&graph);
    assert_eq!(matching.count(), SIDE / 2);
    let phases = maximise(&graph, &mut matching);
    assert_eq!(matching.count(), SIDE);
    assert!(phases <= 3 * (2 * SIDE).isqrt(), "{phases} phases");
}

/// A graph that claims to have four lines, so that √V phases pass early.
struct Spy {
    graph: Matrix,
    /// For each phase, whether it made a detour.
    has_detours: RefCell<Vec<bool>>,
}

struct SpiedLayers<'a, L> {
    layers: L,
    spy: &'a Spy,
    last_left: LineNumber,
    last_depth: u32,
}

impl Graph for Spy {
    fn line_counts(&self) -> ByHalf<usize> {
        ByHalf { left: 2, right: 2 }
    }

    fn neighbours(&self, left: LineNumber) -> impl Iterator<Item = LineNumber> {
        self.graph.neighbours(left)
    }

    fn is_mostly_holes(&self) -> bool {
        false
    }

    fn layers(&self) -> impl Layers {
        SpiedLayers { layers: self.graph.layers(), spy: self, last_left: NO_LINE, last_depth: 0 }
    }
}

impl<L: Layers> Layers for SpiedLayers<'_, L> {
    fn clear(&mut self) {
        self.spy.has_detours.borrow_mut().push(false);
        self.last_left = NO_LINE;
        self.layers.clear();
    }

    fn grow(&mut self, frontier: &[LineNumber], reached: &mut Vec<LineNumber>) {
        self.layers.grow(frontier, reached);
    }

    fn take(&mut self, left: LineNumber, depth: u32, cursor: &mut u32) -> Option<LineNumber> {
        let is_detour = left == self.last_left && depth + 1 == self.last_depth;
        *self.spy.has_detours.borrow_mut().last_mut().unwrap() |= is_detour;
        self.last_left = left;
        self.last_depth = depth;
        self.layers.take(left, depth, cursor)
    }
}

#[test]
fn detours_end_after_root_v_phases() {
    let board = generated("random", 900, Some(0.003), Cell::Hole);
    let spy = Spy { graph: matrix(&board), has_detours: RefCell::default() };
    let phases = maximise(&spy, &mut greedy(&spy.graph));
    let has_detours = spy.has_detours.into_inner();
    assert!(phases > 2 && has_detours[..2] == [true, true], "{has_detours:?}");
    assert!(!has_detours[2..].contains(&true), "{has_detours:?}");
}

#[test]
fn the_start_among_holes_leaves_no_phase_on_a_triangle() {
    assert_eq!(shortest_first::initial_matching(&triangle()).count(), SIDE);
}

fn generated(family: &str, side: usize, density: Option<f64>, closed: Cell) -> Board {
    let rules = Rules::default().with_piece(Piece::Rook).with_symbols(&[(closed, "0")]).unwrap();
    Recipe::new(&rules, family, [side, side], density, 1).unwrap().board().unwrap()
}

fn rook_tracks(board: &Board) -> Tracks {
    Tracks::new(board.size(), Piece::Rook, Colour::Both)
}

#[test]
fn the_border_solves_random_holes_and_gives_up_on_a_planted_board() {
    let generated = |family, density| {
        let recipe = Recipe::new(&Rules::default(), family, [1500; 2], Some(density), 1);
        recipe.unwrap().board().unwrap()
    };
    for density in [0.001, 0.03, 0.5, 1.0] {
        assert!(border::solve(&generated("random", density), false).is_some(), "{density}");
    }
    // The first is noticed before the sweep, and the second after one round.
    for density in [1.0, 0.05] {
        assert!(border::solve(&generated("unique", density), false).is_none(), "{density}");
    }
}

#[test]
fn forced_moves_alone_solve_a_board_with_one_optimum() {
    for density in [0.02, 0.5, 1.0] {
        let board = generated("unique", 300, Some(density), Cell::Hole);
        let graph = matrix(&board);
        let mut matching = Pairs::empty(&graph);
        karp_sipser::make_moves(&graph, &mut matching, &mut graph.crossed());
        assert_eq!(matching.count(), 300);
    }
}

#[test]
fn a_thin_graph_is_finished_as_lists() {
    let board = generated("random", 5000, Some(0.0006), Cell::Hole);
    let graph = matrix(&board);
    let mut direct = greedy(&graph);
    assert!(graph.is_mostly_holes());
    let phases = maximise(&graph, &mut direct);
    assert!(phases > 4, "{phases}");
    let as_lists = hopcroft_karp::finish(&graph, greedy(&graph));
    assert_eq!(as_lists.count(), direct.count());
}

#[test]
fn push_relabel_leaves_no_phase_and_hopcroft_karp_finishes_for_it() {
    for (side, density) in [(200, 0.5), (201, 0.9), (300, 0.9), (301, 0.97)] {
        let board = generated("random", side, Some(density), Cell::Wall);
        let graph = walled(&board);
        let [mut alone, mut shared] =
            [false, true].map(|it| push_relabel::initial_matching(&graph, it));
        assert_eq!([maximise(&graph, &mut alone), maximise(&graph, &mut shared)], [0, 0]);
        for _ in 0..5 {
            assert!(shared.pairs().eq(push_relabel::initial_matching(&graph, true).pairs()));
        }

        let mut hurried = push_relabel::initial_matching_within(&graph, false, 1);
        assert!(side < 300 || hurried.count() < alone.count());
        maximise(&graph, &mut hurried);
        assert_eq!(hurried.count(), alone.count());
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
    let graph = walled(&board);
    assert!(
        few_lines::suits(&graph)
            && !few_lines::suits(&walled(&generated("random", 200, Some(0.9), Cell::Wall)))
    );
    let mut matching = few_lines::solve(&graph);
    assert_eq!(maximise(&graph, &mut matching), 0);
    assert_eq!(matching.count(), crate::solver::solve_plain(&board, Piece::Rook).count());
}

#[test]
fn the_example_of_the_architecture_page_is_true() {
    let board: Board = include_str!("../../../../data/lesson.txt").parse().unwrap();
    let turned = |colour| Tracks::new(board.size(), Piece::Bishop, colour).turn(board.open());
    let rows = |graph: &Matrix| -> Vec<Vec<_>> {
        graph.lefts().map(|left| graph.neighbours(left).collect()).collect()
    };

    let dark = turned(Colour::Dark);
    assert_eq!(rows(&dark), [vec![], vec![1, 3], vec![1]]);
    let mut matching = Pairs::empty(&dark);
    karp_sipser::make_moves(&dark, &mut matching, &mut dark.crossed());
    assert_eq!(matching.mates, [NO_LINE, 2, NO_LINE, 1]);

    let light = turned(Colour::Light);
    assert_eq!(rows(&light), [vec![], vec![2], vec![2], vec![]]);
    let start = shortest_first::initial_matching(&light);
    assert_eq!(start.mates, [NO_LINE, NO_LINE, 1, NO_LINE]);
    assert_eq!(start.free, [2]);
}
