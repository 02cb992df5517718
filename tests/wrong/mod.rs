//! Plausible methods that are wrong. `search.rs` looks for boards that beat them, and
//! `src/cases/tests.rs` holds `judge` and `stress` to those.
//!
//! Each works on one colour at a time, which is harder to beat than on the whole board.

pub mod graph;
mod greedy;
pub mod partial;
pub mod random;

use graph::{Graph, ORDERS, Position};
use greedy::{
    COSTS, counted_once, first_fit, forced_first, looking_ahead, recounted, sparsest_line,
};
use partial::{beam, by_parts, few_rounds, giving_up, improved, random_walk};
use random::Random;

/// One run's answer. It gets the right one too, but only to stop early once it has reached it.
type Run = dyn Fn(&Graph, usize, &mut Random) -> usize + Sync;

pub struct Method {
    /// Its kind, a colon, and its variant.
    pub name: String,
    /// It answers with the best of this many runs. Only those that use chance have several.
    pub runs: usize,
    pub run: Box<Run>,
}

impl Method {
    pub fn is_beaten(&self, graph: &Graph, right: usize, random: &mut Random) -> bool {
        (0..self.runs).all(|_| (self.run)(graph, right, random) != right)
    }
}

struct Methods(Vec<Method>);

impl Methods {
    fn add(&mut self, name: String, answer: impl Fn(&Graph) -> usize + Sync + 'static) {
        self.0.push(Method { name, runs: 1, run: Box::new(move |graph, _, _| answer(graph)) });
    }

    fn add_best_of(
        &mut self,
        runs: usize,
        name: &str,
        run: impl Fn(&Graph, &mut Random) -> usize + Sync + 'static,
    ) {
        let run = Box::new(move |graph: &Graph, _, random: &mut Random| run(graph, random));
        self.0.push(Method { name: format!("{name}, best of {runs}"), runs, run });
    }
}

pub fn methods() -> Vec<Method> {
    let mut methods = Methods(Vec::new());
    greedy_once(&mut methods);
    greedy_repeated(&mut methods);
    partial_searches(&mut methods);
    formulas(&mut methods);
    fewest_cells_first(&mut methods);
    methods.0
}

/// The left lines, the right lines or all, forwards or backwards.
fn lines(graph: &Graph, variant: usize) -> Vec<usize> {
    let lefts = graph.lefts;
    let all = graph.lines.len();
    let mut lines = Vec::from_iter([0..lefts, lefts..all, 0..all][variant / 2].clone());
    if variant % 2 == 1 {
        lines.reverse();
    }
    lines
}

fn greedy_once(methods: &mut Methods) {
    for order in 0..ORDERS {
        methods.add(format!("first fit: order {order}"), move |graph| {
            first_fit(Position::empty(graph), &graph.orders[order]).count
        });
    }
    for order in [0, 3, 4, 8] {
        for (name, cost) in COSTS {
            methods.add(format!("counted once: {name}, order {order}"), move |graph| {
                counted_once(graph, &graph.orders[order], cost).count
            });
            methods.add(format!("recounted: {name}, order {order}"), move |graph| {
                recounted(Position::empty(graph), &graph.orders[order], cost).count
            });
        }
        for (name, cost) in [("first", (|_, _| 0) as greedy::Cost), COSTS[0], COSTS[1]] {
            methods.add(format!("forced first: {name}, order {order}"), move |graph| {
                forced_first(graph, &graph.orders[order], cost).count
            });
        }
        methods.add(format!("looking ahead: order {order}"), move |graph| {
            looking_ahead(graph, &graph.orders[order]).count
        });
    }
    for variant in 0..6 {
        for (name, takes_last) in [("first", false), ("last", true)] {
            methods.add(format!("sparsest line: lines {variant}, {name} cell"), move |graph| {
                sparsest_line(graph, &lines(graph, variant), takes_last).count
            });
        }
    }
}

fn greedy_repeated(methods: &mut Methods) {
    methods.add("every corner: first fit".into(), |graph| {
        best(graph.orders.iter().map(|order| first_fit(Position::empty(graph), order)))
    });
    for (name, cost) in COSTS {
        methods.add(format!("every corner: {name}, once"), move |graph| {
            best(graph.orders.iter().map(|order| counted_once(graph, order, cost)))
        });
        methods.add(format!("every corner: {name}, recounted"), move |graph| {
            best(graph.orders.iter().map(|order| recounted(Position::empty(graph), order, cost)))
        });
        methods.add_best_of(100, &format!("random ties: {name}"), move |graph, random| {
            recounted(Position::empty(graph), &random.order(graph.cells.len()), cost).count
        });
    }
    methods.add_best_of(100, "random ties: sparsest line", |graph, random| {
        sparsest_line(graph, &random.order(graph.lines.len()), random.below(2) == 0).count
    });
    methods.add_best_of(10, "random ties: forced first", |graph, random| {
        forced_first(graph, &random.order(graph.cells.len()), |_, _| 0).count
    });
    for runs in [100, 2000] {
        methods.add_best_of(runs, "random orders: cells", |graph, random| {
            first_fit(Position::empty(graph), &random.order(graph.cells.len())).count
        });
        methods.add_best_of(runs, "random orders: lines", |graph, random| {
            let lines = random.order(graph.lefts).into_iter().flat_map(|line| &graph.lines[line]);
            first_fit(Position::empty(graph), &Vec::from_iter(lines.copied())).count
        });
    }
    for (name, cost) in [("first", (|_, _| 0) as greedy::Cost), COSTS[0]] {
        methods.add(format!("every first piece: {name}"), move |graph| {
            let empty = Position::empty(graph);
            best(empty.safe_cells().map(|cell| recounted(empty.with(cell), &graph.orders[0], cost)))
        });
    }
}

fn best<'a>(positions: impl Iterator<Item = Position<'a>>) -> usize {
    positions.map(|position| position.count).max().unwrap_or(0)
}

fn partial_searches(methods: &mut Methods) {
    for order in [0, 3, 8] {
        for moved in 1..=4 {
            methods.add(format!("few moves: {moved}, first fit, order {order}"), move |graph| {
                improved(first_fit(Position::empty(graph), &graph.orders[order]), moved)
            });
        }
        for (moved, (name, cost)) in
            [1, 2, 3].into_iter().flat_map(|it| [(it, COSTS[0]), (it, COSTS[1])])
        {
            methods.add(format!("few moves: {moved}, {name}, order {order}"), move |graph| {
                improved(recounted(Position::empty(graph), &graph.orders[order], cost), moved)
            });
        }
        for rounds in [1, 2] {
            methods.add(format!("few rounds: {rounds}, order {order}"), move |graph| {
                few_rounds(first_fit(Position::empty(graph), &graph.orders[order]), rounds)
            });
        }
        for steps in [1000, 20_000] {
            methods.0.push(Method {
                name: format!("giving up: {steps} steps, order {order}"),
                runs: 1,
                run: Box::new(move |graph, right, _| {
                    giving_up(graph, &graph.orders[order], steps, right)
                }),
            });
        }
    }
    for (variant, width) in (0..4).flat_map(|variant| [(variant, 4), (variant, 30)]) {
        methods.add(format!("beam: {width} wide, lines {variant}"), move |graph| {
            beam(graph, &lines(graph, variant), width)
        });
    }
    for steps in [100, 400] {
        methods.add_best_of(3, &format!("random walk: {steps} steps"), move |graph, random| {
            random_walk(graph, steps, random)
        });
    }
}

/// The best of the greedy methods, with many tries or with mending. Small boards cannot beat them all.
fn fewest_cells_first(methods: &mut Methods) {
    methods.add_best_of(200, "many tries: sparsest line", |graph, random| {
        sparsest_line(graph, &random.order(graph.lines.len()), random.below(2) == 0).count
    });
    methods.add_best_of(200, "many tries: sparsest left line", |graph, random| {
        sparsest_line(graph, &random.order(graph.lefts), random.below(2) == 0).count
    });
    for moved in [3, 5] {
        for variant in [0, 2, 4, 5] {
            methods.add(format!("mended: {moved} moves, lines {variant}"), move |graph| {
                improved(sparsest_line(graph, &lines(graph, variant), false), moved)
            });
        }
        methods.add_best_of(
            20,
            &format!("mended: {moved} moves, random ties"),
            move |graph, random| {
                improved(sparsest_line(graph, &random.order(graph.lines.len()), false), moved)
            },
        );
    }
}

fn formulas(methods: &mut Methods) {
    fn forced(graph: &Graph) -> Position<'_> {
        let mut position = Position::empty(graph);
        position.make_forced_moves();
        position
    }
    methods.add("formula: each colour".into(), |graph| Position::empty(graph).bound());
    methods.add("formula: each part".into(), |graph| by_parts(&Position::empty(graph)));
    methods.add("forced formula: each colour".into(), |graph| {
        let position = forced(graph);
        position.count + position.bound()
    });
    methods.add("forced formula: each part".into(), |graph| by_parts(&forced(graph)));
}
