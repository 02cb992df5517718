//! Reads the stack trace that Java, Python, Node and Rust print with an error.

use super::description::{DIVIDES_BY_ZERO, FILLS_THE_STACK, Fault, overrun};
use super::place::{self, between};
use crate::languages::sources::Sources;
use crate::languages::tool::Tool;

const TOO_DEEP_FOR_PYTHON: &str =
    "calls deeper than Python allows; see `sys.setrecursionlimit`, or the recursion has no end";

/// Words of an error's message, and what they mean.
const PLAIN_WORDS: [(&str, &str); 10] = [
    ("StopIteration", "asks for the next item, but there is none left"),
    ("by zero", DIVIDES_BY_ZERO),
    ("divisor of zero", DIVIDES_BY_ZERO),
    ("StackOverflowError", FILLS_THE_STACK),
    ("Maximum call stack size", FILLS_THE_STACK),
    ("RecursionError", TOO_DEEP_FOR_PYTHON),
    ("index out of range", "uses an index past the end of a list or a string"),
    ("NullPointerException", "uses something that is `null`"),
    (
        "properties of undefined",
        "uses something that is `undefined`, as after an index past the end of an array",
    ),
    ("subtract with overflow", "subtracts below the smallest number of its type"),
];

/// An error in a second thread ends only that thread, so the program's status is still 0.
pub fn has_lost_a_thread(stderr: &str) -> bool {
    // A panic of Rust's main thread may have been caught.
    let is_panic = |line: &str| line.contains(" panicked at ") && !line.contains("thread 'main'");
    stderr.contains("Exception in thread") || stderr.lines().any(is_panic)
}

pub fn read<'a>(stderr: &str, sources: &'a Sources, tool: Tool) -> Option<Fault<'a>> {
    let is_error = |line: &&str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") || name.ends_with("Exception")
    };
    let (trace, message) = match tool {
        Tool::Python { .. } => {
            let trace = stderr.rsplit_once("Traceback (most recent call last)")?.1;
            // The calls are indented, and the error is not.
            (trace, trace.lines().skip(1).find(|line| !line.starts_with(' '))?)
        }
        Tool::Java => {
            // The last cause is the first thing that went wrong.
            let thrown = stderr.split_once("Exception in thread \"")?.1.split_once("\" ")?.1;
            let trace = thrown.rsplit("Caused by: ").next()?;
            (trace, trace.lines().next()?.trim_start_matches("java.lang."))
        }
        Tool::Node => {
            let message = stderr.lines().rfind(is_error)?;
            (stderr.rsplit_once(message)?.1, message)
        }
        Tool::Rust if stderr.contains("has overflowed its stack") => (stderr, "StackOverflowError"),
        Tool::Rust => {
            let trace = stderr.split_once(" panicked at")?.1;
            (trace, trace.lines().nth(1)?)
        }
        Tool::C | Tool::Cpp { .. } => return None,
    };

    let places = place::all_in(trace, sources);
    let description = in_plain_words(message);
    let is_recursion = description == FILLS_THE_STACK || description == TOO_DEEP_FOR_PYTHON;
    let place = if is_recursion {
        place::most_frequent(&places)?
    } else if matches!(tool, Tool::Python { .. }) {
        // Python lists the innermost call last, and the others list it first.
        *places.last()?
    } else {
        *places.first()?
    };
    Some(Fault { place, description })
}

fn in_plain_words(message: &str) -> String {
    let last_word = message.rsplit(' ').next().unwrap_or_default();
    if let Some(index) = between(message, "Index ", " out of bounds for length") {
        return overrun(index, "an array or a list", last_word);
    }
    if let Some(length) = between(message, "the len is ", " but the index is") {
        return overrun(last_word, "an array or a vector", length);
    }
    match PLAIN_WORDS.iter().find(|(words, _)| message.contains(words)) {
        Some((_, meaning)) => (*meaning).to_owned(),
        None => format!("fails with {message}"),
    }
}
