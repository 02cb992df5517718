//! How learning management systems (LMS) name the entries of a download.

/// An LMS whose names we read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lms {
    Moodle,
    Blackboard,
    Canvas,
    /// Each entry is a student, whatever its name.
    None,
}

/// What the name of an entry says.
#[derive(Debug)]
pub struct Label {
    pub lms: Lms,
    /// On Blackboard, this still begins with the name of the homework.
    pub student: String,
    pub id: String,
    /// Entries with the same attempt were sent together. A later attempt sorts later.
    pub attempt: String,
    pub is_late: bool,
    /// The name that the student gave the file. `None` for what the LMS has made itself.
    pub file: Option<String>,
    /// The name under which the LMS keeps that file, if the LMS has changed it.
    pub renamed: Option<String>,
}

impl Lms {
    pub const NAMES: &[(&str, Self)] = &[
        ("moodle", Self::Moodle),
        ("canvas", Self::Canvas),
        ("blackboard", Self::Blackboard),
        ("none", Self::None),
    ];
    /// What `name` says, if this LMS has made it. `names` are those of the whole folder.
    pub fn read(self, name: &str, names: &[String]) -> Option<Label> {
        match self {
            Self::Moodle => moodle(name),
            Self::Blackboard => blackboard(name),
            Self::Canvas => canvas(name, names),
            Self::None => None,
        }
    }
}

/// What `name` says for the first LMS that could have made it. Canvas's names are the plainest.
pub fn read_by_any(name: &str, names: &[String]) -> Option<Label> {
    [Lms::Moodle, Lms::Blackboard, Lms::Canvas].into_iter().find_map(|lms| lms.read(name, names))
}

impl Label {
    fn new(lms: Lms, student: &str, id: &str, file: Option<&str>) -> Self {
        Self {
            lms,
            student: student.to_owned(),
            id: id.to_owned(),
            attempt: String::new(),
            is_late: false,
            file: file.filter(|file| !file.is_empty()).map(String::from),
            renamed: None,
        }
    }

    /// This is the same for all the entries of one student, and for no others.
    pub fn key(&self) -> String {
        format!("{}/{}", self.student, self.id)
    }
}

/// `Kim Minjun_4711_assignsubmission_file`, which is a folder, or the same with `_main.cpp`.
/// The team of those who are in no group has no number.
fn moodle(name: &str) -> Option<Label> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_').unwrap_or((who, ""));
    let label = Label::new(Lms::Moodle, student, id, what.strip_prefix("file_"));
    (id.is_empty() || is_number(id)).then_some(label)
}

/// `Homework 3_mkim_attempt_2026-03-01-09-30-00_main.cpp`. The receipt has `.txt` after the time.
fn blackboard(name: &str) -> Option<Label> {
    let (who, what) = name.split_once("_attempt_")?;
    let (time, file) = what.split_once('_').unwrap_or((what.trim_end_matches(".txt"), ""));
    let is_time = time.len() >= 8 && time.split('-').all(is_number);
    let mut label = Label::new(Lms::Blackboard, who, "", Some(file));
    label.attempt = time.to_owned();
    (is_time && who.contains('_')).then_some(label)
}

/// A name of Canvas's, cut into its parts.
struct CanvasName {
    student: String,
    id: String,
    is_late: bool,
    /// Each file has a number of its own, and a later file has a larger one. Typed text has none.
    number: String,
    file: Option<String>,
}

fn canvas(name: &str, names: &[String]) -> Option<Label> {
    let mut readings = canvas_readings(name).into_iter();
    let mut parts = readings.next()?;
    if let Some(as_group) = readings.next()
        && is_numbered_group(&parts, names)
    {
        parts = as_group;
    }
    let mut label = Label::new(Lms::Canvas, &parts.student, &parts.id, parts.file.as_deref());
    label.is_late = parts.is_late;
    if let Some(file) = parts.file
        && let Some(first) = as_first_sent(&file, &parts.number)
    {
        label.attempt = first.attempt;
        label.file = Some(first.name);
        label.renamed = Some(file);
    }
    Some(label)
}

/// Each way to read a name as `kimminjun_4711_90210_main.cpp`, with the shortest student first.
/// `LATE` may follow the student. Typed text is `kimminjun_4711_text.html`. With anonymous marking,
/// `anon_CODE` stands for the student and the id.
fn canvas_readings(name: &str) -> Vec<CanvasName> {
    let parts: Vec<_> = name.strip_prefix("LATE_").unwrap_or(name).split('_').collect();
    let mut readings = Vec::new();
    for (index, &id) in parts.iter().enumerate().skip(1) {
        let before = parts[..index].join("_");
        let student = before.strip_suffix("_LATE").unwrap_or(&before).to_owned();
        if !is_number(id) && (student != "anon" || id == "LATE") {
            continue;
        }
        let after = &parts[index + 1..];
        let is_late = name.split('_').take(index + 2).any(|part| part == "LATE");
        let mut reading =
            CanvasName { student, id: id.to_owned(), is_late, number: String::new(), file: None };
        match after.strip_prefix(&["LATE"]).unwrap_or(after) {
            ["text.html" | "link.html"] => {}
            [number, file @ ..] if is_number(number) && !file.is_empty() => {
                reading.number = number.to_string();
                reading.file = Some(file.join("_"));
            }
            _ => continue,
        }
        readings.push(reading);
    }
    readings
}

/// `team_1_14_88_main.py` is of the group `team_1`, but `kim_12_99_1799_a.py` is Kim's `1799_a.py`.
/// `short` is the reading that suits Kim. A group has a small number, and so have its neighbours.
fn is_numbered_group(short: &CanvasName, names: &[String]) -> bool {
    let is_called_group =
        ["team", "group"].iter().any(|word| short.student.to_lowercase().ends_with(word));
    let is_neighbour = |name: &String| match &canvas_readings(name)[..] {
        [other, _, ..] => other.student == short.student && other.id != short.id,
        _ => false,
    };
    short.id.len() <= 2 && (is_called_group || names.iter().any(is_neighbour))
}

struct FirstSent {
    name: String,
    attempt: String,
}

/// Canvas calls a file that is sent again `main-1.cpp`, then `main-2.cpp`, and after `-7` it adds a
/// UUID. Those have no order, so the file's `number` decides.
fn as_first_sent(file: &str, number: &str) -> Option<FirstSent> {
    let (stem, extension) = file.rsplit_once('.')?;
    let parts: Vec<_> = stem.split('-').collect();
    let first_sent = |kept: &[&str], attempt| FirstSent {
        name: format!("{}.{extension}", kept.join("-")),
        attempt,
    };
    match parts.split_last_chunk::<5>() {
        Some((kept @ [_, ..], uuid)) if uuid.map(str::len) == [8, 4, 4, 4, 12] => {
            Some(first_sent(kept, format!("99-{number:0>20}")))
        }
        _ => {
            let (count, kept) = parts.split_last()?;
            let is_count = !kept.is_empty() && is_number(count) && count.len() <= 2;
            is_count.then(|| first_sent(kept, format!("{count:0>2}")))
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_name_says_whose_file_it_is() {
        for (name, said) in [
            ("김 민준_12_assignsubmission_file_", "김 민준, 12, -"),
            ("Kim_12_assignsubmission_file_my_main.c", "Kim, 12, my_main.c"),
            ("Kim_12_assignsubmission_onlinetext_onlinetext.html", "Kim, 12, -"),
            ("kim_12_99_1799_2_a.c", "kim, 12, 1799_2_a.c"),
            ("kim_jr_LATE_12_99_Main-2.java", "kim_jr, 12, Main.java"),
            ("Default group_assignsubmission_file", "Default group, , -"),
            ("Default group__assignsubmission_file_a.c", "Default group, , a.c"),
            ("team_1_14_88_main.py", "team_1, 14, main.py"),
            ("team_1_LATE_14_88_main.py", "team_1, 14, main.py"),
            ("team_1_14_text.html", "team_1, 14, -"),
            ("조_2_15_89_main.py", "조_2, 15, main.py"),
            ("kim_12_99_my-a-3f2504e0-4f89-41d3-9a0c-0305e82c3301.py", "kim, 12, my-a.py"),
            ("kim_12_99_boj-1799.py", "kim, 12, boj-1799.py"),
            ("kim_LATE_12_link.html", "kim, 12, -"),
            ("anon_a1B2c_99_a.c", "anon, a1B2c, a.c"),
            ("anon_LATE_a1B2c_99_a.c", "anon, a1B2c, a.c"),
            ("HW_3_kim_attempt_2026-03-01-09-30-00_my_a.c", "HW_3_kim, , my_a.c"),
            ("HW_3_kim_attempt_2026-03-01-09-30-00.txt", "HW_3_kim, , -"),
        ] {
            let label = super::read_by_any(name, &["조_1_14_88_a.c".to_owned()]).unwrap();
            let file = label.file.as_deref().unwrap_or("-");
            assert_eq!(format!("{}, {}, {file}", label.student, label.id), said);
        }
        for by_hand in ["kim_1799.c", "kim_20231234_main.c", "hw_kim_attempt_2.c", "2023_1234_kim"]
        {
            assert!(super::read_by_any(by_hand, &[]).is_none(), "{by_hand}");
        }
    }
}
