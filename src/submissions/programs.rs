//! Tells which of a student's files start a program, and which only help one.
//!
//! This goes by the look of the files. Where it is unsure it finds a program too many, because the
//! best one counts. What looks like a test is tried last.

use std::collections::{BTreeMap, HashSet};
use std::mem;
use std::path::Path;

use super::files::Work;
use super::scanned::{Scanned, is_script, is_test, scan, stem};
use crate::languages::sources::{SourceFile, Sources};
use crate::languages::table::Language;

/// A student with more programs is not judged. Such a folder is more likely a whole section.
pub const MOST_PROGRAMS: usize = 5;

/// With all their versions and tests, no more programs than this are tried for one student.
pub const MOST_TRIES: usize = 20;

/// One way to make a program of a student's files.
pub struct Candidate {
    pub sources: Sources,
    /// Whether it looks like a test that a course has handed out.
    pub is_test: bool,
    /// The names of the other source files that it may need. Those that stand alone are not here.
    pub helpers: Vec<String>,
    /// Whether its main file imports or includes one of them by name.
    pub imports_helper: bool,
}

/// The programs in a student's work, up to one more than we try. The latest attempt comes first.
///
/// `chosen` is the language of `--language`. Here it only decides between the languages of an extension.
pub fn find(work: &Work, chosen: Option<&'static Language>) -> Vec<Candidate> {
    let all = work.files.iter().filter_map(|sent| scan(sent, chosen));
    let (mut tests, mut sources): (Vec<_>, Vec<_>) = all.partition(|it| is_test(&it.sent.file));
    if sources.is_empty() {
        mem::swap(&mut sources, &mut tests);
    }
    let mut candidates = programs_among(&sources, work, &sources);
    let mut last = programs_among(&tests, work, &[&sources[..], &tests].concat());
    for candidate in &mut last {
        candidate.is_test = true;
    }
    candidates.append(&mut last);
    candidates.truncate(MOST_TRIES + 1);
    candidates
}

/// How many programs there are, without tests, and with all the versions of a file as one.
pub fn count(candidates: &[Candidate]) -> usize {
    let own = candidates.iter().filter(|candidate| !candidate.is_test);
    own.map(|candidate| &candidate.sources.main.name).collect::<HashSet<_>>().len()
}

/// The programs whose main file is one of `some`. They may be compiled with any of `all`.
fn programs_among(some: &[Scanned], work: &Work, all: &[Scanned]) -> Vec<Candidate> {
    let scripts = some.iter().filter(|source| is_script(source.language));
    let imported: HashSet<_> = scripts.flat_map(|it| &it.imports).map(String::as_str).collect();
    let mut mains: Vec<_> = some.iter().filter(|source| is_program(source, &imported)).collect();
    let alone: HashSet<_> = mains.iter().map(|main| &main.sent.file.name).collect();
    if mains.is_empty() {
        // The compiler then tells the student what is missing.
        mains = some.iter().collect();
    }
    mains.sort_by(|one, other| other.sent.attempt.cmp(&one.sent.attempt));
    mains.truncate(MOST_TRIES + 1);

    let mut candidates = Vec::new();
    let mut names = HashSet::new();
    for main in mains {
        let of_its_attempt = others_of(main, work, Some(&main.sent.attempt));
        let newest = others_of(main, work, None);
        let is_newest_main = names.insert(&main.sent.file.name);
        if is_newest_main && newest != of_its_attempt {
            candidates.push(candidate(main, newest, all, &alone));
        }
        candidates.push(candidate(main, of_its_attempt, all, &alone));
    }
    candidates
}

fn is_program(source: &Scanned, imported: &HashSet<&str>) -> bool {
    let file = &source.sent.file;
    let is_free_script = is_script(source.language) && !imported.contains(stem(file));
    source.has_main || is_free_script
}

/// All the files that `main` may need. Of two with one name, it takes that of the `attempt`, or else
/// the newest.
fn others_of(main: &Scanned, work: &Work, attempt: Option<&String>) -> Vec<SourceFile> {
    let mut by_name = BTreeMap::new();
    let mut candidates: Vec<_> = work.files.iter().collect();
    candidates.retain(|sent| main.language.may_use(Path::new(&sent.file.name)));
    candidates.sort_by_key(|sent| (Some(&sent.attempt) == attempt, &sent.attempt));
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
    others
}

/// `alone` has the names of the files that are programs themselves.
fn candidate(
    main: &Scanned,
    others: Vec<SourceFile>,
    all: &[Scanned],
    alone: &HashSet<&String>,
) -> Candidate {
    let is_imported = |file: &SourceFile| main.imports.iter().any(|word| word == stem(file));
    // Canvas's name for a file is only a second name.
    let is_sent =
        |file: &SourceFile| !all.iter().any(|it| it.sent.renamed.as_ref() == Some(&file.name));
    let is_helper = |file: &&SourceFile| {
        is_imported(file) || (is_sent(file) && !alone.contains(&file.name) && !is_test(file))
    };
    let helpers = others.iter().filter(is_helper).map(|file| file.name.clone()).collect();
    let imports_helper = others.iter().any(is_imported);

    let file = main.sent.file.clone();
    let lists_to_try = lists_to_try(&file, &others, all);
    let sources = Sources { language: main.language, main: file, others, lists_to_try };
    Candidate { sources, is_test: false, helpers, imports_helper }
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
