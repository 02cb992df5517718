//! How learning management systems (LMS) name the entries of a download. Each LMS is one row here.

/// What the name of an entry says.
#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    /// This is the same for all the entries of one student, and for no others.
    pub key: String,
    pub student: String,
    pub id: String,
    /// Entries with the same attempt were sent together.
    pub attempt: String,
    /// The name that the student gave the file. `None` for what the LMS has made itself.
    pub file: Option<String>,
    /// The name under which the LMS keeps that file, if the LMS has changed it.
    pub renamed: Option<String>,
}

pub struct Lms {
    read: fn(&str) -> Option<Label>,
    /// Whether `student` still begins with the name of the homework.
    pub names_homework: bool,
}

/// The least special names come last.
static SYSTEMS: [Lms; 3] = [
    Lms { read: moodle, names_homework: false },
    Lms { read: blackboard, names_homework: true },
    Lms { read: canvas, names_homework: false },
];

/// The LMS that has made an entry, and what its name says.
pub fn read(name: &str) -> Option<(&'static Lms, Label)> {
    SYSTEMS.iter().find_map(|site| Some((site, (site.read)(name)?)))
}

impl Label {
    fn new(student: &str, id: &str, file: Option<&str>) -> Self {
        Self {
            key: format!("{student}/{id}"),
            student: student.to_owned(),
            id: id.to_owned(),
            attempt: String::new(),
            file: file.filter(|file| !file.is_empty()).map(String::from),
            renamed: None,
        }
    }
}

/// `Kim Minjun_4711_assignsubmission_file`, which is a folder, or the same with `_main.cpp`.
fn moodle(name: &str) -> Option<Label> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_')?;
    is_number(id).then(|| Label::new(student, id, what.strip_prefix("file_")))
}

/// `Homework 3_mkim_attempt_2026-03-01-09-30-00_main.cpp`. The receipt has `.txt` after the time.
fn blackboard(name: &str) -> Option<Label> {
    let (who, what) = name.split_once("_attempt_")?;
    let (time, file) = what.split_once('_').unwrap_or((what.trim_end_matches(".txt"), ""));
    let is_time = time.len() >= 8 && time.split('-').all(is_number);
    let label = Label { attempt: time.to_owned(), ..Label::new(who, "", Some(file)) };
    (is_time && who.contains('_')).then_some(label)
}

/// `kimminjun_4711_90210_main.cpp`, perhaps with `LATE` after the name. Typed text is
/// `kimminjun_4711_text.html`. With anonymous marking, `anon_CODE` stands for the name and the id.
fn canvas(name: &str) -> Option<Label> {
    let name = name.strip_prefix("LATE_").unwrap_or(name);
    let parts: Vec<_> = name.split('_').collect();
    for (index, &id) in parts.iter().enumerate().skip(1) {
        let before = parts[..index].join("_");
        let student = before.strip_suffix("_LATE").unwrap_or(&before);
        let is_id = is_number(id) || (student == "anon" && id != "LATE");
        let after = &parts[index + 1..];
        match after.strip_prefix(&["LATE"]).unwrap_or(after) {
            ["text.html" | "link.html"] if is_id => return Some(Label::new(student, id, None)),
            [number, file @ ..] if is_id && is_number(number) && !file.is_empty() => {
                return Some(without_resend_number(Label::new(student, id, Some(&file.join("_")))));
            }
            _ => {}
        }
    }
    None
}

/// Canvas calls a file that is sent again `main-1.cpp`, and then `main-2.cpp`.
fn without_resend_number(mut label: Label) -> Label {
    if let Some(file) = label.file.clone()
        && let Some((stem, extension)) = file.rsplit_once('.')
        && let Some((stem, number)) = stem.rsplit_once('-')
        && is_number(number)
        && number.len() <= 2
    {
        label.attempt = format!("{number:0>2}");
        label.file = Some(format!("{stem}.{extension}"));
        label.renamed = Some(file.clone());
    }
    label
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
            ("kim_12_99_boj-1799.py", "kim, 12, boj-1799.py"),
            ("kim_LATE_12_link.html", "kim, 12, -"),
            ("anon_a1B2c_99_a.c", "anon, a1B2c, a.c"),
            ("anon_LATE_a1B2c_99_a.c", "anon, a1B2c, a.c"),
            ("HW_3_kim_attempt_2026-03-01-09-30-00_my_a.c", "HW_3_kim, , my_a.c"),
            ("HW_3_kim_attempt_2026-03-01-09-30-00.txt", "HW_3_kim, , -"),
        ] {
            let (_, label) = super::read(name).unwrap();
            let file = label.file.as_deref().unwrap_or("-");
            assert_eq!(format!("{}, {}, {file}", label.student, label.id), said);
        }
        for by_hand in ["kim_1799.c", "kim_20231234_main.c", "hw_kim_attempt_2.c", "2023_1234_kim"]
        {
            assert!(super::read(by_hand).is_none(), "{by_hand}");
        }
    }
}
