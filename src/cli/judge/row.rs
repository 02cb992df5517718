//! One line in the table of a class. Every format prints it from here.

use crate::escape::lossless;
use crate::grader::plan::Plan;
use crate::grader::results::Judged;
use crate::grader::submission::Submission;
use crate::grader::verdict::Verdict;
use crate::sandbox::limits::megabytes;
use crate::sandbox::usage::Usage;
use crate::submissions::students::Student;

#[derive(Clone)]
pub struct TableRow {
    pub program: String,
    /// Only a source file has this.
    pub language: Option<&'static str>,
    pub verdict: Verdict,
    /// The number of cases that it has passed. `None` if it was not judged.
    pub passed: Option<usize>,
    pub cases: usize,
    /// The first case that failed.
    pub case: Option<String>,
    /// The most that any case used.
    pub usage: Usage,
    /// The sum of its points. `None` if a person must give them.
    pub score: Option<u32>,
    /// The points for each of the user's subtasks.
    pub subtasks: Vec<Option<u32>>,
    /// Only a row from a folder has a student, and only an LMS gives an id.
    pub student: Option<String>,
    pub id: Option<String>,
    /// The seed of the built-in cases.
    pub seed: Option<u64>,
    /// Why a person should look at it.
    pub reason: Option<String>,
    pub is_late: bool,
    /// How many programs the best was chosen from.
    pub programs: usize,
}

impl TableRow {
    pub fn of(plan: &Plan, program: String, judged: &Judged) -> Self {
        let mut row = Self::without_runs(plan, program, judged.verdict());
        row.language = judged.language().map(|language| language.name);
        if let Judged::Ran(results) = judged {
            row.passed = Some(results.passed());
            row.case = results.failures().next().map(|first| first.case.name());
            row.usage = results.most_used();
            let points = results.points(plan);
            row.score = Some(points.iter().sum());
            if plan.has_subtasks {
                row.subtasks = points.into_iter().map(Some).collect();
            }
        }
        row
    }

    pub fn without_runs(plan: &Plan, program: String, verdict: Verdict) -> Self {
        let is_judged = verdict != Verdict::NotJudged;
        let has_score = is_judged && verdict != Verdict::NoProgram;
        Self {
            program,
            language: None,
            verdict,
            passed: is_judged.then_some(0),
            cases: plan.cases.len(),
            case: None,
            usage: Usage::default(),
            student: None,
            id: None,
            score: has_score.then_some(0),
            subtasks: vec![has_score.then_some(0); plan.subtask_names().len()],
            seed: plan.seed,
            reason: None,
            is_late: false,
            programs: 1,
        }
    }

    /// The row of a program that goes to a person. The first line of the `cause` is its note.
    pub fn not_judged(plan: &Plan, program: String, cause: &str) -> Self {
        let reason = cause.lines().next().map(String::from);
        Self { reason, ..Self::without_runs(plan, program, Verdict::NotJudged) }
    }

    pub fn of_submission(plan: &Plan, student: &Student, submission: &Submission) -> Self {
        let best = submission.best();
        let main = match (best, submission.candidates) {
            (Some(best), _) => &best.candidate.sources.main.path,
            (None, [only]) => &only.sources.main.path,
            (None, _) => &student.entry,
        };
        let program = lossless(main);
        let mut row = match (&submission.doubt, best) {
            (Some(doubt), _) => Self::not_judged(plan, program, doubt),
            (None, Some(best)) => Self::of(plan, program, &best.judged),
            (None, None) => {
                let reason = Some("it has no source file".to_owned());
                Self { reason, ..Self::without_runs(plan, program, Verdict::NoProgram) }
            }
        };
        if row.score.is_some() {
            row.programs = submission.rivals().len();
        }
        row.name(student);
        row
    }

    /// Says whose row it is.
    pub fn name(&mut self, student: &Student) {
        self.student = Some(student.name.clone());
        self.id = Some(student.id.clone()).filter(|id| !id.is_empty());
        self.is_late = student.is_late;
    }

    /// The student with their id, or else the file.
    pub fn whose(&self) -> String {
        match (&self.student, &self.id) {
            (Some(student), Some(id)) if student != id => format!("{student} {id}"),
            (Some(student), _) => student.clone(),
            (None, _) => self.program.clone(),
        }
    }

    pub fn note(&self) -> Option<String> {
        let mut notes = Vec::from_iter(self.reason.clone());
        if self.is_late {
            notes.push("late".to_owned());
        }
        if self.programs > 1 {
            notes.push(format!("best of {}", self.programs));
        }
        Some(notes.join("; ")).filter(|note| !note.is_empty())
    }
}

/// The time, as both JSON and the CSV file give it.
pub fn seconds_text(usage: Usage) -> String {
    format!("{:.3}", usage.cpu_time.as_secs_f64())
}

/// The memory, as both JSON and the CSV file give it.
pub fn megabytes_text(usage: Usage) -> String {
    format!("{:.1}", megabytes(usage.peak_bytes))
}
