//! Tries the programs of one student. The best one counts, and we say if we are not sure of it.
//!
//! We have guessed which files are the program, and how to build it. If it passes, the guess was
//! good. If it fails, and a guess may be to blame, it gets no score and goes to a person.

use anyhow::{Result, ensure};

use super::plan::Plan;
use super::results::{self, Judged};
use super::verdict::Verdict;
use crate::escape::escaped;
use crate::sandbox::signals;
use crate::submissions::files::Work;
use crate::submissions::programs::{self, Candidate, MOST_PROGRAMS, MOST_TRIES};
use crate::submissions::{project, unrun};

pub struct Submission<'a> {
    pub candidates: &'a [Candidate],
    /// Those that got a verdict. None is tried after one that is accepted.
    pub tried: Vec<Tried<'a>>,
    /// Why a person must look at it. Lines of help may follow the first.
    pub doubt: Option<String>,
}

pub struct Tried<'a> {
    pub candidate: &'a Candidate,
    pub judged: Judged<'a>,
    merit: Merit,
}

/// Of two programs, the better one is larger in the first field in which they differ.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    score: u32,
    is_accepted: bool,
    is_no_test: bool,
    passed: usize,
}

/// `candidates` are the programs of the `work`.
pub fn judge<'a>(
    plan: &'a Plan,
    work: &Work,
    candidates: &'a [Candidate],
) -> Result<Submission<'a>> {
    ensure!(
        programs::count(candidates) <= MOST_PROGRAMS,
        "it has too many programs: more than {MOST_PROGRAMS}\n\
         help: if it is a whole section, name that folder; if not, leave only the program that counts"
    );
    let mut doubts = work.obstacles.clone();
    let mut tried = Vec::new();
    for candidate in candidates.iter().take(MOST_TRIES) {
        match Tried::of(plan, candidate) {
            Ok(one) if one.merit.is_accepted => {
                // Nothing that we have not seen could do better.
                tried.push(one);
                return Ok(Submission { candidates, tried, doubt: None });
            }
            Ok(one) => {
                doubts.extend(one.doubt());
                tried.push(one);
            }
            // A course's test may start the student's program, which the sandbox refuses.
            Err(_) if candidate.is_test => {}
            Err(error) => doubts.push(format!("{error:#}")),
        }
        signals::check()?;
    }
    if candidates.len() > MOST_TRIES {
        doubts.push(format!("we have tried only {MOST_TRIES} of its programs"));
    }
    for unrun in unrun::files(work, candidates) {
        let help =
            "help: if it holds the program, put the source files in its place, and judge again";
        doubts.push(format!("{}\n{help}", unrun.reason));
    }
    Ok(Submission { candidates, tried, doubt: doubts.into_iter().next() })
}

impl<'a> Submission<'a> {
    /// The program that counts. Of equal ones it is the first, which is the latest attempt.
    pub fn best(&self) -> Option<&Tried<'a>> {
        self.tried.iter().rev().max_by_key(|one| one.merit)
    }

    /// The programs that the best was chosen from. A test is one only if it is the best.
    pub fn rivals(&self) -> Vec<&'a Candidate> {
        let is_best = |candidate| self.best().is_some_and(|best| best.is(candidate));
        self.candidates.iter().filter(|it| !it.is_test || is_best(it)).collect()
    }
}

impl<'a> Tried<'a> {
    fn of(plan: &'a Plan, candidate: &'a Candidate) -> Result<Self> {
        let judged = results::judge(plan, plan.builder.build(&candidate.sources)?, |_| Ok(()))?;
        let mut merit = Merit { is_no_test: !candidate.is_test, ..Merit::default() };
        if let Judged::Ran(results) = &judged {
            merit.score = results.points(plan).iter().sum();
            merit.is_accepted = results.verdict() == Verdict::Accepted;
            merit.passed = results.passed();
        }
        Ok(Self { candidate, judged, merit })
    }

    pub fn is(&self, candidate: &Candidate) -> bool {
        std::ptr::eq(self.candidate, candidate)
    }

    /// A program of several files that has not begun to work may have been built wrongly.
    fn doubt(&self) -> Option<String> {
        let Candidate { sources, helpers, is_test, .. } = self.candidate;
        // A helper may look like a program of its own.
        let misses_other =
            !sources.others.is_empty() && project::misses_file(self.judged.messages());
        let has_several_files = !helpers.is_empty() || misses_other;
        // A true test answers no case.
        if !has_several_files || *is_test {
            return None;
        }
        let what = match &self.judged {
            Judged::CompileError(_) => "does not build",
            Judged::Ran(_) if self.judged.has_failed_at_once() => "fails its first case",
            Judged::Ran(_) => return None,
        };
        let main = escaped(&sources.main.name);
        Some(format!(
            "{main} {what}, but it has several source files, and we may have put them together wrongly"
        ))
    }
}
