//! What the backtracker chooses from: the open cells of one colour, line by line.

use crate::board::{Board, Cell, Colour, Half, Piece};

/// The search goes one call deeper for each line, so their number needs a limit.
/// It could finish very few boards that have more.
const MAX_LINES: usize = 1000;
/// On a larger board, listing the cells would cost more than solving it.
const MAX_CELLS: usize = 1_000_000;

pub struct Choices {
    /// The left lines that have an open cell.
    pub lines: Vec<LeftLine>,
    /// The number of right lines that cross them.
    pub crossings: usize,
    /// Whether every cell has a `track_bit`.
    pub tracks_fit_a_word: bool,
}

pub struct LeftLine {
    pub cells: Vec<Choice>,
    /// The bits of the crossing lines that meet no line after this one.
    pub ending_tracks: u64,
}

/// An open cell.
pub struct Choice {
    /// The number of the right line through it.
    pub crossing: usize,
    /// One bit for that line's track, or 0 if it is past the 64th.
    pub track_bit: u64,
    /// Whether that line has no open cell after this one.
    pub is_last: bool,
}

impl Choices {
    /// `None` if the board is too large for the search.
    pub fn of(board: &Board, piece: Piece, colour: Colour) -> Option<Self> {
        let size = board.size();
        if size.area() > MAX_CELLS {
            return None;
        }
        let along = piece.direction(Half::Left);
        let across = piece.direction(Half::Right);
        let tracks = size.rows + size.columns;
        let mut choices = Self { lines: Vec::new(), crossings: 0, tracks_fit_a_word: true };
        // For each right track, the line that we are on. A wall ends that line.
        let mut crossing_on = vec![None; tracks];
        for left_track in (colour.first_track()..tracks).step_by(colour.track_step()) {
            let mut is_on_line = false;
            for square in along.squares(left_track, size) {
                let track = across.track(square, size) / colour.track_step();
                match board.cell(square) {
                    Some(Cell::Open) => {
                        let cell = choices.new_cell(track, &mut crossing_on[track]);
                        match choices.lines.last_mut() {
                            Some(line) if is_on_line => line.cells.push(cell),
                            _ => {
                                choices.lines.push(LeftLine { cells: vec![cell], ending_tracks: 0 })
                            }
                        }
                        is_on_line = true;
                    }
                    Some(Cell::Wall) => {
                        is_on_line = false;
                        crossing_on[track] = None;
                    }
                    _ => {}
                }
            }
            if choices.lines.len() > MAX_LINES {
                return None;
            }
        }
        choices.mark_last_cells();
        Some(choices)
    }

    /// A cell on a right `track`. If no line of that track is open yet, `crossing` gets a new one.
    fn new_cell(&mut self, track: usize, crossing: &mut Option<usize>) -> Choice {
        let crossing = *crossing.get_or_insert(self.crossings);
        self.crossings = self.crossings.max(crossing + 1);
        let track_bit = if track < 64 { 1 << track } else { 0 };
        self.tracks_fit_a_word &= track_bit != 0;
        Choice { crossing, track_bit, is_last: false }
    }

    fn mark_last_cells(&mut self) {
        let mut is_met_later = vec![false; self.crossings];
        for line in self.lines.iter_mut().rev() {
            for cell in &mut line.cells {
                cell.is_last = !is_met_later[cell.crossing];
                is_met_later[cell.crossing] = true;
                if cell.is_last {
                    line.ending_tracks |= cell.track_bit;
                }
            }
        }
    }
}
