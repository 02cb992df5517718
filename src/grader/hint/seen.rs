//! The hints that the failed run is enough for.

use super::evidence::{Evidence, Hint};
use crate::board::counted;
use crate::grader::outcome::ExtraNumbers;
use crate::grader::verdict::Verdict;
use crate::languages::fault::stack_trace::has_lost_a_thread;
use crate::languages::scan;
use crate::sandbox::process::Exit;

/// What Java, Python, Node and Rust say of a file that is not there.
const MISSING_FILE_MESSAGES: [&str; 5] = [
    "FileNotFoundException",
    "NoSuchFileException",
    "FileNotFoundError",
    "ENOENT",
    "kind: NotFound",
];

pub fn misses_a_file(evidence: &Evidence) -> Option<Hint> {
    let stderr = &evidence.outcome.printed.stderr;
    let program = evidence.trial.program;
    let is_missed = MISSING_FILE_MESSAGES.iter().any(|words| stderr.contains(words));
    // A missing folder or program has the same message. Of a command we see no source.
    let opens_one = program.build().is_none() || scan::may_open_file(program);
    let hint = "it opens a file that is not there; a judge gives the board on standard input";
    (is_missed && opens_one).then(|| Hint::on_any_board(hint))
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
    let hint = "it prints words before a number; a judge wants the answer alone, so remove any \
                label, and any prompt such as that of `input(\"n? \")`";
    let is_unreadable = evidence.outcome.verdict() == Verdict::Unreadable;
    (is_unreadable && begins_with_words && ends_with_number).then(|| Hint::on_any_board(hint))
}

pub fn extra_numbers(evidence: &Evidence) -> Option<Hint> {
    let printed = &evidence.outcome.printed;
    let has_pieces = matches!(printed.extra_numbers?, ExtraNumbers::Pieces);
    let cause = if has_pieces {
        "the judge asks for the count alone"
    } else {
        "a debug print may be left in"
    };
    let numbers = counted(printed.words, "number");
    let expected = evidence.input.boards.len();
    let mut hint = Hint::on_any_board(format!("{numbers} printed, {expected} expected; {cause}"));
    hint.flag = has_pieces.then(|| "--placement asks for the pieces too".to_owned());
    Some(hint)
}

pub fn ends_with_an_error(evidence: &Evidence) -> Option<Hint> {
    let Exit::Status(status) = evidence.outcome.exit else { return None };
    // Larger and negative statuses are how Windows reports a real crash.
    let status = status.code().filter(|code| (1..=255).contains(code))?;
    let names_no_error = evidence.outcome.printed.stderr.trim().is_empty();
    let mut hint =
        format!("the answer is right, but it ends with status {status}, and a judge wants 0");
    if evidence.trial.program.language().is_some_and(|language| language.tool.has_sanitizers()) {
        hint += "; write `int main`, and end it with `return 0;`";
    }
    let is_right = evidence.has_counts_of(&evidence.input.boards);
    (names_no_error && is_right).then(|| Hint::on_any_board(hint))
}
