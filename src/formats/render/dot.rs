//! The line graph for Graphviz.

use std::io::{self, Write};

use petgraph::dot::{Config, Dot, RankDir};
use petgraph::graph::{EdgeReference, NodeIndex};

use super::picture::Picture;
use crate::board::{Half, Piece, Square};
use crate::solver::plain::graph::{Node, line_graph};

/// With more edges than this, their labels would hide the graph.
const MOST_LABELS: usize = 64;

pub fn write(out: &mut dyn Write, picture: &Picture) -> io::Result<()> {
    let graph = line_graph(picture.board, picture.piece);
    let has_labels = graph.edge_count() <= MOST_LABELS;
    let edge_style = |_, edge: EdgeReference<Square>| {
        let square = *edge.weight();
        let mark = if picture.has_piece(square) { "penwidth=4 color=black " } else { "" };
        let label =
            if has_labels { format!(r#"label="{square}" decorate=true "#) } else { String::new() };
        format!(r#"tooltip="{square}" {label}{mark}"#)
    };
    // A line of the cover names its piece, so that it shows on a large graph too.
    let node_style = |_, (index, &Node { half, line }): (NodeIndex, &Node)| {
        let covers = picture.cover.binary_search(&line).is_ok() && picture.half(line) == half;
        let mut squares = graph.edges(index).map(|edge| *edge.weight());
        match squares.find(|&square| covers && picture.has_piece(square)) {
            Some(square) => format!(
                r##"label="{line}\n{} at {square}" fillcolor="#0072b2" fontcolor=white "##,
                picture.piece
            ),
            None => format!(r#"label="{line}" "#),
        }
    };
    let config = [
        Config::GraphContentOnly,
        Config::NodeNoLabel,
        Config::EdgeNoLabel,
        Config::RankDir(RankDir::LR),
    ];
    let heading = picture.heading.as_deref().map_or_else(String::new, |name| quoted(name) + r"\n");
    // Graphviz keeps a label on its edge only if the edge may bend.
    let layout = if has_labels {
        "splines=true ranksep=1.2 nodesep=0.15"
    } else {
        "splines=line ranksep=2.5"
    };
    let proof = picture.proof();
    let piece = picture.piece;
    writeln!(
        out,
        r#"graph {{
    graph [ fontname="sans-serif" {layout} pad=0.2 label="{heading}{proof}.\nEach edge is an open cell. Thick edges: the {piece}s. Dark boxes: the cover." ]
    node [ fontname="sans-serif" shape=box style="rounded,filled" fillcolor=white ]
    edge [ fontname="sans-serif" color=gray50 tailport=e headport=w ]"#
    )?;
    write!(out, "{:?}", Dot::with_attr_getters(&graph, &config, &edge_style, &node_style))?;

    let names = match piece {
        Piece::Bishop => ["anti-diagonals", "main diagonals"],
        Piece::Rook => ["rows", "columns"],
    };
    for (number, (half, name)) in Half::BOTH.into_iter().zip(names).enumerate() {
        write!(out, r#"    subgraph cluster_{number} {{ label="{name}" color=gray80"#)?;
        for node in graph.node_indices().filter(|&node| graph[node].half == half) {
            write!(out, " {}", node.index())?;
        }
        writeln!(out, " }}")?;
    }
    writeln!(out, "}}")
}

/// Graphviz reads both backslash escapes and HTML entities in a label.
fn quoted(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}
