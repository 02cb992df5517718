//! One line in the table of a class. Every format prints it from here.

use crate::grader::plan::Plan;
use crate::grader::results::Judged;
use crate::grader::verdict::Verdict;
use crate::sandbox::limits::megabytes;
use crate::sandbox::usage::Usage;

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
    /// The sum of its points. `None` if it was not judged.
    pub score: Option<u32>,
    /// The points for each of the user's subtasks.
    pub subtasks: Vec<Option<u32>>,
    /// Only a row from a folder has a student, and only an LMS gives an id.
    pub student: Option<String>,
    pub id: Option<String>,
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
            score: is_judged.then_some(0),
            subtasks: vec![is_judged.then_some(0); plan.subtask_names().len()],
        }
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
