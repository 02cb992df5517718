//! What only Java needs: a file with the right name, a class to start, and a heap that fits the limit.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};

use cafebabe::attributes::{AttributeData, AttributeInfo};
use cafebabe::{MethodAccessFlags, MethodInfo};
use walkdir::WalkDir;

/// The class that Baekjoon starts.
pub const USUAL_CLASS: &str = "Main";
/// What Java prints when its heap is full.
pub const HEAP_IS_FULL: &str = "java.lang.OutOfMemoryError";
/// The flags of `javac`. It must speak English, because we read one of its messages. The next two
/// flags make it quicker on a small program, and do not change what it builds.
pub const BUILD_FLAGS: [&str; 8] = [
    "-J-Duser.language=en",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-d",
    ".",
];

/// In megabytes: what the virtual machine needs beside its heap, and the largest heap that we give.
const BESIDE_HEAP: u64 = 64;
const LARGEST_HEAP: u64 = 4096;
/// The part of the heap that is kept for new objects. Java's own choice, a third, would leave too
/// little for one large array.
const YOUNG_HEAP: u64 = 16;

/// A public class must be in a file of its name. Only the compiler knows which class is public, so
/// we take the name from its complaint.
pub fn demanded_file_name(main: &str, messages: &str) -> Option<String> {
    let complaint = "is public, should be declared in a file named ";
    let mut errors = messages
        .lines()
        .filter(|line| line.trim_start_matches("./").replace('\\', "/").starts_with(main));
    let (_, name) = errors.find_map(|line| line.split_once(complaint))?;
    let class = name.strip_suffix(".java")?;
    let is_name = class
        .chars()
        .all(|character| !character.is_ascii_punctuation() || "_$".contains(character));
    is_name.then(|| name.to_owned())
}

/// The full name of the class in `folder` that comes from `source` and has `main`. If several have, it is `Main` or else
/// the public one, after which the file `source` is named.
pub fn main_class(folder: &Path, source: &str) -> Result<String, &'static str> {
    let source = source.rsplit('/').next().unwrap_or(source);
    let files = WalkDir::new(folder).into_iter().flatten();
    let class_files = files.filter(|file| file.path().extension() == Some("class".as_ref()));
    let with_main = class_files.filter(|file| may_have_main(file.path(), source));
    let mut classes: Vec<_> = with_main.filter_map(|file| full_name(folder, file.path())).collect();
    for preferred in [USUAL_CLASS, source.trim_end_matches(".java")] {
        let is_preferred = |class: &String| class.rsplit('.').next() == Some(preferred);
        if classes.iter().any(is_preferred) {
            classes.retain(is_preferred);
        }
    }
    match &classes[..] {
        [class] => Ok(class.clone()),
        [] => Err("compile error: no class has `public static void main(String[] args)`"),
        _ => Err("compile error: several classes have `main`; call the right one Main"),
    }
}

/// The folders above a class file are its package.
fn full_name(folder: &Path, class_file: &Path) -> Option<String> {
    let below = class_file.strip_prefix(folder).ok()?.with_extension("");
    Some(below.to_str()?.replace(path::is_separator, "."))
}

/// A class that we cannot read may have one too. That is not the student's fault.
fn may_have_main(class_file: &Path, source: &str) -> bool {
    let bytes = fs::read(class_file).unwrap_or_default();
    let Ok(class) = cafebabe::parse_class(&bytes) else { return true };
    // Since Java 25, `main` need not be static, and need not take arguments.
    let is_main = |method: &MethodInfo| {
        let is_private = method.access_flags.contains(MethodAccessFlags::PRIVATE);
        let signature = method.descriptor.to_string();
        method.name == "main"
            && !is_private
            && ["([Ljava/lang/String;)V", "()V"].contains(&&*signature)
    };
    let names_other_file = |attribute: &AttributeInfo| matches!(&attribute.data, AttributeData::SourceFile(file) if file != source);
    class.methods.iter().any(is_main) && !class.attributes.iter().any(names_other_file)
}

/// The JDK's folder, in what `-XshowSettings` prints. Java 8 names the folder `jre` inside it.
pub fn home_in(settings: &str) -> Option<&str> {
    let home = property(settings, "java.home")?;
    Some(home.strip_suffix("/jre").unwrap_or(home))
}

/// What `javac -version` would print.
pub fn version_in(settings: &str) -> Option<String> {
    Some(format!("javac {}", property(settings, "java.version")?))
}

fn property<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

/// The arguments that run a `class` of a `folder` within this many `megabytes`.
pub fn run_arguments(folder: &Path, class: &str, megabytes: u64) -> Vec<OsString> {
    // Garbage is collected when the heap is full, so at first it ends well below the limit. It grows
    // from there only by what the program really keeps.
    let most = megabytes.min(LARGEST_HEAP);
    let first = most.saturating_sub(BESIDE_HEAP).max(most / 2);
    let young = YOUNG_HEAP.min(first / 3);
    let heap = [
        format!("-Xms{first}m"),
        format!("-Xmx{most}m"),
        format!("-Xmn{young}m"),
        "-XX:MinHeapFreeRatio=0".to_owned(),
    ];
    let of_baekjoon =
        ["-Xss512m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    // With these, Java writes no file of its own, and never puts its warnings among the answers.
    // The first lets Java 8 pass over `-Xlog`, which it does not have.
    let quiet = [
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:-UsePerfData",
        "-XX:+DisplayVMOutputToStderr",
        "-Xlog:disable",
    ];

    let mut words = heap.map(OsString::from).to_vec();
    words.extend(of_baekjoon.map(OsString::from));
    words.extend(quiet.map(OsString::from));
    words.extend(["-Djava.io.tmpdir=.".into(), "-cp".into(), folder.into(), class.into()]);
    words
}
