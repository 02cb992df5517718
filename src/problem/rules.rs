//! The judges' problems: which piece, which symbols, which layout.

use crate::board::{Cell, Piece};

/// How a judge writes a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Every cell, row by row, with or without spaces.
    Grid { spaced: bool, batch: Batch },
    /// A count, then the `row column` of each cell of this kind. The others are open.
    List(Cell),
}

/// How a judge says where its boards end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    UntilEnd,
    UntilZero,
    CountFirst,
}

/// Whether the size is `N` or `ROWS COLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Rectangle,
}

#[derive(Debug, PartialEq, Eq)]
struct Problem {
    names: &'static [&'static str],
    piece: Piece,
    shape: Shape,
    layout: Layout,
    /// The symbols for open cells, holes and walls.
    symbols: [&'static str; 3],
    largest_side: usize,
}

const CELLS: [Cell; 3] = [Cell::Open, Cell::Hole, Cell::Wall];

/// The first is the default.
#[rustfmt::skip]
static PROBLEMS: &[Problem] = {
    use {Batch::*, Cell::*, Layout::*, Piece::*, Shape::*};
    const fn spaced(batch: Batch) -> Layout { Grid { spaced: true, batch } }
    const fn packed(batch: Batch) -> Layout { Grid { spaced: false, batch } }
    &[
        Problem { names: &["boj-1799", "jungol-1662"],
                                           piece: Bishop, shape: Square,    layout: spaced(UntilEnd),   symbols: ["1", "0", ""],  largest_side: 10 },
        Problem { names: &["boj-2570"],    piece: Bishop, shape: Square,    layout: List(Wall),         symbols: ["", "", ""],    largest_side: 100 },
        Problem { names: &["jungol-1290"], piece: Bishop, shape: Square,    layout: packed(CountFirst), symbols: [".", "", "*"],  largest_side: 8 },
        Problem { names: &["boj-9525"],    piece: Rook,   shape: Square,    layout: packed(UntilEnd),   symbols: [".", "", "X"],  largest_side: 100 },
        Problem { names: &["uva-639"],     piece: Rook,   shape: Square,    layout: packed(UntilZero),  symbols: [".", "", "X"],  largest_side: 4 },
        Problem { names: &["boj-1760"],    piece: Rook,   shape: Rectangle, layout: spaced(UntilEnd),   symbols: ["0", "1", "2"], largest_side: 100 },
        Problem { names: &["boj-1574"],    piece: Rook,   shape: Rectangle, layout: List(Hole),         symbols: ["", "", ""],    largest_side: 300 },
    ]
};

/// The piece, the symbols and the layout that boards are read and written with.
///
/// The default is Baekjoon 1799: bishops, `1` for an open cell and `0` for a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    problem: &'static Problem,
    piece: Piece,
    symbols: Vec<(char, Cell)>,
}

/// Why some symbols cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolError {
    /// One symbol was given two meanings.
    #[error("the symbol {0:?} is given two roles, {1} and {2}; name it in one flag only")]
    TwoRoles(char, Cell, Cell),
    /// The symbol separates cells, or is a control character.
    #[error("{0:?} cannot be a symbol; write several symbols side by side, as in --open '.o'")]
    Separator(char),
    /// No symbol is left to mean an open cell.
    #[error("no symbol is left for an open cell; name one with --open")]
    NothingOpen,
    /// The problem lists coordinates.
    #[error("this problem lists coordinates, so it has no symbols to declare")]
    Unused,
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(&PROBLEMS[0])
    }
}

impl Rules {
    /// The rules of a judge's problem, such as `boj-2570`.
    pub fn problem(name: &str) -> Option<Self> {
        let problem = PROBLEMS.iter().find(|problem| problem.names.contains(&name));
        problem.map(Self::of)
    }

    /// Every name that [`problem`](Self::problem) knows, with a line of description.
    pub fn problems() -> impl Iterator<Item = (&'static str, String)> {
        let described = |problem: &'static Problem| {
            problem.names.iter().map(move |&name| (name, Self::of(problem).description()))
        };
        PROBLEMS.iter().flat_map(described)
    }

    /// The same rules for another piece.
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// Replaces the symbols of some kinds of cell. Each character is one symbol,
    /// and leaves the role that it had.
    ///
    /// # Errors
    /// If the symbols could not describe a board.
    pub fn with_symbols(mut self, declared: &[(Cell, &str)]) -> Result<Self, SymbolError> {
        if declared.is_empty() {
            return Ok(self);
        } else if let Layout::List(_) = self.layout() {
            return Err(SymbolError::Unused);
        }
        self.symbols.retain(|&(symbol, role)| {
            let replaces =
                |&(cell, symbols): &(Cell, &str)| cell == role || symbols.contains(symbol);
            !declared.iter().any(replaces)
        });
        for (symbol, cell) in each_symbol(declared.iter().copied()) {
            match self.cell(symbol) {
                _ if is_separator(symbol) || symbol.is_control() || symbol == '\u{FFFD}' => {
                    return Err(SymbolError::Separator(symbol));
                }
                Some(other) if other != cell => {
                    return Err(SymbolError::TwoRoles(symbol, other, cell));
                }
                Some(_) => {}
                None => self.symbols.push((symbol, cell)),
            }
        }
        self.symbol(Cell::Open).ok_or(SymbolError::NothingOpen)?;
        Ok(self)
    }

    /// The piece to place.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The largest side that the judge uses. Solving is not held to it.
    pub fn largest_side(&self) -> usize {
        self.problem.largest_side
    }

    fn of(problem: &'static Problem) -> Self {
        Self {
            problem,
            piece: problem.piece,
            symbols: each_symbol(CELLS.into_iter().zip(problem.symbols)).collect(),
        }
    }

    pub(crate) fn of_each_problem() -> impl Iterator<Item = Self> {
        PROBLEMS.iter().map(Self::of)
    }

    pub(crate) fn name(&self) -> &'static str {
        self.problem.names[0]
    }

    /// The default rules with `#` for a wall, so that every cell has a symbol.
    pub(crate) fn of_any_board() -> Self {
        let mut rules = Self::default();
        rules.symbols.push(('#', Cell::Wall));
        rules
    }

    pub(crate) fn layout(&self) -> Layout {
        self.problem.layout
    }

    pub(crate) fn batch(&self) -> Batch {
        match self.layout() {
            Layout::Grid { batch, .. } => batch,
            Layout::List(_) => Batch::UntilEnd,
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.problem.shape
    }

    pub(crate) fn cell(&self, symbol: char) -> Option<Cell> {
        self.symbols.iter().find(|known| known.0 == symbol).map(|known| known.1)
    }

    /// The symbol that this kind of cell is written with.
    pub(crate) fn symbol(&self, cell: Cell) -> Option<char> {
        self.symbols.iter().find(|known| known.1 == cell).map(|known| known.0)
    }

    /// Whether a board can have this kind of cell.
    pub(crate) fn allows(&self, cell: Cell) -> bool {
        match self.layout() {
            Layout::Grid { .. } => self.symbol(cell).is_some(),
            Layout::List(listed) => cell == listed || cell == Cell::Open,
        }
    }

    /// "`1` open, `0` hole".
    pub(crate) fn legend(&self) -> String {
        let entries = self.symbols.iter().map(|(symbol, cell)| format!("`{symbol}` {cell}"));
        entries.collect::<Vec<_>>().join(", ")
    }

    /// The layout in words.
    pub fn layout_in_words(&self) -> String {
        let size = match self.shape() {
            Shape::Square => "N",
            Shape::Rectangle => "ROWS COLUMNS",
        };
        match self.layout() {
            Layout::List(cell) => {
                format!("{size}, a count, then that many {cell}s as `row column`")
            }
            Layout::Grid { spaced, batch } => {
                let spacing = if spaced { "spaced" } else { "unspaced" };
                let board = format!("{size}, then {spacing} rows ({})", self.legend());
                match batch {
                    Batch::UntilEnd => board,
                    Batch::UntilZero => format!("{board}, repeated until a size of 0"),
                    Batch::CountFirst => format!("T, then T times {board}"),
                }
            }
        }
    }

    fn description(&self) -> String {
        let (piece, side) = (self.piece, self.largest_side());
        format!("{piece}s; {}; sides up to {side}", self.layout_in_words())
    }
}

fn each_symbol<'a>(
    roles: impl Iterator<Item = (Cell, &'a str)>,
) -> impl Iterator<Item = (char, Cell)> {
    roles.flat_map(|(cell, symbols)| symbols.chars().map(move |symbol| (symbol, cell)))
}

/// Whether a character only stands between cells. Besides what people type, these are a CSV's
/// quotes, a zero-width space, a joined file's byte-order mark and DOS's end-of-file mark.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '"' | '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}
