//! What a program has done wrong, and where.

use super::place::SourcePlace;

pub struct Fault<'a> {
    pub place: SourcePlace<'a>,
    /// It ends a sentence that begins with the line, as in "divides by zero".
    pub description: String,
}

pub const DIVIDES_BY_ZERO: &str = "divides by zero";
pub const FILLS_THE_STACK: &str =
    "calls too deep, and the stack is full; a recursion may have no end";

/// `array` is a name in backquotes, or words such as "an array".
pub fn overrun(index: &str, array: &str, length: &str) -> String {
    let elements = if length == "1" { "element" } else { "elements" };
    format!("uses index {index} of {array}, which has {length} {elements}")
}
