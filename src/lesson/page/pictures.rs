//! Draws the board and the graph, with every mark that a step may need. The script turns the marks
//! on and off, and lays out the graph.

use std::io::{self, Write};

use crate::board::{Half, Size, Square};
use crate::formats::render::svg::{self, CELL};
use crate::lesson::record::Lesson;
use crate::solver::plain::graph::Node;

/// The width of a letter in the graph.
const LETTER: usize = 9;

pub fn write_board(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    let Size { rows, columns } = lesson.board.size();
    // The rows' numbers stand left of the cells. They and the moves' numbers grow on a small board.
    let margin = 36 + 20 * (rows.ilog10() as usize + 1);
    let width = CELL * columns + margin;
    let height = CELL * rows + 42;
    writeln!(
        out,
        r#"<svg class="board" viewBox="-{margin} -62 {width} {height}" style="--width:{width};--height:{height}" text-anchor="middle" role="img">"#
    )?;
    svg::write_cells(out, lesson.board)?;
    for node in lesson.graph.node_indices() {
        let Node { half, line } = lesson.graph[node];
        let stroke = svg::stroke(line, lesson.piece.direction(half));
        writeln!(out, r#"<path class="line" data-node="{}" d="{stroke}"/>"#, node.index())?;
    }
    for edge in lesson.graph.edge_indices() {
        let Square { row, column } = lesson.graph[edge];
        writeln!(
            out,
            r##"<g class="cell" data-edge="{}" transform="translate({} {})"><use href="#{}"/><rect x="-21" y="-21" width="42" height="42" rx="6"/><path d="M-19-19 19 19"/></g>"##,
            edge.index(),
            CELL * column,
            CELL * row,
            lesson.piece,
        )?;
    }
    writeln!(out, "</svg>")
}

pub fn write_graph(out: &mut dyn Write, lesson: &Lesson) -> io::Result<()> {
    let graph = &lesson.graph;
    let longest_name = graph.node_indices().map(|node| lesson.name(node).len()).max().unwrap_or(0);
    let node_width = LETTER * longest_name.max(10) + 8;
    writeln!(
        out,
        r#"<svg class="graph" data-node-width="{node_width}" text-anchor="middle" aria-hidden="true">"#
    )?;
    for (index, edge) in graph.raw_edges().iter().enumerate() {
        let left = edge.source().index();
        let right = edge.target().index();
        let square = edge.weight;
        writeln!(
            out,
            r#"<g data-edge="{index}" data-left="{left}" data-right="{right}"><title>{square}</title><path/></g>"#
        )?;
    }
    for half in Half::BOTH {
        let middle = node_width / 2;
        let name = lesson.half_name(half);
        writeln!(out, r#"<g class="half"><text x="{middle}" y="18">{name}</text>"#)?;
        for &node in &lesson.nodes[half] {
            let id = node.index();
            let name = lesson.name(node);
            writeln!(
                out,
                r#"<g data-node="{id}"><rect y="-12" width="{node_width}" height="24" rx="6"/><text x="{middle}" y="5">{name}</text></g>"#
            )?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
