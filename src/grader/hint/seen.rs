//! The hints that the failed run is enough for.

use super::evidence::{BEYOND_BACKTRACKING, Evidence, Hint};
use crate::Piece;
use crate::board::counted;
use crate::grader::outcome::ExtraNumbers;
use crate::grader::verdict::Verdict;
use crate::languages::fault::stack_trace::has_lost_a_thread;
use crate::sandbox::process::Exit;

/// A search of one colour at a time finishes boards of up to this side.
const BACKTRACKED_SIDE: usize = 12;
/// With fewer open cells even the plainest search is quick, so slowness has another cause.
const SLOW_CELLS: usize = 16;

/// What Java, Python, Node and Rust say of a file that is not there.
const MISSING_FILE_MESSAGES: [&str; 5] = [
    "FileNotFoundException",
    "NoSuchFileException",
    "FileNotFoundError",
    "ENOENT",
    "kind: NotFound",
];

pub fn opens_a_file(evidence: &Evidence) -> Option<Hint> {
    let stderr = &evidence.outcome.printed.stderr;
    let hint = "it opens a file that is not there; a judge gives the board on standard input";
    MISSING_FILE_MESSAGES.iter().any(|words| stderr.contains(words)).then(|| Hint::new(hint))
}

pub fn lost_a_thread(evidence: &Evidence) -> Option<Hint> {
    let hint = "an error has ended one of its threads; that leaves the status 0, so it is not called a crash";
    let outcome = evidence.outcome;
    (outcome.exit.is_success() && has_lost_a_thread(&outcome.printed.stderr))
        .then(|| Hint::new(hint))
}

pub fn prints_a_prompt(evidence: &Evidence) -> Option<Hint> {
    let stdout = &evidence.outcome.printed.stdout;
    let begins_with_words = stdout
        .first()?
        .trim_start()
        .starts_with(|character: char| character.is_alphabetic() || character == '>');
    let ends_with_number =
        stdout.last()?.trim_end().ends_with(|character: char| character.is_ascii_digit());
    let hint = "it prints words before the answer; a judge wants the number alone, so remove any \
                label, and any prompt such as that of `input(\"n? \")`";
    let is_unreadable = evidence.outcome.verdict() == Verdict::Unreadable;
    (is_unreadable && begins_with_words && ends_with_number).then(|| Hint::new(hint))
}

pub fn no_output(evidence: &Evidence) -> Option<Hint> {
    let hint = "it printed nothing; a `freopen` or a file name may be left in";
    let outcome = evidence.outcome;
    let is_silent = outcome.printed.words == 0 && outcome.printed.stderr.trim().is_empty();
    (outcome.exit.is_success() && is_silent).then(|| Hint::new(hint))
}

pub fn extra_numbers(evidence: &Evidence) -> Option<Hint> {
    let printed = &evidence.outcome.printed;
    let cause = match printed.extra_numbers? {
        ExtraNumbers::Pieces => {
            "the judge asks for the count alone; --placement asks for the pieces too"
        }
        ExtraNumbers::Unknown => "a debug print may be left in",
    };
    let numbers = counted(printed.words, "number");
    let expected = evidence.input.boards.len();
    Some(Hint::new(format!("{numbers} printed, {expected} expected; {cause}")))
}

pub fn ends_with_an_error(evidence: &Evidence) -> Option<Hint> {
    let Exit::Status(status) = evidence.outcome.exit else { return None };
    // Larger and negative statuses are how Windows reports a real crash.
    let status = status.code().filter(|code| (1..=255).contains(code))?;
    let names_no_error = evidence.outcome.printed.stderr.trim().is_empty();
    let hint = format!(
        "the answer is right, but it ends with status {status}, and a judge wants 0; \
         in C, write `int main` and end it with `return 0;`"
    );
    (names_no_error && evidence.has_counts_of(&evidence.input.boards)).then(|| Hint::new(hint))
}

pub fn needs_two_colours(evidence: &Evidence) -> Option<Hint> {
    let Evidence { outcome, input, largest, .. } = evidence;
    let is_slow_search = outcome.exit == Exit::TooSlow && input.open_cells() >= SLOW_CELLS;
    let would_help = evidence.rules().piece() == Piece::Bishop
        && input.longest_side() <= BACKTRACKED_SIDE
        && *largest < BEYOND_BACKTRACKING;
    let hint = "bishops on different colours never meet, so search the cells with an even \
                row+column and the others separately, and add the two answers";
    (is_slow_search && would_help).then(|| Hint::new(hint))
}
