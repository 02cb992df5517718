//! What one source file looks like: a program, a helper or a test.

use std::fs::File;
use std::path::Path;

use super::files::SentFile;
use crate::decode::whole_text;
use crate::languages::scan::{is_in_name, without_comments};
use crate::languages::sources::SourceFile;
use crate::languages::table::Language;
use crate::languages::tool::Tool;

/// A source file, and what its text shows.
#[derive(Clone)]
pub struct Scanned<'a> {
    pub sent: &'a SentFile,
    pub language: &'static Language,
    /// Whether it has `main`, or for a script a test of whether it is the main file.
    pub has_main: bool,
    /// The words of the lines that import or include something.
    pub imports: Vec<String>,
}

/// Whether a file could be compiled beside a program in this `language`.
pub fn is_linked_helper(path: &Path, language: &Language) -> bool {
    let is_compiled = language.tool.links_files() && language.extension_of(path).is_some();
    is_compiled && File::open(path).and_then(whole_text).is_ok_and(|text| !defines_main(&text))
}

pub fn scan<'a>(sent: &'a SentFile, chosen: Option<&'static Language>) -> Option<Scanned<'a>> {
    let name = Path::new(&sent.file.name);
    let language =
        chosen.filter(|chosen| chosen.extension_of(name).is_some()).or(Language::of_file(name))?;
    let Ok(text) = File::open(&sent.file.path).and_then(whole_text) else {
        // Building it will name the cause.
        return Some(Scanned { sent, language, has_main: true, imports: Vec::new() });
    };
    let has_main = if is_script(language) {
        text.contains("__main__") || text.contains("require.main")
    } else {
        defines_main(&text)
    };
    let mut imports = Vec::new();
    for line in text.lines().map(str::trim_start) {
        let starts = ["import ", "from ", "} from ", "#include \"", "mod "];
        if starts.iter().any(|start| line.starts_with(start)) || line.contains("require(") {
            imports.extend(possible_stems(line).map(String::from));
        }
    }
    // `random.py` may import the library's `random`.
    imports.retain(|word| word != stem(&sent.file));
    Some(Scanned { sent, language, has_main, imports })
}

/// The words of a text that could be the stem of a file's name, such as `my-solver`.
pub fn possible_stems(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_in_name(character) && character != '-')
}

pub fn is_script(language: &Language) -> bool {
    matches!(language.tool, Tool::Python { .. } | Tool::Node)
}

/// A course may hand out tests with the homework, and the files that Python's tools need for them.
pub fn is_test(file: &SourceFile) -> bool {
    let mut folders = file.name.rsplit('/').skip(1);
    folders.any(|folder| folder == "tests" || folder == "test")
        || file_name(file).starts_with("test_")
        || ["__init__.py", "setup.py", "conftest.py"].contains(&file_name(file))
}

/// Whether `main(` stands outside the comments.
fn defines_main(text: &str) -> bool {
    let code = without_comments(text);
    code.match_indices("main").any(|(start, word)| {
        let is_whole_word = !code[..start].ends_with(is_in_name);
        is_whole_word && code[start + word.len()..].trim_start().starts_with('(')
    })
}

fn file_name(file: &SourceFile) -> &str {
    file.name.rsplit('/').next().unwrap_or_default()
}

pub fn stem(file: &SourceFile) -> &str {
    file_name(file).split('.').next().unwrap_or_default()
}
