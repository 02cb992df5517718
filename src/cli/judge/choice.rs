//! Tells which of a student's programs counts, or that they have none.

use std::io::{self, Write};

use crate::cli::report::show;
use crate::escape::escaped;
use crate::grader::submission::Submission;
use crate::languages::table::LANGUAGES;
use crate::submissions::files::Work;
use crate::submissions::names::name_of;

/// The most files that are listed where there is no program.
const MOST_FILES: usize = 20;

/// With one program, it writes nothing.
pub fn write_programs(out: &mut dyn Write, submission: &Submission) -> io::Result<()> {
    let rivals = submission.rivals();
    if rivals.len() < 2 {
        return Ok(());
    }
    writeln!(out, "\nWe found {} programs. The best one counts:", rivals.len())?;
    for candidate in rivals {
        // Two attempts have the same name, but not the same path.
        let main = &candidate.sources.main;
        let file = name_of(&main.path);
        let name = escaped(if main.name.ends_with(&file) { &main.name } else { &file });
        let tried = submission.tried.iter().find(|one| one.is(candidate));
        let verdict = tried.map_or("not run", |one| one.judged.verdict().name());
        let is_best = submission.best().is_some_and(|best| best.is(candidate));
        writeln!(out, "  {name}: {verdict}{}", if is_best { " (this one counts)" } else { "" })?;
    }
    Ok(())
}

pub fn write_no_program(out: &mut dyn Write, work: &Work) -> io::Result<()> {
    let mut extensions: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
    extensions.dedup();
    let extensions = extensions.join(" .");
    writeln!(out, "Send the source file itself, with an extension such as .{extensions}.")?;
    let files = work.files.iter().map(|sent| &sent.file).chain(&work.typed);
    show::labelled(out, "found:", first_names(files.map(|file| &file.name).collect()))?;
    show::labelled(out, "skipped:", first_names(Vec::from_iter(&work.skipped)))
}

fn first_names(names: Vec<&String>) -> Vec<String> {
    let mut lines: Vec<_> = names.iter().take(MOST_FILES).map(escaped).collect();
    if names.len() > MOST_FILES {
        lines.push(format!("and {} more", names.len() - MOST_FILES));
    }
    lines
}
