//! The few words that the reader knows. Any other word is only text.

use super::token::is_letter;

/// A number after one of these counts the boards: `Case 2`.
pub const NUMBERING: &[&str] = &[
    "board",
    "case",
    "example",
    "problem",
    "puzzle",
    "sample",
    "test",
    "testcase",
    "예제",
    "예시",
    "테스트",
    "样例",
    "示例",
    "入力例",
    "出力例",
];
/// These announce a board, as the numbering words do.
pub const INPUT: &[&str] = &[
    "data",
    "grid",
    "in",
    "input",
    "map",
    "matrix",
    "입력",
    "输入",
    "输入样例",
    "样例输入",
    "入力",
];
pub const ANSWER: &[&str] = &[
    "ans",
    "answer",
    "answers",
    "expected",
    "out",
    "output",
    "result",
    "답",
    "정답",
    "출력",
    "결과",
    "输出",
    "输出样例",
    "样例输出",
    "答案",
    "出力",
    "出力例",
    "答え",
];
/// These may stand in an answer's label.
pub const FILLER: &[&str] =
    &["bishop", "bishops", "copy", "correct", "for", "is", "rook", "rooks", "the", "복사", "예"];
pub const ROWS: &[&str] = &["n", "r", "h", "height", "rows", "side", "size", "크기"];
pub const COLUMNS: &[&str] = &["m", "c", "w", "width", "cols", "columns"];
/// The heading of a table's index column.
pub const INDEX: &[&str] = &["id", "idx", "index", "row", "unnamed"];
/// These stand in a cell's place, so they are never a title, a label or a column's name.
const VALUES: &[&str] = &[
    "false",
    "inf",
    "missing",
    "n/a",
    "na",
    "nan",
    "nil",
    "none",
    "np.nan",
    "null",
    "true",
    "undefined",
    "ref",
    "value",
    "yes",
    "no",
];

/// What a spreadsheet shows in a cell that it cannot work out. These are values, and no comments.
pub const SPREADSHEET_ERRORS: &[&str] = &[
    "#BLOCKED!",
    "#BUSY!",
    "#CALC!",
    "#CONNECT!",
    "#DIV/0!",
    "#ERROR!",
    "#FIELD!",
    "#GETTING_DATA",
    "#N/A",
    "#NAME?",
    "#NULL!",
    "#NUM!",
    "#PYTHON!",
    "#REF!",
    "#SPILL!",
    "#UNKNOWN!",
    "#VALUE!",
];

pub fn is_in(list: &[&str], word: &str) -> bool {
    let word = word.trim_matches(|character| !is_letter(character));
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether some word of `text` is in `list`.
pub fn has(list: &[&str], text: &str) -> bool {
    text.split(|character| !is_letter(character)).any(|word| is_in(list, word))
}

pub fn is_heading(text: &str) -> bool {
    has(NUMBERING, text) || has(INPUT, text)
}

pub fn is_value(word: &str) -> bool {
    is_in(VALUES, word) || SPREADSHEET_ERRORS.iter().any(|error| word.contains(error))
}

/// `2026-03-01`, `1/3/2026` or `2026.3.1.`.
pub fn is_date(field: &str) -> bool {
    let date = field.trim_end_matches('.');
    let numbers: Option<Vec<u32>> = date.split(['-', '/', '.']).map(|it| it.parse().ok()).collect();
    matches!(numbers.as_deref(), Some([1900..2100, 1..=31, 1..=31] | [1..=31, 1..=31, 1900..2100]))
}
