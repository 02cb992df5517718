//! Checks a placement and a cover against the board alone.
//!
//! Nothing here knows of the graph: a wrong mapping from cells to lines must not pass.

use std::borrow::Cow;

use super::whole_tracks::WholeTracks;
use crate::board::{Board, ByHalf, Cell, Half, Line, Piece, Square};

/// What is wrong with a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the {0} at {1} is off the board")]
    OffBoard(Piece, Square),
    #[error("the {0} at {1} stands on a {2}")]
    NotOpen(Piece, Square, Cell),
    #[error("two {0}s stand on {1}")]
    Stacked(Piece, Square),
    #[error("the {0}s at {1} and {2} attack each other")]
    Attack(Piece, Square, Square),
    #[error("a {0} cannot move from {from} to {to} in the direction {direction:?}", from = .1.from, to = .1.to, direction = .1.direction)]
    NotALine(Piece, Line),
    #[error("no line covers the open cell {0}")]
    Uncovered(Square),
    #[error("the answer is {count}, the placement has {pieces} and the cover {lines}")]
    Sizes { count: usize, pieces: usize, lines: usize },
}

/// Checks the proof that exactly `count` pieces fit.
pub fn check(
    board: &Board,
    piece: Piece,
    count: usize,
    placement: &[Square],
    cover: &[Line],
) -> Result<(), Flaw> {
    check_placement(board, piece, placement)?;
    check_cover(board, piece, cover)?;
    let pieces = placement.len();
    let lines = cover.len();
    if pieces != count || lines != count {
        return Err(Flaw::Sizes { count, pieces, lines });
    }
    Ok(())
}

/// Checks that the pieces stand on open cells and that no two attack.
pub fn check_placement(board: &Board, piece: Piece, placement: &[Square]) -> Result<(), Flaw> {
    for &square in placement {
        match board.cell(square) {
            Some(Cell::Open) => {}
            Some(cell) => return Err(Flaw::NotOpen(piece, square, cell)),
            None => return Err(Flaw::OffBoard(piece, square)),
        }
    }
    let placement = sorted(placement);
    // In reading order, a piece can only be attacked by the latest piece on each of its tracks.
    let mut latest = by_track(board);
    for &to in placement.iter() {
        for half in Half::BOTH {
            let direction = piece.direction(half);
            match latest[half][direction.track(to, board.size())].replace(to) {
                Some(from) if from == to => return Err(Flaw::Stacked(piece, to)),
                Some(from) if is_clear(board, Line { from, to, direction }) => {
                    return Err(Flaw::Attack(piece, from, to));
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Checks that each line is a move of the piece, and that every open cell is on one.
fn check_cover(board: &Board, piece: Piece, cover: &[Line]) -> Result<(), Flaw> {
    let size = board.size();
    let track = |half, square| piece.direction(half).track(square, size);
    let cover = sorted(cover);
    let mut halves = Vec::with_capacity(cover.len());
    let mut whole_tracks = WholeTracks::none(board, piece);
    for &line in cover.iter() {
        let half = half_of(board, piece, line).ok_or(Flaw::NotALine(piece, line))?;
        if line == line.direction.edge_to_edge(line.from, size) {
            whole_tracks.add(half, track(half, line.from));
        }
        halves.push(half);
    }

    // We go through the cells and the lines in reading order, and note how far each track is covered.
    let mut lines = cover.iter().zip(halves).peekable();
    let mut covered_to = by_track(board);
    for row in 0..size.rows {
        for square in whole_tracks.squares_in_doubt(row) {
            while let Some((line, half)) = lines.next_if(|(line, _)| line.from <= square) {
                let end = &mut covered_to[half][track(half, line.from)];
                *end = Some(line.to).max(*end);
            }
            let covers = |&half: &Half| covered_to[half][track(half, square)] >= Some(square);
            if !Half::BOTH.iter().any(covers) {
                return Err(Flaw::Uncovered(square));
            }
        }
    }
    Ok(())
}

/// The half that `line` is in, if it is a move of the piece.
fn half_of(board: &Board, piece: Piece, line: Line) -> Option<Half> {
    let Line { from, to, direction } = line;
    let size = board.size();
    let is_on_board = size.contains(from) && size.contains(to) && from <= to;
    let is_move = is_on_board
        && direction.track(from, size) == direction.track(to, size)
        && is_clear(board, line);
    Half::BOTH.into_iter().find(|&half| is_move && piece.direction(half) == direction)
}

/// The items in order. They are copied only if they are not.
fn sorted<T: Ord + Clone>(items: &[T]) -> Cow<'_, [T]> {
    let mut items = Cow::Borrowed(items);
    if !items.is_sorted() {
        items.to_mut().sort_unstable();
    }
    items
}

/// A square for each track of each direction.
fn by_track(board: &Board) -> ByHalf<Vec<Option<Square>>> {
    ByHalf::from_fn(|_| vec![None; board.rows() + board.columns()])
}

/// Whether no wall stands on `line`.
fn is_clear(board: &Board, line: Line) -> bool {
    let squares = (0..).map(|steps| line.direction.moved(line.from, steps));
    let mut squares = squares.take_while(|&square| square <= line.to);
    !board.has_walls() || squares.all(|square| board.cell(square) != Some(Cell::Wall))
}
