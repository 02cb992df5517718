//! The verdicts of `check`, `judge` and `stress`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Unreadable,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// A student's folder has no source file.
    NoProgram,
    /// We could not try a file of a class, through no fault of the student.
    NotJudged,
    /// The program is not to blame: the judge's own files or arguments are broken.
    JuryFault,
}

impl Verdict {
    /// As a judge says it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::Unreadable => "unreadable output",
            Self::Crash => "crash",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::CompileError => "compile error",
            Self::NoProgram => "no program",
            Self::NotJudged => "not judged",
            Self::JuryFault => "error",
        }
    }
}
