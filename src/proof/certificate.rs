//! Checks a placement and a cover against the board alone.
//!
//! Nothing here knows of the graph: a wrong mapping from cells to lines must not pass.

use crate::board::{Board, ByHalf, Cell, Direction, Half, Line, Piece, Square};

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
        for half in Half::BOTH {
            let direction = piece.direction(half);
            match latest[half][direction.track(to, board.size())].replace(to) {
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
    let track = |half, square| piece.direction(half).track(square, board.size());
    let mut lines = Vec::with_capacity(cover.len());
    for &line in cover {
        let on_board = board.cell(line.from).is_some() && board.cell(line.to).is_some();
        let runs_along = |&half: &Half| {
            track(half, line.from) == track(half, line.to)
                && is_clear(board, piece.direction(half), line)
        };
        let half =
            Half::BOTH.into_iter().filter(|_| on_board && line.from <= line.to).find(runs_along);
        lines.push((line, half.ok_or(Flaw::NotALine(piece, line))?));
    }
    lines.sort_unstable();

    // One sweep in reading order, noting how far each track is covered.
    let mut lines = lines.into_iter().peekable();
    let mut covered_to = by_track(board);
    board.open_squares().try_for_each(|square| {
        while let Some((line, half)) = lines.next_if(|(line, _)| line.from <= square) {
            let end = &mut covered_to[half][track(half, line.from)];
            *end = Some(line.to).max(*end);
        }
        let covered = Half::BOTH
            .into_iter()
            .any(|half| covered_to[half][track(half, square)] >= Some(square));
        covered.then_some(()).ok_or(Flaw::Uncovered(square))
    })
}

/// A square for each track of each direction.
fn by_track(board: &Board) -> ByHalf<Vec<Option<Square>>> {
    ByHalf::from_fn(|_| vec![None; board.rows() + board.columns()])
}

/// Whether no wall stands on `line`, which runs along `direction`.
fn is_clear(board: &Board, direction: Direction, line: Line) -> bool {
    let squares = (0..).map(|steps| direction.moved(line.from, steps));
    let mut squares = squares.take_while(|&square| square <= line.to);
    !board.has_walls() || squares.all(|square| board.cell(square) != Some(Cell::Wall))
}
