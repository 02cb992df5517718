//! The steps of the web page. Each has its sentence, and what has each of the page's marks. It may
//! bring in one `word` of the page's glossary. The first step of a section has its name.

use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use super::lesson::Lesson;
use crate::board::{Square, counted};
use crate::cli::marking::moves::Moves;

pub fn steps(lesson: &Lesson) -> Value {
    let (graph, piece, [line, lines]) = (&lesson.graph, lesson.piece, lesson.line_words());
    let edges = |squares: &[Square]| -> Vec<_> {
        let edge = |square| graph.raw_edges().iter().position(|edge| edge.weight == square);
        squares.iter().copied().filter_map(edge).collect()
    };
    let ids = |nodes: &[NodeIndex]| -> Vec<_> { nodes.iter().map(|node| node.index()).collect() };
    let conclusion = lesson.conclusion(line, lines).join(" ");
    let mut steps =
        vec![json!({ "section": "The puzzle", "word": "puzzle", "isBoardAlone": true })];

    // The cell with the most neighbours shows its two lines best.
    let degree = |node| graph.neighbors(node).count();
    let example =
        graph.raw_edges().iter().max_by_key(|it| degree(it.source()) * degree(it.target()));
    let Some(example) = example else {
        steps.push(json!({ "text": conclusion, "isBoardAlone": true }));
        return steps.into();
    };
    let (square, ends) = (example.weight, [example.source(), example.target()]);
    let (cell, nodes, [left, right]) =
        (edges(&[square]), ids(&ends), ends.map(|it| lesson.name(it)));
    let text = format!("The {piece} on {square} attacks along {left} and {right}.");
    steps.push(json!({ "word": "line", "text": text, "piece": cell, "attacked": nodes, "isBoardAlone": true }));
    let text = format!("Here the cell {square} has become one edge.");
    steps.push(
        json!({ "word": "edge", "text": text, "piece": cell, "attacked": nodes, "only": nodes }),
    );
    steps.push(json!({ "word": "graph" }));

    let mut matching = lesson.start.clone();
    let mut pieces = edges(&matching.placement(graph));
    if let Some(text) = lesson.about_own_pieces() {
        steps.push(json!({ "text": text, "piece": pieces }));
    }
    let first_path = lesson.phases.first().map(|paths| &paths[0]);
    let free =
        first_path.map_or(ids(&lesson.free_lefts), |path| ids(&[path[0], path[path.len() - 1]]));
    steps.push(json!({ "word": "free", "piece": pieces, "free": free }));

    let mut word = Some("path");
    for (number, paths) in (1..).zip(&lesson.phases) {
        let first_step = steps.len();
        for path in paths {
            let (moves, nodes) = (Moves::along(graph, path), ids(path));
            let (first, last) = (lesson.name(path[0]), lesson.name(path[path.len() - 1]));
            let (marked, length) = (edges(&moves.0), counted(moves.0.len(), "move"));
            let mut text = format!("A path of {length} leads from {first} to {last}: {moves}.");
            if marked.len() > 1 {
                let free = [nodes[0], nodes[marked.len()]];
                steps.push(json!({ "word": word.take(), "text": text, "piece": pieces, "moves": marked, "free": free, "through": nodes }));
                text = "We have made those moves.".to_owned();
            }
            matching.flip(path);
            pieces = edges(&matching.placement(graph));
            let added: Vec<_> = marked.iter().step_by(2).collect();
            text += &format!(" That makes {}.", counted(pieces.len(), piece));
            steps.push(
                json!({ "word": word.take(), "text": text, "piece": pieces, "added": added }),
            );
        }
        steps[first_step]["section"] = format!("Phase {number}").into();
        if number == 1 {
            steps
                .extend(["matching", "phase"].map(|word| json!({ "word": word, "piece": pieces })));
        }
    }
    if lesson.phases.is_empty() {
        steps.extend(["matching", "path"].map(|word| json!({ "word": word, "piece": pieces })));
    }

    let (free, reached, cover) =
        (ids(&lesson.free_lefts), ids(&lesson.reached), ids(&lesson.cover));
    let (word, followed) =
        (if free.is_empty() { "no-search" } else { "search" }, edges(&lesson.followed));
    steps.push(json!({ "section": "Last search", "word": word, "piece": pieces, "free": free, "reached": reached, "followed": followed }));
    steps.push(json!({ "section": "Cover", "word": "cover", "piece": pieces, "reached": reached, "cover": cover }));
    steps.push(json!({ "text": conclusion, "piece": pieces, "cover": cover }));
    steps.into()
}
