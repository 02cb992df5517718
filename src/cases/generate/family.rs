//! The kinds of board that we generate. All that is known of a family stands in its constant.

use super::ladder::{self, PathLength};
use super::planted::{Need, Planting};
use super::random::Random;
use super::shapes::Canvas;
use crate::board::{Cell, Piece, Size, Square};
use crate::formats::problem::Rules;
use crate::formats::write::FillRow;

#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub name: &'static str,
    /// One line for `--help`.
    pub purpose: &'static str,
    /// The chance that a cell is open, where the design allows it. The user may change this.
    pub density: f64,
    pub closed: Closed,
    design: Design,
}

/// What the closed cells are, where the rules have both holes and walls.
#[derive(Clone, Copy, Debug)]
pub enum Closed {
    Holes,
    Walls,
    /// Both, in a proportion that the seed chooses.
    Mixed,
}

/// Which squares may be open.
#[derive(Clone, Copy, Debug)]
enum Design {
    Anywhere,
    /// Those for which this function is true.
    Shape(fn(&Canvas, Square) -> bool),
    /// Those that leave some planted pieces the only optimum.
    Planted,
    PlantedWithDecoys,
}

/// New families go at the end.
pub const FAMILIES: [Family; 24] = [
    RANDOM,
    EMPTY,
    FULL,
    ONE_CELL,
    LAST_CELL,
    CORNERS,
    BORDER,
    ONE_COLOUR,
    NEARLY_FULL,
    LONG_PATH,
    UNIQUE,
    DECOYS,
    MOST_LINES,
    SNAKE,
    FEW_WALLS,
    ONLY_WALLS,
    ONLY_HOLES,
    LADDER,
    LONG_LADDER,
    WINDING_LADDER,
    BRIDGE,
    WIDE_BRIDGE,
    CROSS,
    TRIANGLES,
];

pub const RANDOM: Family = Family {
    name: "random",
    purpose: "each cell open by chance (density 0.5)",
    density: 0.5,
    closed: Closed::Mixed,
    design: Design::Anywhere,
};

pub const EMPTY: Family = Family {
    name: "empty",
    purpose: "no open cell",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(|_, _| false),
};

pub const FULL: Family = Family {
    name: "full",
    purpose: "every cell open",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Anywhere,
};

pub const ONE_CELL: Family = Family {
    name: "one-cell",
    purpose: "one open cell, anywhere",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(|canvas, square| square == canvas.chosen),
};

pub const LAST_CELL: Family = Family {
    name: "last-cell",
    purpose: "only the bottom right cell, which a short array loses",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(Canvas::is_last),
};

pub const CORNERS: Family = Family {
    name: "corners",
    purpose: "the four corners",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(Canvas::is_corner),
};

pub const BORDER: Family = Family {
    name: "border",
    purpose: "the outermost cells",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(Canvas::is_on_border),
};

pub const ONE_COLOUR: Family = Family {
    name: "one-colour",
    purpose: "the squares of one colour",
    density: 1.0,
    closed: Closed::Mixed,
    design: Design::Shape(Canvas::has_chosen_colour),
};

pub const NEARLY_FULL: Family = Family {
    name: "nearly-full",
    purpose: "no corners, so a backtracker never meets its bound (density 0.95)",
    density: 0.95,
    closed: Closed::Mixed,
    design: Design::Shape(|canvas, square| !canvas.is_corner(square)),
};

pub const LONG_PATH: Family = Family {
    name: "long-path",
    purpose: "a zigzag on which greedy leaves one path through every line",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(Canvas::is_on_zigzag),
};

pub const UNIQUE: Family = Family {
    name: "unique",
    purpose: "one optimal placement; every other open cell is a trap",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Planted,
};

pub const DECOYS: Family = Family {
    name: "decoys",
    purpose: "as unique, with a trap in each bishop's row and column",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::PlantedWithDecoys,
};

pub const MOST_LINES: Family = Family {
    name: "most-lines",
    purpose: "among walls, about as many lines as a board can have",
    density: 1.0,
    closed: Closed::Walls,
    design: Design::Shape(Canvas::is_open_for_most_lines),
};

pub const SNAKE: Family = Family {
    name: "snake",
    purpose: "among walls, one winding corridor that sends a recursive search deep",
    density: 1.0,
    closed: Closed::Walls,
    design: Design::Shape(Canvas::is_on_snake),
};

pub const FEW_WALLS: Family = Family {
    name: "few-walls",
    purpose: "one cell in ten closed, where Kuhn's algorithm is slowest (density 0.9)",
    density: 0.9,
    closed: Closed::Walls,
    design: Design::Anywhere,
};

pub const ONLY_WALLS: Family = Family {
    name: "only-walls",
    purpose: "nearly every cell a wall, and no hole (density 0.02)",
    density: 0.02,
    closed: Closed::Walls,
    design: Design::Anywhere,
};

pub const ONLY_HOLES: Family = Family {
    name: "only-holes",
    purpose: "nearly every cell a hole, and no wall (density 0.02)",
    density: 0.02,
    closed: Closed::Holes,
    design: Design::Anywhere,
};

pub const LADDER: Family = Family {
    name: "ladder",
    purpose: "dead ends that double at each rung, for a search that forgets them",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(|canvas, square| {
        ladder::is_open(canvas.piece, canvas.size, square, PathLength::Short)
    }),
};

pub const LONG_LADDER: Family = Family {
    name: "long-ladder",
    purpose: "a shorter ladder, beside an augmenting path that is longer",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(|canvas, square| {
        ladder::is_open(canvas.piece, canvas.size, square, PathLength::Long)
    }),
};

pub const WINDING_LADDER: Family = Family {
    name: "winding-ladder",
    purpose: "among walls, a snake with each line doubled",
    density: 1.0,
    closed: Closed::Walls,
    design: Design::Shape(Canvas::is_on_winding_ladder),
};

pub const BRIDGE: Family = Family {
    name: "bridge",
    purpose: "two bands and one cell between them, which \"fewest cells first\" takes",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(|canvas, square| canvas.is_on_bridge(square, 1)),
};

pub const WIDE_BRIDGE: Family = Family {
    name: "wide-bridge",
    purpose: "the same with wider bands",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(|canvas, square| canvas.is_on_bridge(square, 2)),
};

pub const CROSS: Family = Family {
    name: "cross",
    purpose: "among walls, the two lines through the centre, where a stray edge adds a piece",
    density: 1.0,
    closed: Closed::Walls,
    design: Design::Shape(Canvas::is_on_cross),
};

pub const TRIANGLES: Family = Family {
    name: "triangles",
    purpose: "no move is forced, and most cells are traps",
    density: 1.0,
    closed: Closed::Holes,
    design: Design::Shape(Canvas::is_in_triangles),
};

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Family {
    /// Its rows, with a hole for each closed cell.
    pub fn rows(
        self,
        rules: &Rules,
        size: Size,
        density: f64,
        mut random: Random,
    ) -> FillRow<'static> {
        let piece = rules.piece();
        let planting = match self.design {
            Design::Anywhere => {
                // Every released seed draws a canvas first, and its board depends on that.
                canvas(piece, size, &mut random);
                return rows_of(move |_| random.fraction() < density);
            }
            Design::Shape(may_be_open) => {
                let canvas = canvas(piece, size, &mut random);
                return rows_of(move |square| {
                    may_be_open(&canvas, square) && random.fraction() < density
                });
            }
            _ if !rules.generates(Cell::Hole) => {
                let mut planting = Planting::empty(piece, size);
                return rows_of(move |square| {
                    planting.grow_among_walls(square, density, &mut random)
                });
            }
            Design::PlantedWithDecoys if piece == Piece::Bishop => {
                Planting::with_decoys(size, &mut random)
            }
            Design::Planted | Design::PlantedWithDecoys => {
                Planting::random(piece, size, &mut random)
            }
        };
        // Every released seed passes over three numbers here, and its board depends on that.
        random.skip(3);
        rows_of(move |square| match planting.need(square) {
            Need::Open => true,
            Need::Optional => random.fraction() < density,
            Need::Closed => false,
        })
    }
}

fn rows_of(mut is_open: impl FnMut(Square) -> bool + 'static) -> FillRow<'static> {
    Box::new(move |row, cells| {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = if is_open(Square { row, column }) { Cell::Open } else { Cell::Hole };
        }
    })
}

fn canvas(piece: Piece, size: Size, random: &mut Random) -> Canvas {
    let chosen = Square { row: random.below(size.rows), column: random.below(size.columns) };
    Canvas { piece, size, chosen, variant: random.below(4) }
}
