//! Checks a placement and a cover against the board alone.
//!
//! Nothing here knows of the graph: a wrong mapping from cells to lines must not pass.

use crate::board::{Board, Cell, Direction, Line, Piece, Square};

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
    #[error("a {0} cannot move from {from} to {to}", from = .1.from, to = .1.to)]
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
    let (pieces, lines) = (placement.len(), cover.len());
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
    let mut placement = placement.to_vec();
    placement.sort_unstable();
    let mut latest = by_track(board);
    for to in placement {
        for (direction, latest) in piece.directions().into_iter().zip(&mut latest) {
            match latest[direction.track(to, board.columns())].replace(to) {
                Some(from) if from == to => return Err(Flaw::Stacked(piece, to)),
                Some(from) if is_clear(board, direction, Line { from, to }) => {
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
    let directions = piece.directions();
    let track = |side: usize, square| directions[side].track(square, board.columns());
    let mut lines = Vec::with_capacity(cover.len());
    for &line in cover {
        let on_board = board.cell(line.from).is_some() && board.cell(line.to).is_some();
        let runs_along = |&side: &usize| {
            track(side, line.from) == track(side, line.to)
                && is_clear(board, directions[side], line)
        };
        let side = (0..2).filter(|_| on_board && line.from <= line.to).find(runs_along);
        lines.push((line, side.ok_or(Flaw::NotALine(piece, line))?));
    }
    lines.sort_unstable();

    // One sweep in reading order, noting how far each track is covered.
    let mut lines = lines.into_iter().peekable();
    let mut covered_to = by_track(board);
    board.open_squares().try_for_each(|square| {
        while let Some((line, side)) = lines.next_if(|(line, _)| line.from <= square) {
            let end = &mut covered_to[side][track(side, line.from)];
            *end = Some(line.to).max(*end);
        }
        let covered = (0..2).any(|side| covered_to[side][track(side, square)] >= Some(square));
        covered.then_some(()).ok_or(Flaw::Uncovered(square))
    })
}

/// A square for each track of each direction.
fn by_track(board: &Board) -> [Vec<Option<Square>>; 2] {
    std::array::from_fn(|_| vec![None; board.rows() + board.columns()])
}

/// Whether no wall stands on `line`, which runs along `direction`.
fn is_clear(board: &Board, direction: Direction, line: Line) -> bool {
    let squares = (0..).map(|steps| line.from.moved(direction, steps));
    let mut squares = squares.take_while(|&square| square <= line.to);
    !board.has_walls() || squares.all(|square| board.cell(square) != Some(Cell::Wall))
}
