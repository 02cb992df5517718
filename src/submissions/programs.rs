//! Tells which of a student's files start a program, and which only help one.
//!
//! This goes by the look of the files. Where it is unsure it finds a program too many, because the
//! best one counts.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::Path;

use super::files::{SentFile, Work};
use crate::decode::whole_text;
use crate::languages::sources::{SourceFile, Sources};
use crate::languages::table::Language;
use crate::languages::tool::Tool;

/// A student with more programs is not judged. Such a folder is more likely a whole section.
pub const MOST_PROGRAMS: usize = 5;

/// These stand beside a Python program, but are never one.
const NEVER_PROGRAMS: [&str; 3] = ["__init__.py", "setup.py", "conftest.py"];

/// A source file, and what its text shows.
struct Scanned<'a> {
    sent: &'a SentFile,
    language: &'static Language,
    /// Whether it has `main`, or for a script a test of whether it is the main file.
    has_main: bool,
    /// The words of the lines that import something.
    imports: Vec<String>,
}

/// The programs in a student's work, up to one more than we judge. The latest attempt comes first.
///
/// `chosen` is the language of `--language`. Here it only decides between the languages of an extension.
pub fn find(work: &Work, chosen: Option<&'static Language>) -> Vec<Sources> {
    let mut sources: Vec<_> = work.files.iter().filter_map(|sent| scan(sent, chosen)).collect();
    if sources.iter().any(|source| !is_test(source)) {
        sources.retain(|source| !is_test(source));
    }
    let imported: HashSet<_> =
        sources.iter().flat_map(|source| &source.imports).map(String::as_str).collect();
    let mut mains: Vec<_> = sources.iter().filter(|source| is_program(source, &imported)).collect();
    if mains.is_empty() {
        // The compiler then tells the student what is missing.
        mains = sources.iter().collect();
    }
    mains.sort_by(|one, other| other.sent.attempt.cmp(&one.sent.attempt));
    mains.truncate(MOST_PROGRAMS + 1);
    mains.iter().map(|main| program(main, work, &sources)).collect()
}

fn scan<'a>(sent: &'a SentFile, chosen: Option<&'static Language>) -> Option<Scanned<'a>> {
    let name = Path::new(&sent.file.name);
    let language =
        chosen.filter(|chosen| chosen.extension_of(name).is_some()).or(Language::of_file(name))?;
    let Some(text) = File::open(&sent.file.path).ok().and_then(|file| whole_text(file).ok()) else {
        // Building it will name the cause.
        return Some(Scanned { sent, language, has_main: true, imports: Vec::new() });
    };
    if !is_script(language) {
        return Some(Scanned {
            sent,
            language,
            has_main: defines_main(&text),
            imports: Vec::new(),
        });
    }
    let has_main = text.contains("__main__") || text.contains("require.main");
    let mut imports = Vec::new();
    for line in text.lines().map(str::trim_start) {
        let is_import = ["import ", "from ", "} from "].iter().any(|start| line.starts_with(start));
        if is_import || line.contains("require(") {
            imports.extend(
                line.split(|character| !is_in_name(character) && character != '-')
                    .map(String::from),
            );
        }
    }
    // `random.py` may import the library's `random`.
    imports.retain(|word| word != stem(&sent.file));
    Some(Scanned { sent, language, has_main, imports })
}

fn is_script(language: &Language) -> bool {
    matches!(language.tool, Tool::Python { .. } | Tool::Node)
}

fn is_program(source: &Scanned, imported: &HashSet<&str>) -> bool {
    let file = &source.sent.file;
    let is_free_script = is_script(source.language) && !imported.contains(stem(file));
    (source.has_main || is_free_script) && !NEVER_PROGRAMS.contains(&file_name(file))
}

/// A course may hand out tests with the homework.
fn is_test(source: &Scanned) -> bool {
    let file = &source.sent.file;
    let mut folders = file.name.rsplit('/').skip(1);
    folders.any(|folder| folder == "tests" || folder == "test")
        || file_name(file).starts_with("test_")
}

/// Whether `main(` stands outside the comments.
fn defines_main(text: &str) -> bool {
    let code = without_comments(text);
    code.match_indices("main").any(|(start, word)| {
        let is_whole_word = !code[..start].ends_with(is_in_name);
        is_whole_word && code[start + word.len()..].trim_start().starts_with('(')
    })
}

/// The code of a text, on one line.
fn without_comments(text: &str) -> String {
    let mut parts = text.split("/*");
    let mut without_blocks = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // A `/*` with no end may stand in a string, so what follows it is kept.
        without_blocks += part.split_once("*/").map_or(part, |(_comment, code)| code);
    }
    let lines = without_blocks.lines().map(|line| line.split("//").next().unwrap_or(line));
    lines.collect::<Vec<_>>().join(" ")
}

/// A program with all the files that it may need.
fn program(main: &Scanned, work: &Work, sources: &[Scanned]) -> Sources {
    // Of two files with one name, that of the same attempt is taken, or else the latest.
    let mut by_name = BTreeMap::new();
    let mut candidates: Vec<_> = work.files.iter().collect();
    candidates.retain(|sent| main.language.may_use(Path::new(&sent.file.name)));
    candidates.sort_by_key(|sent| (sent.attempt == main.sent.attempt, &sent.attempt));
    for sent in candidates {
        for name in sent.renamed.iter().chain([&sent.file.name]) {
            by_name.insert(name, SourceFile { name: name.clone(), path: sent.file.path.clone() });
        }
    }
    by_name.remove(&main.sent.file.name);
    let mut others: Vec<_> = by_name.into_values().collect();
    // Another attempt at the same file is no part of this one.
    let versions = work.files.iter().filter(|sent| sent.file.name == main.sent.file.name);
    let versions: HashSet<_> = versions.map(|sent| &sent.file.path).collect();
    others.retain(|file| !versions.contains(&file.path));

    let file = main.sent.file.clone();
    let lists_to_try = lists_to_try(&file, &others, sources);
    Sources { language: main.language, main: file, others, lists_to_try }
}

/// Which files to compile with `main`. It may include one of them itself, and one may be left over
/// from an older try. So there are several lists, and the likeliest comes first.
fn lists_to_try(main: &SourceFile, others: &[SourceFile], sources: &[Scanned]) -> Vec<Vec<String>> {
    let others: HashSet<_> = others.iter().collect();
    let is_compiled = |source: &&Scanned| {
        source.language.tool.links_files() && others.contains(&source.sent.file)
    };
    let folder = main.name.trim_end_matches(|character| character != '/');
    let is_near = |source: &Scanned| source.sent.file.name.starts_with(folder);
    let list = |is_wanted: &dyn Fn(&Scanned) -> bool| -> Vec<String> {
        let wanted = sources.iter().filter(is_compiled).filter(|source| is_wanted(source));
        wanted.map(|source| source.sent.file.name.clone()).collect()
    };
    let mut lists = Vec::new();
    for list in [
        list(&|source| !source.has_main && is_near(source)),
        list(&|source| !source.has_main),
        Vec::new(),
        list(&is_near),
    ] {
        if !lists.contains(&list) {
            lists.push(list);
        }
    }
    lists
}

fn file_name(file: &SourceFile) -> &str {
    file.name.rsplit('/').next().unwrap_or_default()
}

fn stem(file: &SourceFile) -> &str {
    file_name(file).split('.').next().unwrap_or_default()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
