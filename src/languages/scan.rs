//! What the text of a source file shows, without a compiler.

use std::fs;

use super::program::{Build, Program};
use super::tool::Tool;

/// In some language, each of these opens the file that its first argument names.
const OPENERS: &str = "open fopen freopen fstream ifstream ofstream \
    File FileReader FileWriter FileInputStream FileOutputStream PrintWriter PrintStream Paths Path \
    readFile readFileSync writeFileSync createReadStream read_to_string";

/// The code of a text in the style of C, on one line.
pub fn without_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let mut without_blocks = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // A `/*` with no end may stand in a string, so what follows it is kept.
        without_blocks += part.split_once("*/").map_or(part, |(_comment, code)| code);
    }
    without_line_comments(&without_blocks, "//")
}

fn without_line_comments(text: &str, mark: &str) -> String {
    let lines = text.lines().map(|line| line.split(mark).next().unwrap_or(line));
    lines.collect::<Vec<_>>().join(" ")
}

/// Whether a program has any call that opens a file.
pub fn may_open_file(program: &Program) -> bool {
    let code = program.build().map(code_of).unwrap_or_default();
    words(&code).any(is_opener)
}

fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|character| !is_in_name(character)).filter(|word| !word.is_empty())
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_opener(word: &str) -> bool {
    OPENERS.split_whitespace().any(|opener| opener == word)
}

/// The first file that a program opens by its name, other than stdin and stdout.
pub fn opened_file(program: &Program) -> Option<String> {
    let build = program.build()?;
    let code = code_of(build);
    // `#ifndef ONLINE_JUDGE` may have taken the call out. The executable then lacks the name.
    let is_native = build.sources.language.tool.runtime().is_none();
    let executable = is_native.then(|| fs::read(&program.words[0]).unwrap_or_default());
    let is_compiled_in = |name: &str| {
        let last_part = name.rsplit('\\').next().unwrap_or(name).as_bytes();
        executable.as_ref().is_none_or(|bytes| memchr::memmem::find(bytes, last_part).is_some())
    };
    for (bracket, _) in code.match_indices('(') {
        // In `ifstream input("a.txt")` and `File::create("a.txt")`, the word before the last tells.
        let mut before = words(&code[..bracket]).rev();
        let opens = before.next().is_some_and(is_opener)
            || before.next().is_some_and(|word| word != "open" && is_opener(word));
        if opens
            && let Some(name) = first_string(&code[bracket + 1..])
            && !name.starts_with("/dev/")
            && is_compiled_in(name)
        {
            return Some(name.to_owned());
        }
    }
    None
}

/// The string with which some `arguments` begin.
fn first_string(arguments: &str) -> Option<&str> {
    let arguments = arguments.trim_start();
    let quote = arguments.chars().next().filter(|first| ['"', '\''].contains(first))?;
    Some(arguments[1..].split_once(quote)?.0).filter(|text| !text.is_empty())
}

fn code_of(build: &Build) -> String {
    let mut code = String::new();
    for file in build.sources.files() {
        let bytes = fs::read(&file.path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        code += &match build.sources.language.tool {
            Tool::Python { .. } => without_line_comments(&text, "#"),
            _ => without_comments(&text),
        };
    }
    code
}
