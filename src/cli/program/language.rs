//! How each language is built and run, and what it is allowed beyond a problem's limits.
//! Nothing else knows a language's name.

use std::path::Path;
use std::time::Duration;

/// The commands run in a temporary folder, which has a copy of the source.
pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// An environment variable that replaces the first word of `build`.
    pub variable: Option<&'static str>,
    /// `SOURCE` is the copy, `PROGRAM` a file to be built, and `STACK` a flag for the linker.
    pub build: &'static str,
    /// `CLASS` is the class that has `main`, and `HEAP` a flag that caps the heap.
    pub run: &'static str,
    /// A factor, and then some seconds or megabytes more. These are Baekjoon's.
    time: (u32, u64),
    memory: (u64, u64),
    /// What it prints when it has reached that cap.
    pub out_of_memory: Option<&'static str>,
}

/// A command or an executable file. Each row says only how it differs from this.
pub const AS_IT_IS: Language = Language {
    name: "",
    endings: &[],
    variable: None,
    build: "",
    run: "PROGRAM",
    time: (1, 0),
    memory: (1, 0),
    out_of_memory: None,
};

/// Python and JavaScript are built only to find their syntax errors.
#[rustfmt::skip]
pub static LANGUAGES: [Language; 8] = [
    Language { name: "c", endings: &["c"], variable: Some("CC"),
        build: "gcc -O2 -std=gnu99 -DONLINE_JUDGE -DBOJ STACK -o PROGRAM SOURCE -lm", ..AS_IT_IS },
    Language { name: "c++", endings: &["cpp", "cc", "cxx", "c++"], variable: Some("CXX"),
        build: "g++ -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ STACK -o PROGRAM SOURCE -lm", ..AS_IT_IS },
    Language { name: "c++20", endings: &["cpp"], variable: Some("CXX"),
        build: "g++ -O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ STACK -o PROGRAM SOURCE -lm", ..AS_IT_IS },
    Language { name: "java", endings: &["java"], time: (2, 1), memory: (2, 16),
        build: "javac -encoding UTF-8 -d . SOURCE", out_of_memory: Some("java.lang.OutOfMemoryError"),
        run: "java -Xss512m HEAP -XX:+UseSerialGC -DONLINE_JUDGE=1 -cp . CLASS", ..AS_IT_IS },
    Language { name: "python", endings: &["py"], time: (3, 2), memory: (2, 32),
        build: "PYTHON -m py_compile SOURCE", run: "PYTHON SOURCE", ..AS_IT_IS },
    Language { name: "pypy", endings: &["py"], time: (3, 2), memory: (2, 128),
        build: "pypy3 -m py_compile SOURCE", run: "pypy3 SOURCE", ..AS_IT_IS },
    Language { name: "javascript", endings: &["js", "cjs", "mjs"], time: (3, 2), memory: (2, 0),
        build: "node --check SOURCE", run: "node --stack-size=65536 SOURCE", ..AS_IT_IS },
    Language { name: "rust", endings: &["rs"],
        build: "rustc -O --edition=2021 -o PROGRAM SOURCE", ..AS_IT_IS },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.ending_of(path).is_some())
    }

    /// The language of a command such as `python3.11 main.py`, if its first word runs one.
    pub fn of_command(first: &Path) -> Option<&'static Self> {
        let letters = |word: &str| word.trim_end_matches(char::is_numeric).to_lowercase();
        let first = letters(first.file_stem()?.to_str()?);
        let runs_it =
            |it: &&Self| it.run.split(' ').next().is_some_and(|run| letters(run) == first);
        LANGUAGES.iter().filter(|language| language.has_allowance()).find(runs_it)
    }

    pub fn ending_of(&self, path: &Path) -> Option<&'static str> {
        let ending = path.extension()?;
        self.endings.iter().copied().find(|known| ending.eq_ignore_ascii_case(known))
    }

    fn has_allowance(&self) -> bool {
        self.time != AS_IT_IS.time
    }

    /// Says what the stated limits come to, if that is more.
    pub fn allowance(&self, time: Duration, megabytes: Option<u64>) -> Option<String> {
        let (name, seconds) = (self.name, self.time(time).as_secs_f64());
        let memory =
            megabytes.map_or(String::new(), |it| format!(" and {} MB", self.megabytes(it)));
        let sentence = format!(
            "With Baekjoon's allowance for {name}, the limits came to {seconds} s{memory}."
        );
        self.has_allowance().then_some(sentence)
    }

    pub fn time(&self, stated: Duration) -> Duration {
        stated.saturating_mul(self.time.0).saturating_add(Duration::from_secs(self.time.1))
    }

    pub fn megabytes(&self, stated: u64) -> u64 {
        stated.saturating_mul(self.memory.0).saturating_add(self.memory.1)
    }
}
