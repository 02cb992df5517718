//! The lesson as one web page. Both pictures are drawn here, whole. The page's script only turns
//! their marks on and off.

use std::collections::HashMap;
use std::io::{self, Write};

use petgraph::graph::NodeIndex;
use serde_json::{Value, json};

use super::lesson::Lesson;
use crate::board::{Half, Size, Square, counted};
use crate::cli::moves::Moves;
use crate::plain::graph::Node;
use crate::render::svg::{self, CELL, COVER_STYLE};

const TEMPLATE: &str = include_str!("page.html");
/// In the graph: the distance between two nodes of a half, the least between the halves, and that of two letters.
const NODE_STEP: usize = 30;
const HALVES_APART: usize = 190;
const LETTER: usize = 9;

pub fn write(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    // The template's parts are text and `@@name@@` in turn.
    for (index, part) in TEMPLATE.split("@@").enumerate() {
        match part {
            _ if index % 2 == 0 => write!(out, "{part}"),
            "board" => write_board(out, lesson),
            "graph" => write_graph(out, lesson),
            "steps" => write!(out, "{}", steps(lesson)),
            _ => write!(out, "{}", lesson.piece),
        }?;
    }
    Ok(())
}

fn write_board(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    let Size { rows, columns } = lesson.board.size();
    let (width, height) = (CELL * columns + 40, CELL * rows + 36);
    writeln!(
        out,
        r#"<svg viewBox="-58 -54 {width} {height}" text-anchor="middle" role="img" aria-label="The board">"#
    )?;
    svg::write_shapes(out, lesson.piece)?;
    svg::write_cells(out, lesson.board)?;
    for node in lesson.graph.node_indices() {
        let Node { half, line } = lesson.graph[node];
        let stroke = svg::stroke(line, lesson.piece.direction(half));
        writeln!(out, r#"<path data-node="{}" d="{stroke}" {COVER_STYLE}/>"#, node.index())?;
    }
    for edge in lesson.graph.edge_indices() {
        let Square { row, column } = lesson.graph[edge];
        writeln!(
            out,
            r##"<g data-edge="{}" transform="translate({} {})"><use href="#{}"/><rect x="-21" y="-21" width="42" height="42" rx="6"/><text y="7"/></g>"##,
            edge.index(),
            CELL * column,
            CELL * row,
            lesson.piece,
        )?;
    }
    writeln!(out, "</svg>")
}

fn write_graph(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    let graph = &lesson.graph;
    let longest_name = graph.node_indices().map(|node| lesson.name(node).len()).max().unwrap_or(0);
    let box_width = LETTER * longest_name.max(10) + 8;
    let rows = lesson.nodes.left.len().max(lesson.nodes.right.len()) + 1;
    let halves_apart = HALVES_APART.max(rows * NODE_STEP / 2).min(2 * HALVES_APART);
    let (width, height) = (2 * box_width + halves_apart + 8, NODE_STEP * rows + 8);
    let x = |half| if half == Half::Left { 4 } else { 4 + box_width + halves_apart };
    let mut y = vec![0; graph.node_count()];
    for half in Half::BOTH {
        for (row, node) in (1..).zip(&lesson.nodes[half]) {
            y[node.index()] = NODE_STEP * row + NODE_STEP / 2;
        }
    }

    writeln!(
        out,
        r#"<svg viewBox="0 0 {width} {height}" style="--rows:{rows}" text-anchor="middle" role="img" aria-label="The graph of lines">"#
    )?;
    for (index, edge) in graph.raw_edges().iter().enumerate() {
        let (from, to) = (y[edge.source().index()], y[edge.target().index()]);
        let (start, end) = (x(Half::Left) + box_width, x(Half::Right));
        writeln!(
            out,
            r#"<path data-edge="{index}" d="M{start} {from} {end} {to}"><title>{}</title></path>"#,
            edge.weight
        )?;
    }
    for half in Half::BOTH {
        let middle = x(half) + box_width / 2;
        writeln!(out, r#"<text x="{middle}" y="18">{}</text>"#, lesson.half_name(half))?;
        for &node in &lesson.nodes[half] {
            let (id, left, y) = (node.index(), x(half), y[node.index()]);
            write!(
                out,
                r#"<g data-node="{id}"><rect x="{left}" y="{}" width="{box_width}" height="24" rx="6"/>"#,
                y - 12
            )?;
            writeln!(out, r#"<text x="{middle}" y="{}">{}</text></g>"#, y + 5, lesson.name(node))?;
        }
    }
    writeln!(out, "</svg>")
}

/// For each step: its sentence, the edges with a piece, and what is marked.
fn steps(lesson: &Lesson) -> Value {
    let (graph, piece) = (&lesson.graph, lesson.piece);
    let edge_at: HashMap<_, _> =
        graph.edge_indices().map(|edge| (graph[edge], edge.index())).collect();
    let edges =
        |squares: &[Square]| -> Vec<_> { squares.iter().map(|square| edge_at[square]).collect() };
    let ids = |nodes: &[NodeIndex]| -> Vec<_> { nodes.iter().map(|node| node.index()).collect() };

    let mut matching = lesson.start.clone();
    let mut pieces = edges(&matching.placement(graph));
    let text = format!(
        "Each line is a node, and each open cell (r,c) is an edge: a {piece} there uses up both of its lines."
    );
    let mut steps = vec![json!({ "text": text, "pieces": pieces })];
    for (number, paths) in (1..).zip(&lesson.phases) {
        for path in paths {
            let moves = Moves::along(graph, path);
            let (first, last) = (lesson.name(path[0]), lesson.name(path[path.len() - 1]));
            let (marked, nodes) = (edges(&moves.0), ids(path));
            if path.len() > 2 {
                let text = format!(
                    "Phase {number}: a shortest path leads from the free line {first} to the free line {last}."
                );
                steps
                    .push(json!({ "text": text, "pieces": pieces, "path": marked, "ends": nodes }));
            }
            matching.flip(path);
            pieces = edges(&matching.placement(graph));
            let reason = if path.len() > 2 {
                String::new()
            } else {
                format!("{first} and {last} are both free, so ")
            };
            let text = format!(
                "Phase {number}: {reason}{moves}, which makes {}.",
                counted(pieces.len(), piece)
            );
            steps.push(json!({ "text": text, "pieces": pieces, "path": marked, "ends": nodes }));
        }
    }
    let text = match lesson.free_lefts.is_empty() {
        true => "The last search finds no path, because no left line is free to start from.",
        false => {
            "The last search starts from the free left lines and reaches the dashed ones, but no free right line."
        }
    };
    steps.push(json!({ "text": text, "pieces": pieces, "reached": ids(&lesson.reached) }));
    let text = "The cover, in filled boxes, is the left lines that the search did not reach and the right lines that it did.";
    steps.push(json!({ "text": text, "pieces": pieces, "reached": ids(&lesson.reached), "cover": ids(&lesson.cover) }));
    steps.push(
        json!({ "text": lesson.conclusion(), "pieces": pieces, "cover": ids(&lesson.cover) }),
    );
    steps.into()
}
