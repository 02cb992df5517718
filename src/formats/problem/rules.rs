//! A judge's problem, and the user's changes to it.

use super::layout::{Batch, Layout, List, Shape};
use super::table::{PROBLEMS, Problem, Symbols, USUAL};
use crate::board::{Cell, Piece, Size};

/// The piece, the symbols and the layout that boards are read and written with.
///
/// The default is Baekjoon 1799: bishops, `1` for an open cell and `0` for a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) problem: Problem,
    symbols: Vec<Symbol>,
    /// A kind of cell that is still read, but that the user left out when naming the symbols.
    unnamed: Option<Cell>,
    /// The largest side and the most cells that the reader's caller can use.
    usable_side: usize,
    usable_cells: usize,
    /// The most boards in an input at any side, if the user has said.
    pub(crate) boards: Option<usize>,
}

/// A character, and the kind of cell that it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Symbol {
    character: char,
    cell: Cell,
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
    /// let board = boards.next().ok_or("there is no board")??;
    /// assert_eq!(board.to_string(), "1 2\n0 1\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_layout(mut self, layout: Layout) -> Self {
        if layout == self.layout() {
            return self;
        }
        if layout.list().is_some() {
            self.symbols = Vec::new();
            self.unnamed = None;
        } else if self.list().is_some() {
            let closed = if self.can_express(Cell::Wall) { Cell::Wall } else { Cell::Hole };
            self.symbols = symbols_of(&[(Cell::Open, "1"), (closed, "0")]);
        }
        self.problem.layout = layout;
        self.problem.fewest_listed = USUAL.fewest_listed;
        self.problem.most_listed = USUAL.most_listed;
        self.problem.has_count_line = false;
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
            self.problem.batch = batch;
            self.problem.most_boards = USUAL.most_boards;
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
        }
        if self.list().is_some() {
            return Err(SymbolError::Unused);
        }
        for &(cell, characters) in declared {
            self.symbols.retain(|old| old.cell != cell && !characters.contains(old.character));
        }
        for symbol in symbols_of(declared) {
            self.add_symbol(symbol)?;
        }
        if self.symbol(Cell::Open).is_none() {
            return Err(SymbolError::NothingOpen);
        }
        let is_named =
            |cell| declared.iter().any(|&(role, symbols)| role == cell && !symbols.is_empty());
        let names_a_board = is_named(Cell::Open) && (is_named(Cell::Hole) || is_named(Cell::Wall));
        let is_left_out = |&cell: &Cell| names_a_board && !is_named(cell) && self.can_express(cell);
        self.unnamed = Cell::ALL.into_iter().find(is_left_out);
        Ok(self)
    }

    fn add_symbol(&mut self, symbol: Symbol) -> Result<(), SymbolError> {
        let Symbol { character, cell } = symbol;
        if is_separator(character)
            || character.is_control()
            || character == char::REPLACEMENT_CHARACTER
        {
            return Err(SymbolError::Separator(character));
        }
        match self.cell(character) {
            Some(other) if other != cell => {
                return Err(SymbolError::TwoRoles(character, other, cell));
            }
            Some(_) => {}
            None => self.symbols.push(symbol),
        }
        Ok(())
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
        let Symbols { open, hole, wall } = problem.symbols;
        let symbols = symbols_of(&[(Cell::Open, open), (Cell::Hole, hole), (Cell::Wall, wall)]);
        Self {
            problem: *problem,
            symbols: if problem.layout.list().is_some() { Vec::new() } else { symbols },
            unnamed: None,
            usable_side: usize::MAX,
            usable_cells: usize::MAX,
            boards: None,
        }
    }

    /// The default rules with `#` for a wall, so that every cell has a symbol.
    pub(crate) fn of_any_board() -> Self {
        let mut rules = Self::default();
        rules.symbols.push(Symbol { character: '#', cell: Cell::Wall });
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

    /// Whether a line of these `numbers` ends the boards.
    pub(crate) fn is_closing(&self, numbers: &[usize]) -> bool {
        self.closing_zeros() == Some(numbers.len()) && numbers.iter().all(|&number| number == 0)
    }

    /// The same rules, under which a board with a longer side or more cells is not read.
    pub(crate) fn up_to(self, side: usize, cells: usize) -> Self {
        Self { usable_side: side, usable_cells: cells, ..self }
    }

    pub(crate) fn check_usable(&self, size: Size) -> Result<(), TooLarge> {
        let is_usable = size.longest_side() <= self.usable_side && size.area() <= self.usable_cells;
        if is_usable { Ok(()) } else { Err(TooLarge(size)) }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.problem.shape
    }

    /// The kind of cell that a character stands for.
    pub(crate) fn cell(&self, character: char) -> Option<Cell> {
        self.symbols.iter().find(|symbol| symbol.character == character).map(|symbol| symbol.cell)
    }

    /// The symbol that this kind of cell is written with.
    pub(crate) fn symbol(&self, cell: Cell) -> Option<char> {
        self.symbols.iter().find(|symbol| symbol.cell == cell).map(|symbol| symbol.character)
    }

    /// Whether this kind of cell can be read and written.
    pub(crate) fn can_express(&self, cell: Cell) -> bool {
        match self.list() {
            None => self.symbol(cell).is_some(),
            Some(list) => cell == list.listed || cell == list.others,
        }
    }

    /// Whether we put this kind of cell into boards. The user's program may not know the others.
    pub(crate) fn generates(&self, cell: Cell) -> bool {
        self.can_express(cell) && self.unnamed != Some(cell)
    }

    /// "`1` open, `0` hole".
    pub(crate) fn legend(&self) -> String {
        let entries =
            self.symbols.iter().map(|Symbol { character, cell }| format!("`{character}` {cell}"));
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
        let piece = self.piece();
        let side = self.largest_side();
        format!("{piece}s; {}; sides up to {side}", self.layout_in_words())
    }
}

/// One symbol for each character.
fn symbols_of(roles: &[(Cell, &str)]) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for &(cell, characters) in roles {
        symbols.extend(characters.chars().map(|character| Symbol { character, cell }));
    }
    symbols
}

/// White space, and what we treat like it: a zero-width space, a joined file's byte-order mark, and DOS's
/// end-of-file mark.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

/// Whether a character can only stand between cells: blank space, or a CSV's delimiters and quotes.
pub fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';' | '"')
}
