//! The loader that every library among the peers gets, and the petgraph peer.
//!
//! `peer petgraph|export FILE holes|walls bishop|rook` reads N, and N rows with no spaces.
//! `petgraph` prints the answer and the seconds spent loading and matching. `export` prints the
//! seconds and the sizes on a line, then the compressed sparse rows as native 32-bit integers.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::time::Instant;

use anyhow::{Result, bail};
use petgraph::graph::UnGraph;

/// The number of lines on each side, and each open cell's two lines.
fn load(path: &str, walls: bool, rooks: bool) -> Result<([u32; 2], Vec<[u32; 2]>)> {
    let mut input = BufReader::with_capacity(1 << 18, File::open(path)?);
    let mut text = Vec::new();
    input.read_until(b'\n', &mut text)?;
    let side: usize = str::from_utf8(&text)?.trim().parse()?;
    let mut lines = [0; 2];
    let mut edges = Vec::new();
    let mut current = [vec![None; 2 * side], vec![None; 2 * side]];
    for row in 0..side {
        text.clear();
        input.read_until(b'\n', &mut text)?;
        let tracks = |at: usize| if rooks { [row, at] } else { [row + at, row + side - at] };
        let wall = if walls { b'0' } else { b'1' };
        for at in memchr::memchr2_iter(b'1', wall, &text) {
            if text[at] == b'0' {
                let [left, right] = tracks(at);
                current[0][left] = None;
                current[1][right] = None;
                continue;
            }
            edges.push([0, 1].map(|direction| {
                *current[direction][tracks(at)[direction]].get_or_insert_with(|| {
                    lines[direction] += 1;
                    lines[direction] - 1
                })
            }));
        }
    }
    Ok((lines, edges))
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, job, path, closed, piece] = &arguments[..] else {
        bail!("usage: peer petgraph|export FILE holes|walls bishop|rook")
    };
    let start = Instant::now();
    let ([lefts, rights], edges) = load(path, closed == "walls", piece == "rook")?;
    if job == "petgraph" {
        let graph =
            UnGraph::<(), ()>::from_edges(edges.iter().map(|[left, right]| (*left, lefts + right)));
        let loading = start.elapsed().as_secs_f64();
        // Its search recurses.
        let deep_stack = std::thread::Builder::new().stack_size(1 << 30);
        let search = deep_stack.spawn(move || petgraph::algo::maximum_matching(&graph).len())?;
        let Ok(answer) = search.join() else { bail!("petgraph panicked") };
        println!("{answer} {loading} {}", start.elapsed().as_secs_f64() - loading);
        return Ok(());
    }

    let mut starts = vec![0u32; lefts as usize + 1];
    edges.iter().for_each(|&[left, _]| starts[left as usize] += 1);
    (1..starts.len()).for_each(|left| starts[left] += starts[left - 1]);
    let mut targets = vec![0; edges.len()];
    for &[left, right] in edges.iter().rev() {
        starts[left as usize] -= 1;
        targets[starts[left as usize] as usize] = right;
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "{} {lefts} {rights}", start.elapsed().as_secs_f64())?;
    starts.iter().chain(&targets).try_for_each(|number| out.write_all(&number.to_ne_bytes()))?;
    Ok(out.flush()?)
}
