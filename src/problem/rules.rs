//! A judge's problem, and the user's changes to it.

use super::layout::{Batch, Layout, List, Shape};
use super::table::{PROBLEMS, Problem, USUAL};
use crate::board::{Cell, Piece, Size};

const CELLS: [Cell; 3] = [Cell::Open, Cell::Hole, Cell::Wall];

/// The piece, the symbols and the layout that boards are read and written with.
///
/// The default is Baekjoon 1799: bishops, `1` for an open cell and `0` for a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) problem: Problem,
    symbols: Vec<(char, Cell)>,
    /// A kind of cell that is still read, but that the user left out when naming the symbols.
    unnamed: Option<Cell>,
    /// The largest side and the most cells that the reader's caller can use.
    usable: [usize; 2],
    /// The most boards in an input at any side, if the user has said.
    pub(crate) boards: Option<usize>,
}

/// A board that the reader's caller cannot use. It is refused before it is built.
#[derive(Debug, thiserror::Error)]
#[error("a {0} board is too large")]
pub struct TooLarge(pub Size);

/// Why some symbols cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolError {
    /// One symbol was given two meanings.
    #[error("the symbol {0:?} is given two roles, {1} and {2}")]
    TwoRoles(char, Cell, Cell),
    /// The symbol separates cells, or is a control character.
    #[error("{0:?} cannot be a symbol; write several symbols side by side, as in `.o`")]
    Separator(char),
    /// No symbol is left to mean an open cell.
    #[error("no symbol is left for an open cell")]
    NothingOpen,
    /// The problem lists coordinates.
    #[error("a list of coordinates has no symbols to declare")]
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
        let problem =
            PROBLEMS.iter().find(|problem| problem.sites.iter().any(|site| site.name == name));
        problem.map(Self::of)
    }

    /// Every name that [`problem`](Self::problem) knows, with a line of description.
    pub fn problems() -> impl Iterator<Item = (&'static str, String)> {
        let described = |problem: &'static Problem| {
            problem.sites.iter().map(move |site| (site.name, Self::of(problem).description()))
        };
        PROBLEMS.iter().flat_map(described)
    }

    /// The same rules for another piece.
    #[must_use]
    pub fn with_piece(mut self, piece: Piece) -> Self {
        self.problem.piece = piece;
        self
    }

    /// The same rules with another layout, and without the limits on listed cells. A list's count
    /// stands beside the size. Rows in place of a list get `1` for open cells and `0` for the others.
    ///
    /// ```
    /// use bishops::{Batch, Boards, Layout, Rules, Shape};
    ///
    /// let rules = Rules::default().with_layout(Layout::OpenCells).with_shape(Shape::Rectangle);
    /// let text = "1 2 1\n1 2\n0 0 0\n";
    /// let mut boards = Boards::new(text.as_bytes(), &rules.with_batch(Batch::UntilZero));
    /// assert_eq!(boards.next().unwrap()?.to_string(), "1 2\n0 1\n");
    /// # Ok::<(), bishops::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        if layout == self.layout() {
            return self;
        }
        if layout.list().is_some() {
            (self.symbols, self.unnamed) = (Vec::new(), None);
        } else if self.list().is_some() {
            let closed = if self.allows(Cell::Wall) { Cell::Wall } else { Cell::Hole };
            self.symbols = vec![('1', Cell::Open), ('0', closed)];
        }
        self.problem =
            Problem { layout, listed: USUAL.listed, has_count_line: false, ..self.problem };
        self
    }

    /// The same rules with another kind of size.
    #[must_use]
    pub fn with_shape(mut self, shape: Shape) -> Self {
        self.problem.shape = shape;
        self
    }

    /// The same rules with another way to end the boards. A new count of boards may be up to 10.
    #[must_use]
    pub fn with_batch(mut self, batch: Batch) -> Self {
        if batch != self.batch() {
            (self.problem.batch, self.problem.most_boards) = (batch, USUAL.most_boards);
        }
        self
    }

    /// Replaces the symbols of some kinds of cell. Each character is one symbol,
    /// and leaves the role that it had. If open and closed symbols are both named, generated
    /// boards use only those.
    ///
    /// # Errors
    /// If the symbols could not describe a board.
    pub fn with_symbols(mut self, declared: &[(Cell, &str)]) -> Result<Self, SymbolError> {
        if declared.is_empty() {
            return Ok(self);
        } else if self.list().is_some() {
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
        let is_named =
            |cell| declared.iter().any(|&(role, symbols)| role == cell && !symbols.is_empty());
        let names_a_board = is_named(Cell::Open) && (is_named(Cell::Hole) || is_named(Cell::Wall));
        self.unnamed =
            CELLS.into_iter().find(|&cell| names_a_board && !is_named(cell) && self.allows(cell));
        Ok(self)
    }

    /// The piece to place.
    pub fn piece(&self) -> Piece {
        self.problem.piece
    }

    /// The largest side that the judge uses. Solving is not held to it.
    pub fn largest_side(&self) -> usize {
        self.problem.largest_side
    }

    fn of(problem: &Problem) -> Self {
        let symbols = each_symbol(CELLS.into_iter().zip(problem.symbols));
        Self {
            problem: *problem,
            symbols: if problem.layout.list().is_some() { Vec::new() } else { symbols.collect() },
            unnamed: None,
            usable: [usize::MAX; 2],
            boards: None,
        }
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
        self.problem.batch
    }

    pub(crate) fn list(&self) -> Option<List> {
        self.layout().list()
    }

    /// Whether a list's count stands on the line of the size.
    pub(crate) fn has_count_beside_size(&self) -> bool {
        self.list().is_some() && !self.problem.has_count_line
    }

    /// The zeros that end the boards: one for each number of a board's first line.
    pub(crate) fn closing_zeros(&self) -> Option<usize> {
        let sides = if self.shape() == Shape::Square { 1 } else { 2 };
        (self.batch() == Batch::UntilZero)
            .then_some(sides + usize::from(self.has_count_beside_size()))
    }

    pub(crate) fn is_closing(&self, numbers: &[usize]) -> bool {
        self.closing_zeros() == Some(numbers.len()) && numbers.iter().all(|&number| number == 0)
    }

    /// The same rules, under which a board with a longer side or more cells is not read.
    #[cfg(feature = "cli")]
    pub(crate) fn up_to(self, side: usize, cells: usize) -> Self {
        Self { usable: [side, cells], ..self }
    }

    pub(crate) fn check_usable(&self, size: Size) -> Result<(), TooLarge> {
        let [side, cells] = self.usable;
        if size.longest_side() > side || size.area() > cells { Err(TooLarge(size)) } else { Ok(()) }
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
        match self.list() {
            None => self.symbol(cell).is_some(),
            Some(list) => cell == list.listed || cell == list.others,
        }
    }

    /// Whether the user's program expects this kind of cell.
    pub(crate) fn generates(&self, cell: Cell) -> bool {
        self.allows(cell) && self.unnamed != Some(cell)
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
        let board = match self.list() {
            Some(list) => {
                format!("{size}, a count, then that many {} as `row column`", list.name())
            }
            None => {
                let spacing = if self.layout() == Layout::Spaced { "spaced" } else { "unspaced" };
                format!("{size}, then {spacing} rows ({})", self.legend())
            }
        };
        match self.batch() {
            Batch::Single => board,
            Batch::Counted => format!("T, then T times {board}"),
            Batch::UntilZero => format!("{board}, repeated until a size of 0"),
            Batch::UntilEnd => format!("{board}, repeated until the end"),
        }
    }

    fn description(&self) -> String {
        let (piece, side) = (self.piece(), self.largest_side());
        format!("{piece}s; {}; sides up to {side}", self.layout_in_words())
    }
}

fn each_symbol<'a>(
    roles: impl Iterator<Item = (Cell, &'a str)>,
) -> impl Iterator<Item = (char, Cell)> {
    roles.flat_map(|(cell, symbols)| symbols.chars().map(move |symbol| (symbol, cell)))
}

/// White space, or as good as: a zero-width space, a joined file's byte-order mark, and DOS's
/// end-of-file mark.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

/// Whether a character can only stand between cells: blank space, or a CSV's delimiters and quotes.
pub fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';' | '"')
}
