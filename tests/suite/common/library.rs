//! Short ways to call the library.

use std::io::Write;

use bishops::{Board, Boards, Format, Piece, ReadError, Rules, Square};

pub fn read(text: impl AsRef<[u8]>, rules: &Rules) -> Result<Vec<Board>, ReadError> {
    Boards::new(text.as_ref(), rules).collect()
}

pub fn text_of(write: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn rendered(board: &Board, piece: Piece, format: Format, file: Option<&str>) -> String {
    text_of(|out| bishops::solve(board, piece).write(out, format, file))
}

/// A placement as a contestant prints it.
pub fn listed(placement: &[Square]) -> String {
    let lines =
        placement.iter().map(|square| format!("{} {}\n", square.row + 1, square.column + 1));
    format!("{}\n{}", placement.len(), lines.collect::<String>())
}
