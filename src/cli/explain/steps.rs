//! The steps of the web page. Each has its sentence, the edges with a piece, and what is marked.
//! The first step of a section has its name.

use std::collections::HashMap;

use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use super::lesson::Lesson;
use crate::board::{Square, counted};
use crate::cli::marking::moves::Moves;

pub fn steps(lesson: &Lesson) -> Value {
    let (graph, piece) = (&lesson.graph, lesson.piece);
    let edge_at: HashMap<_, _> =
        graph.edge_indices().map(|edge| (graph[edge], edge.index())).collect();
    let edges =
        |squares: &[Square]| -> Vec<_> { squares.iter().map(|square| edge_at[square]).collect() };
    let ids = |nodes: &[NodeIndex]| -> Vec<_> { nodes.iter().map(|node| node.index()).collect() };

    let mut matching = lesson.start.clone();
    let mut pieces = edges(&matching.placement(graph));
    let lines = format!(
        "A line is what a {piece} sees in one direction. Each line is a node, and each open cell (r,c) is an edge: a {piece} there uses up both of its lines. {}",
        lesson.about_own_pieces().unwrap_or_default()
    );
    let method = format!(
        "A line with no {piece} is free. A path from a free left line to a free right line gains one {piece}. In each phase, Hopcroft-Karp takes the shortest paths."
    );
    let mut steps = vec![
        json!({ "section": "Start", "text": lines.trim_end(), "pieces": pieces }),
        json!({ "text": method, "pieces": pieces }),
    ];
    for (number, paths) in (1..).zip(&lesson.phases) {
        let first_step = steps.len();
        for path in paths {
            let moves = Moves::along(graph, path);
            let (first, last) = (lesson.name(path[0]), lesson.name(path[path.len() - 1]));
            let (marked, nodes) = (edges(&moves.0), ids(path));
            let mut reason = format!("{first} and {last} are both free, so ");
            if path.len() > 2 {
                let text = format!(
                    "Phase {number}: a shortest path leads from the free line {first} to the free line {last}."
                );
                steps.push(json!({ "text": text, "onPaper": "", "pieces": pieces, "path": marked, "ends": nodes }));
                reason.clear();
            }
            matching.flip(path);
            pieces = edges(&matching.placement(graph));
            let text = format!(
                "Phase {number}: {reason}{moves}, which makes {}.",
                counted(pieces.len(), piece)
            );
            let on_paper = format!("From {first} to {last}: {moves}.");
            steps.push(json!({ "text": text, "onPaper": on_paper, "pieces": pieces, "path": marked, "ends": nodes }));
        }
        steps[first_step]["section"] = format!("Phase {number}").into();
    }

    let (starts, reached, cover) =
        (ids(&lesson.free_lefts), ids(&lesson.reached), ids(&lesson.cover));
    let text = match starts.is_empty() {
        true => {
            "The last search finds no path, because no left line is free to start from.".to_owned()
        }
        false => format!(
            "The last search starts from the free left lines. It goes right by empty cells, and back left by {piece}s. It reaches no free right line, so no path is left."
        ),
    };
    let followed = edges(&lesson.followed);
    steps.push(json!({
        "section": "Last search", "text": text, "pieces": pieces,
        "starts": starts, "reached": reached, "followed": followed,
    }));
    let text = "The cover is the left lines that the search did not reach, and the right lines that it did.";
    steps.push(json!({ "section": "Cover", "text": text, "pieces": pieces, "reached": reached, "cover": cover }));
    steps.push(json!({ "text": lesson.conclusion().join(" "), "pieces": pieces, "cover": cover }));
    steps.into()
}
