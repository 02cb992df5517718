//! The steps of the web page. Each has its sentence, and says which nodes and edges get which mark.

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::board::{Square, counted};
use crate::cli::explain::lesson::Lesson;
use crate::cli::marking::moves::Moves;
use crate::plain::hopcroft_karp::Matching;

/// The indices of some nodes or some edges. `None` is left out of the page.
type Marked = Option<Vec<usize>>;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Only the first step of a section has this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<String>,
    /// The word of the glossary that this step brings in. Its definition comes before `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<&'static str>,
    text: String,
    is_board_alone: bool,

    // These are edges.
    piece: Vec<usize>,
    added: Vec<usize>,
    followed: Vec<usize>,
    /// A path, whose edges are added and removed in turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Marked,

    // These are nodes.
    attacked: Vec<usize>,
    free: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Marked,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Marked,
    /// The graph shows no other nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Marked,
    /// The nodes of the path, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    through: Marked,
}

pub fn of(lesson: &Lesson) -> Vec<Step> {
    let mut story = Story { lesson, matching: lesson.start.clone(), steps: Vec::new() };
    let section = Some("The puzzle".to_owned());
    story.steps.push(Step {
        section,
        word: Some("puzzle"),
        is_board_alone: true,
        ..Step::default()
    });
    if lesson.placement.is_empty() {
        story.steps.push(Step {
            text: story.conclusion(),
            is_board_alone: true,
            ..Step::default()
        });
        return story.steps;
    }
    story.tell_graph();
    story.tell_start();
    story.tell_phases();
    story.tell_proof();
    story.steps
}

/// The steps so far, and the pieces that stand after the last of them.
struct Story<'a> {
    lesson: &'a Lesson<'a>,
    matching: Matching,
    steps: Vec<Step>,
}

impl Story<'_> {
    /// Turns one cell into an edge, and then all the cells.
    fn tell_graph(&mut self) {
        let lesson = self.lesson;
        let graph = &lesson.graph;
        // The cell with the most neighbours shows its two lines best.
        let degree = |node| graph.neighbors(node).count();
        let edges = graph.raw_edges().iter();
        let Some(example) = edges.max_by_key(|edge| degree(edge.source()) * degree(edge.target()))
        else {
            return;
        };
        let square = example.weight;
        let ends = [example.source(), example.target()];
        let [left, right] = ends.map(|node| lesson.name(node));
        let marked =
            || Step { piece: self.edges(&[square]), attacked: nodes(&ends), ..Step::default() };

        let text = format!("The {} on {square} attacks along {left} and {right}.", lesson.piece);
        let lines = Step { word: Some("line"), text, is_board_alone: true, ..marked() };
        let text = format!("Here the cell {square} has become one edge.");
        let edge = Step { word: Some("edge"), text, only: Some(nodes(&ends)), ..marked() };
        self.steps.extend([lines, edge, Step { word: Some("graph"), ..Step::default() }]);
    }

    fn tell_start(&mut self) {
        if let Some(text) = self.lesson.about_own_pieces() {
            self.steps.push(Step { text, ..self.with_pieces() });
        }
        let free = match self.lesson.phases.first() {
            Some(paths) => ends_of(&paths[0]),
            None => nodes(&self.lesson.free_lefts),
        };
        self.steps.push(Step { free, ..self.defining("free") });
    }

    fn tell_phases(&mut self) {
        for (number, paths) in (1..).zip(&self.lesson.phases) {
            let first_step = self.steps.len();
            for path in paths {
                self.tell_path(path);
            }
            self.steps[first_step].section = Some(format!("Phase {number}"));
            if number == 1 {
                self.steps[first_step].word = Some("path");
                self.steps.extend([self.defining("matching"), self.defining("phase")]);
            }
        }
        if self.lesson.phases.is_empty() {
            self.steps.extend([self.defining("matching"), self.defining("path")]);
        }
    }

    /// A path of one move is one step. A longer one is first shown, and then made.
    fn tell_path(&mut self, path: &[NodeIndex]) {
        let lesson = self.lesson;
        let moves = Moves::along(&lesson.graph, path);
        let edges = self.edges(&moves.squares);
        let length = counted(edges.len(), "move");
        let first = lesson.name(path[0]);
        let last = lesson.name(path[path.len() - 1]);
        let mut text = format!("A path of {length} leads from {first} to {last}: {moves}.");
        let added = edges.iter().copied().step_by(2).collect();
        if edges.len() > 1 {
            let through = Some(nodes(path));
            self.steps.push(Step {
                text,
                moves: Some(edges),
                free: ends_of(path),
                through,
                ..self.with_pieces()
            });
            text = "We have made those moves.".to_owned();
        }
        self.matching.flip(path);
        text += &format!(" That makes {}.", counted(self.matching.count(), lesson.piece));
        self.steps.push(Step { text, added, ..self.with_pieces() });
    }

    fn tell_proof(&mut self) {
        let lesson = self.lesson;
        let reached = Some(nodes(&lesson.reached));
        let cover = Some(nodes(&lesson.cover));
        self.steps.push(Step {
            section: Some("Last search".to_owned()),
            free: nodes(&lesson.free_lefts),
            reached: reached.clone(),
            followed: self.edges(&lesson.followed),
            ..self.defining(if lesson.free_lefts.is_empty() { "no-search" } else { "search" })
        });
        let section = Some("Cover".to_owned());
        self.steps.push(Step { section, reached, cover: cover.clone(), ..self.defining("cover") });
        self.steps.push(Step { text: self.conclusion(), cover, ..self.with_pieces() });
    }

    fn conclusion(&self) -> String {
        self.lesson.conclusion(self.lesson.line_word()).join(" ")
    }

    /// A step that shows the pieces as they stand now.
    fn with_pieces(&self) -> Step {
        Step { piece: self.edges(&self.matching.placement(&self.lesson.graph)), ..Step::default() }
    }

    fn defining(&self, word: &'static str) -> Step {
        Step { word: Some(word), ..self.with_pieces() }
    }

    /// The edge of each square.
    fn edges(&self, squares: &[Square]) -> Vec<usize> {
        let all = self.lesson.graph.raw_edges();
        squares
            .iter()
            .filter_map(|&square| all.iter().position(|edge| edge.weight == square))
            .collect()
    }
}

fn nodes(nodes: &[NodeIndex]) -> Vec<usize> {
    nodes.iter().map(|node| node.index()).collect()
}

fn ends_of(path: &[NodeIndex]) -> Vec<usize> {
    nodes(&[path[0], path[path.len() - 1]])
}
