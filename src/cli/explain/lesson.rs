//! Runs the plain engine, and keeps what a lesson tells of it.

use petgraph::graph::{Edge, NodeIndex};

use crate::board::{Board, ByHalf, Direction, Half, Piece, Square, counted};
use crate::plain::graph::{LineGraph, Node, line_graph};
use crate::plain::hopcroft_karp::{Matching, Path, levels, phase};
use crate::plain::konig;

pub struct Lesson<'a> {
    pub board: &'a Board,
    pub piece: Piece,
    pub graph: LineGraph,
    /// The nodes of each half, in the order of their names.
    pub nodes: ByHalf<Vec<NodeIndex>>,
    /// The pieces before the first phase.
    pub start: Matching,
    /// Their number, if the student has given them.
    own_pieces: Option<usize>,
    /// The paths of each phase.
    pub phases: Vec<Vec<Path>>,
    /// The pieces at the end.
    pub placement: Vec<Square>,
    /// The left lines that the last search starts from, and all that it reaches.
    pub free_lefts: Vec<NodeIndex>,
    pub reached: Vec<NodeIndex>,
    /// The cells that it goes through.
    pub followed: Vec<Square>,
    pub cover: Vec<NodeIndex>,
}

impl<'a> Lesson<'a> {
    /// `own` is a legal placement in reading order.
    pub fn new(board: &'a Board, piece: Piece, own: Option<&[Square]>) -> Self {
        let graph = line_graph(board, piece);
        let start = Matching::of(&graph, own.unwrap_or_default());
        let (mut matching, mut phases) = (start.clone(), Vec::new());
        loop {
            let paths = phase(&graph, &mut matching);
            if paths.is_empty() {
                break;
            }
            phases.push(paths);
        }

        let mut nodes: Vec<_> = graph.node_indices().collect();
        nodes.sort_by_key(|&node| {
            (graph[node].half, track_number(piece, graph[node]), graph[node].line)
        });
        let (levels, cover) = (levels(&graph, &matching), konig::cover(&graph, &matching));
        let is_followed = |edge: &&Edge<Square>| {
            let [Some(left), Some(right)] =
                [edge.source(), edge.target()].map(|node| levels[node.index()])
            else {
                return false;
            };
            right == left + 1 || matching.mate(edge.source()) == Some(edge.target())
        };
        let those = |is_wanted: &dyn Fn(NodeIndex) -> bool| {
            nodes.iter().copied().filter(|&node| is_wanted(node)).collect()
        };
        Self {
            board,
            piece,
            nodes: ByHalf::from_fn(|half| those(&|node| graph[node].half == half)),
            placement: matching.placement(&graph),
            free_lefts: those(&|node| levels[node.index()] == Some(0)),
            reached: those(&|node| levels[node.index()].is_some()),
            followed: graph
                .raw_edges()
                .iter()
                .filter(is_followed)
                .map(|edge| edge.weight)
                .collect(),
            own_pieces: own.map(<[Square]>::len),
            cover: those(&|node| cover.contains(&node)),
            graph,
            start,
            phases,
        }
    }

    /// A line's name as a student's code has it, with its ends where walls cut its track.
    pub fn name(&self, node: NodeIndex) -> String {
        let Node { half, line } = self.graph[node];
        let direction = self.piece.direction(half);
        let prefix = match direction {
            Direction::AntiDiagonal => "r+c=",
            Direction::MainDiagonal => "r-c=",
            Direction::Row => "row ",
            Direction::Column => "column ",
        };
        let track = format!("{prefix}{}", track_number(self.piece, self.graph[node]));
        if line == direction.edge_to_edge(line.from, self.board.size()) {
            track
        } else {
            format!("{track} {line}")
        }
    }

    /// What the lines of a half are called.
    pub fn half_name(&self, half: Half) -> &'static str {
        match self.piece.direction(half) {
            Direction::AntiDiagonal => "/ diagonals",
            Direction::MainDiagonal => "\\ diagonals",
            Direction::Row => "rows",
            Direction::Column => "columns",
        }
    }

    /// Says whose the first pieces are, if they are the student's.
    pub fn about_own_pieces(&self) -> Option<String> {
        let pieces = counted(self.own_pieces?, self.piece);
        let is_most = if self.phases.is_empty() { ", which is already the most" } else { "" };
        Some(format!("We start from your {pieces}{is_most}."))
    }

    /// What the page calls one line, and several. There, "line" would mean an edge.
    pub fn line_words(&self) -> [&'static str; 2] {
        match self.piece {
            Piece::Bishop => ["diagonal", "diagonals"],
            Piece::Rook => ["row or column", "rows and columns"],
        }
    }

    /// Why the pieces at the end are the most that fit, with these words for one line and several.
    pub fn conclusion(&self, line: &str, lines: &str) -> Vec<String> {
        let (count, more) = (self.placement.len(), self.placement.len() + 1);
        let (lines, pieces) = (if count == 1 { line } else { lines }, counted(count, self.piece));
        if count == 0 {
            return vec![format!("No cell is open, so the answer is {pieces}.")];
        }
        let mut sentences = vec![
            format!("The cover has {count} {lines} and holds every open cell."),
            format!(
                "A {line} takes one piece at most, so {more} cannot fit: the answer is {pieces}."
            ),
        ];
        if self.own_pieces == Some(count) {
            sentences.push("Your own pieces were already the most.".to_owned());
        }
        sentences
    }
}

/// `r+c`, `r-c`, `r` or `c`, where both count from 1.
fn track_number(piece: Piece, Node { half, line }: Node) -> isize {
    let (row, column) = (line.from.row as isize + 1, line.from.column as isize + 1);
    match piece.direction(half) {
        Direction::AntiDiagonal => row + column,
        Direction::MainDiagonal => row - column,
        Direction::Row => row,
        Direction::Column => column,
    }
}
