//! The steps of the web page. Each has its sentence, and says which nodes and edges get which mark.

use petgraph::graph::NodeIndex;
use serde::Serialize;

use crate::board::{Square, counted};
use crate::check::moves::Moves;
use crate::lesson::record::Lesson;
use crate::solver::plain::hopcroft_karp::Matching;

/// The indices of some nodes or some edges. `None` is left out of the page.
type Indices = Option<Vec<usize>>;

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
    moves: Indices,

    // These are nodes.
    attacked: Vec<usize>,
    free: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Indices,
    #[serde(skip_serializing_if = "Option::is_none")]
    cover: Indices,
    /// The graph shows no other nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Indices,
    /// The nodes that the step is about, in order. They stand alone if the whole graph hides some.
    #[serde(skip_serializing_if = "Option::is_none")]
    own: Indices,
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
        let piece = self.edges(&[square]);
        let marked = || Step { piece: piece.clone(), attacked: nodes(&ends), ..Step::default() };

        let text = format!("The {} on {square} attacks along {left} and {right}.", lesson.piece);
        let lines = Step { word: Some("line"), text, is_board_alone: true, ..marked() };
        self.steps.push(lines);
        let cut = ends.into_iter().find(|&node| lesson.is_cut(node)).or(lesson.first_cut());
        if let Some(node) = cut {
            self.steps.push(Step {
                word: Some("name"),
                text: format!("So {}", lesson.about_name(node)),
                is_board_alone: true,
                attacked: nodes(&[node]),
                ..Step::default()
            });
        }
        let text = format!("Here the cell {square} has become one edge.");
        let edge = Step { word: Some("edge"), text, only: Some(nodes(&ends)), ..marked() };
        self.steps.extend([edge, Step { word: Some("graph"), ..Step::default() }]);
    }

    fn tell_start(&mut self) {
        let lesson = self.lesson;
        if let Some(text) = lesson.about_own_pieces() {
            let section = Some("Your pieces".to_owned());
            self.steps.push(Step { section, text, ..self.with_pieces() });
        }
        let Some(path) = lesson.phases.first().map(|paths| &paths[0]) else {
            self.steps.push(self.defining("free"));
            return;
        };
        let [first, last] = [path[0], path[path.len() - 1]].map(|node| lesson.name(node));
        let piece = lesson.piece;
        let text = if path.len() == 2 {
            format!(
                "Here {first} and {last} are free and share an edge, so a new {piece} fits there."
            )
        } else {
            format!(
                "Here {first} and {last} are free. No edge joins two free nodes, \
                 so a new {piece} fits only if old ones move."
            )
        };
        let free = ends_of(path);
        self.steps.push(Step { text, own: Some(free.clone()), free, ..self.defining("free") });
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
                let phase = Step { text: self.after_first_phase(), ..self.defining("phase") };
                self.steps.extend([self.defining("matching"), phase]);
            }
        }
        if self.lesson.phases.is_empty() {
            self.steps.extend([self.defining("matching"), self.defining("path")]);
        }
    }

    fn after_first_phase(&self) -> String {
        let Some(next_paths) = self.lesson.phases.get(1) else {
            return "Phase 1 is over, and on this board it is the only one.".to_owned();
        };
        let moves = counted(next_paths[0].len() - 1, "move");
        format!("Phase 1 is over. Phase 2 takes paths of {moves}.")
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
        let own = Some(nodes(path));
        if edges.len() > 1 {
            self.steps.push(Step {
                text,
                moves: Some(edges),
                free: ends_of(path),
                own: own.clone(),
                ..self.with_pieces()
            });
            text = "We have made those moves.".to_owned();
        }
        self.matching.flip(path);
        text += &format!(" That makes {}.", counted(self.matching.count(), lesson.piece));
        self.steps.push(Step { text, added, own, ..self.with_pieces() });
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
