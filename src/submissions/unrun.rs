//! Finds what a student has sent that may hold a program, and that we do not run.
//!
//! We list the kinds of file that hold none. So a kind that we have not thought of goes to a person.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::files::Work;
use super::programs::Candidate;
use crate::decode::whole_text;
use crate::escape::escaped;
use crate::languages::sources::SourceFile;
use crate::languages::table::Language;

/// The extensions of documents, of pictures, and of what compilers make.
const NO_SOURCE: &str = "pdf doc docx hwp hwpx odt pages ppt pptx xls xlsx \
    png jpg jpeg gif bmp heic webp svg mp4 mov \
    exe o obj class pyc pdb ilk idb tlog gch dll";

/// The extensions of notes, of data, and of a project's settings. The text of these decides.
const TEXTS: &str = "txt md rst tex html htm in out ans dat csv log \
    json xml yml yaml toml ini cfg lock properties gradle cmake make mk sh bat \
    iml sln vcxproj filters user cbp dev layout depend win plist pbxproj";

/// How the executable files of Linux, Windows and macOS begin.
const EXECUTABLES: [&str; 3] = ["\x7FELF", "MZ", "\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}"];

/// Lines of code begin so, and sentences seldom do.
const STARTS_OF_CODE: &str = "#include|import |def |fn |func |fun |class |public |static |\
    int main|using System|using namespace|const |print(|console.log(";

/// Every solution reads its input.
const READS_OF_INPUT: &str =
    "input()|open(0)|sys.stdin|scanf(|cin >>|System.in|readFileSync(|stdin()|readLine(|ReadLine(";

/// A program shows itself within this many bytes.
const MOST_BYTES: u64 = 1 << 20;

pub struct Unrun<'a> {
    pub file: &'a SourceFile,
    /// The sentence that tells a person why to look at it.
    pub reason: String,
}

/// The files of some `work` that may hold a program, and are no part of its `programs`.
pub fn files<'a>(work: &'a Work, programs: &[Candidate]) -> Vec<Unrun<'a>> {
    let is_used = |file: &SourceFile| {
        // An older version of a file has that file's name.
        let mut used = programs.iter().flat_map(|program| program.sources.files());
        used.any(|used| used.name == file.name)
    };
    let mut unrun = Vec::new();
    for file in work.files.iter().map(|sent| &sent.file).filter(|file| !is_used(file)) {
        let what = if is_source_code(file) {
            "looks like source code, but we did not run it"
        } else if is_of_unknown_kind(file) {
            "is an archive, or another kind of file that we do not run"
        } else {
            continue;
        };
        unrun.push(Unrun { file, reason: format!("{} {what}", escaped(&file.name)) });
    }
    for file in &work.typed {
        // A comment may quote a line.
        if signs_of_code(&start_of(file)) > 1 {
            let reason = "the typed text looks like source code, but we did not run it".to_owned();
            unrun.push(Unrun { file, reason });
        }
    }
    unrun
}

fn is_source_code(file: &SourceFile) -> bool {
    let name = Path::new(&file.name);
    if has_extension_in(NO_SOURCE, name) {
        return false;
    }
    // `main.py.txt` has the stem `main.py`.
    let stem = Path::new(name.file_stem().unwrap_or_default());
    let text = start_of(file);
    let is_named_so = Language::of_file(name).or(Language::of_file(stem)).is_some();
    !is_binary(&text) && (is_named_so || signs_of_code(&text) > 0)
}

fn is_of_unknown_kind(file: &SourceFile) -> bool {
    let name = Path::new(&file.name);
    if name.extension().is_some() && !has_extension_in(TEXTS, name) {
        return !has_extension_in(NO_SOURCE, name);
    }
    let text = start_of(file);
    is_binary(&text) && !EXECUTABLES.iter().any(|start| text.starts_with(start))
}

fn has_extension_in(list: &str, name: &Path) -> bool {
    let extension = name.extension().unwrap_or_default();
    list.split(' ').any(|listed| extension.eq_ignore_ascii_case(listed))
}

/// The first text of a file. One that cannot be read counts as binary, so a person looks at it.
fn start_of(file: &SourceFile) -> String {
    let text = File::open(&file.path).and_then(|file| whole_text(file.take(MOST_BYTES)));
    text.unwrap_or("\0".to_owned())
}

fn is_binary(text: &str) -> bool {
    text.contains(|character| character < '\t')
}

fn signs_of_code(text: &str) -> usize {
    // In HTML, a line begins after a tag.
    let lines = text.split(['\n', '>']).map(str::trim_start);
    let is_code = |line: &&str| STARTS_OF_CODE.split('|').any(|start| line.starts_with(start));
    let reads_input = READS_OF_INPUT.split('|').any(|words| text.contains(words));
    let has_statement = text.contains(['=', ';']);
    lines.filter(is_code).count() + usize::from(reads_input && has_statement)
}
