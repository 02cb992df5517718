//! Runs the plain engine, and keeps what a lesson tells of it.

use petgraph::graph::{Edge, NodeIndex};

use crate::board::{Board, ByHalf, Direction, Half, Line, Piece, Square, counted};
use crate::solver::plain::graph::{LineGraph, Node, line_graph};
use crate::solver::plain::hopcroft_karp::{Matching, Path, levels, phase};
use crate::solver::plain::konig;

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

/// What a lesson calls one line, and several.
#[derive(Clone, Copy)]
pub struct LineWord {
    pub one: &'static str,
    pub several: &'static str,
    /// "5 rows and columns" would be read as five of each, so these are counted apart.
    pub is_row_or_column: bool,
}

impl<'a> Lesson<'a> {
    /// `own` is a legal placement in reading order.
    pub fn new(board: &'a Board, piece: Piece, own: Option<&[Square]>) -> Self {
        let graph = line_graph(board, piece);
        let start = Matching::of(&graph, own.unwrap_or_default());
        let mut matching = start.clone();
        let mut phases = Vec::new();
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
        let levels = levels(&graph, &matching);
        let cover = konig::cover(&graph, &matching);
        // The search goes one level down by an empty cell, and back to the left by a piece.
        let is_followed = |edge: &&Edge<Square>| match (
            levels[edge.source().index()],
            levels[edge.target().index()],
        ) {
            (Some(left), Some(right)) => {
                right == left + 1 || matching.mate(edge.source()) == Some(edge.target())
            }
            _ => false,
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
        let track = self.track_name(node);
        if self.is_cut(node) { format!("{track} {}", self.graph[node].line) } else { track }
    }

    fn track_name(&self, node: NodeIndex) -> String {
        let prefix = match self.piece.direction(self.graph[node].half) {
            Direction::AntiDiagonal => "r+c=",
            Direction::MainDiagonal => "r-c=",
            Direction::Row => "row ",
            Direction::Column => "column ",
        };
        format!("{prefix}{}", track_number(self.piece, self.graph[node]))
    }

    /// Whether a line is only a part of its track.
    pub fn is_cut(&self, node: NodeIndex) -> bool {
        let Node { half, line } = self.graph[node];
        line != self.piece.direction(half).edge_to_edge(line.from, self.board.size())
    }

    /// The first line that a wall cuts.
    pub fn first_cut(&self) -> Option<NodeIndex> {
        let mut nodes = Half::BOTH.into_iter().flat_map(|half| &self.nodes[half]);
        nodes.find(|&&node| self.is_cut(node)).copied()
    }

    /// Says what the name of a line that is cut means.
    pub fn about_name(&self, node: NodeIndex) -> String {
        let Line { from, to, .. } = self.graph[node].line;
        let cells = if from == to {
            format!("that is only the cell {from}")
        } else {
            format!("from the cell {from} to {to}")
        };
        format!("{} is the part of {} {cells}.", self.name(node), self.track_name(node))
    }

    /// What the lines of a half are called in a sentence.
    pub fn lines_of(&self, half: Half) -> String {
        let tracks = self.half_name(half);
        if self.board.has_walls() { format!("parts of {tracks}") } else { tracks.to_owned() }
    }

    /// What the tracks of a half are called.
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

    /// The page's word for a line. Beside a drawn graph, "line" would mean an edge.
    pub fn line_word(&self) -> LineWord {
        if self.board.has_walls() {
            LineWord { one: "part", several: "parts", is_row_or_column: false }
        } else {
            self.track_word()
        }
    }

    /// The word for a line from one edge of the board to another.
    pub fn track_word(&self) -> LineWord {
        match self.piece {
            Piece::Bishop => {
                LineWord { one: "diagonal", several: "diagonals", is_row_or_column: false }
            }
            Piece::Rook => LineWord {
                one: "row or column",
                several: "rows and columns",
                is_row_or_column: true,
            },
        }
    }

    /// The two lines that an open cell lies on.
    pub fn lines_of_cell(&self) -> String {
        let word = self.line_word();
        if word.is_row_or_column {
            "a row and a column".to_owned()
        } else {
            format!("two {}", word.several)
        }
    }

    /// "3 rows and 2 columns", or "5 rows".
    fn rows_and_columns_of_cover(&self) -> String {
        let rows = self.cover.iter().filter(|&&node| self.graph[node].half == Half::Left).count();
        match [rows, self.cover.len() - rows] {
            [rows, 0] => counted(rows, "row"),
            [0, columns] => counted(columns, "column"),
            [rows, columns] => {
                format!("{} and {},", counted(rows, "row"), counted(columns, "column"))
            }
        }
    }

    /// Why the pieces at the end are the most that fit.
    pub fn conclusion(&self, word: LineWord) -> Vec<String> {
        let count = self.placement.len();
        let more = count + 1;
        let pieces = counted(count, self.piece);
        let line = word.one;
        let lines = if count == 1 { word.one } else { word.several };
        if count == 0 {
            return vec![format!("No cell is open, so the answer is {pieces}.")];
        }
        let size = if word.is_row_or_column {
            self.rows_and_columns_of_cover()
        } else {
            format!("{count} {lines}")
        };
        let mut sentences = vec![
            format!("The cover has {size} and holds every open cell."),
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
