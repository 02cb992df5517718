//! The reader on seeded random boards, in random forms, whole and damaged.

use std::io::{self, Read, Seek, Write};

use bishops::{Board, Boards, Cell, Rules};

use crate::common::{Random, read, square};

/// Hands over a few bytes at a time, so that every construct meets a buffer's end.
struct Trickle<'a>(&'a [u8], Random);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.pick(&[1, 2, 3, 7, 300]).min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn rows_of(board: &Board, separator: &str) -> Vec<String> {
    let symbol =
        |row, column| if board.cell(square(row, column)) == Some(Cell::Open) { "1" } else { "0" };
    let row = |row| {
        (0..board.columns()).map(|column| symbol(row, column)).collect::<Vec<_>>().join(separator)
    };
    (0..board.rows()).map(row).collect()
}

/// The lines of a board in a random form that leaves no doubt.
fn lines_of(board: &Board, random: &mut Random) -> Vec<String> {
    let separator =
        random.pick(&[" ", " ", "", "", "\t", ",", ";", ", ", "  ", "\u{A0}", "\u{3000}"]);
    let gap = if separator.is_empty() { " " } else { separator };
    let rows = board.rows();
    let columns = board.columns();
    let size = match random.below(3) {
        1.. if rows == columns => format!("{rows}"),
        _ => format!("{rows}{gap}{columns}"),
    };
    let mut lines = rows_of(board, separator);
    let mut set_apart = random.below(3) == 0;
    let sizeless = rows > 1 && columns > 1 && random.below(4) == 0;
    match random.below(6) {
        _ if sizeless => set_apart = true,
        0 if rows > 1 && columns > 1 => lines = vec![format!("{size}{gap}{}", lines.join(gap))],
        1 if rows > 1 && columns > 1 => lines = vec![size, lines.join(separator)],
        _ => lines.insert(0, size + random.pick(&["", "", ",,,"])),
    }
    let indent = random.pick(&["", "", "  ", "\t"]);
    let tail = random.pick(&["", "", " ", " \t"]);
    for line in &mut lines {
        *line = format!("{indent}{line}{}", random.pick(&[tail, tail, tail, ""]));
    }
    if !sizeless || rows == columns {
        (0..random.below(3)).for_each(|_| {
            lines.insert(random.below(lines.len() + 1), random.pick(&["", " "]).into())
        });
    }
    if set_apart {
        lines.insert(0, random.pick(&["```", "```text", "~~~"]).into());
        lines.push("```".into());
    }
    if random.below(4) == 0 {
        lines.insert(0, random.pick(&["Input:", "예제 입력 1", "# Sample 10"]).into());
    }
    lines
}

#[test]
fn boards_in_any_mix_of_forms_are_read_back() {
    for seed in 0..3000 {
        let random = &mut Random::new(seed);
        let sides = [1, 2, 2, 3, 4, 5, 10, 11, 63, 64, 65];
        let boards: Vec<_> =
            (0..=random.below(3)).map(|_| random.board_with_sides(&sides)).collect();
        let lines: Vec<_> = boards.iter().flat_map(|board| lines_of(board, random)).collect();
        let line_end = random.pick(&["\n", "\r\n", "\r"]);
        let text = lines.join(line_end) + random.pick(&[line_end, ""]);
        let marked = format!("\u{FEFF}{text}");
        let bytes = match random.below(5) {
            0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 => marked.into_bytes(),
            _ => text.clone().into_bytes(),
        };
        let trickled = Boards::new(Trickle(&bytes, Random::new(seed)), &Rules::default()).collect();
        for found in [read(&bytes, &Rules::default()), trickled] {
            let found = found.unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert!(found == boards, "{text:?}");
        }
    }
}

/// Whether the lines, their spaces removed, spell out just these boards.
fn describe(lines: &[String], boards: &[Board]) -> bool {
    let Some((board, others)) = boards.split_first() else { return lines.is_empty() };
    let rows = rows_of(board, "");
    let height = board.rows();
    let width = board.columns();
    let sizes = [
        Some(String::new()),
        Some(format!("{height}{width}")),
        (height == width).then(|| height.to_string()),
    ];
    sizes.into_iter().flatten().any(|size| {
        let below = [&[size.clone()][..], &rows].concat();
        [below, vec![size.clone(), rows.concat()], vec![size + &rows.concat()]].into_iter().any(
            |mut form| {
                form.retain(|line| !line.is_empty());
                lines.strip_prefix(&form[..]).is_some_and(|rest| describe(rest, others))
            },
        )
    })
}

#[test]
fn damaged_text_gives_an_error_or_what_it_really_says() {
    let mut refused = 0;
    let mut accepted = 0;
    for seed in 0..30_000 {
        let random = &mut Random::new(seed);
        let board = random.board_with_sides(&[1, 2, 3, 4, 10]);
        let mut lines = rows_of(&board, random.pick(&[" ", ""]));
        let sizes = [
            format!("{} {}", board.rows(), board.columns()),
            board.rows().to_string(),
            String::new(),
        ];
        lines.insert(0, sizes[random.below(3)].clone());
        let line = random.below(lines.len());
        match random.below(6) {
            0 => drop(lines.remove(line)),
            1 => lines.insert(line, lines[line].clone()),
            _ => {}
        }
        let mut text = lines.join("\n").into_bytes();
        let at = random.below(text.len() + 1);
        match random.below(4) {
            0 => text.truncate(at),
            1 => drop(text.drain(at..text.len().min(at + 1))),
            _ => text.insert(at, random.pick(b"011 \n\r2O#-.\0\xFF")),
        }

        let Ok(boards) = read(&text, &Rules::default()) else {
            refused += 1;
            continue;
        };
        let text = String::from_utf8_lossy(&text);
        let spelt = |text: &str| -> Vec<String> {
            let lines = text.split(['\n', '\r']).map(|line| line.replace(' ', ""));
            // A point may have turned some cells into one number.
            let lines = lines.map(|line| match line.split_once(".0") {
                Some((whole, zeros)) if zeros.trim_matches('0').is_empty() => whole.to_owned(),
                _ => line,
            });
            // A comment mark alone is an empty comment.
            lines.filter(|line| !line.is_empty() && line != "#").collect()
        };
        // A size may have a leading zero.
        let (first, rest) = text.trim_start().split_once('\n').unwrap_or_default();
        let sides: String = first.split(' ').map(|side| side.trim_start_matches('0')).collect();
        let unpadded = format!("{sides}\n{rest}");
        assert!([&*text, &unpadded].iter().any(|text| describe(&spelt(text), &boards)), "{text:?}");
        accepted += 1;
    }
    assert!(refused > 10_000 && accepted > 3000, "{refused} refused, {accepted} accepted");
}

#[test]
fn two_threads_read_a_file_as_one_does() {
    let board = Random::new(4).board(2600, 600, &[Cell::Hole]);
    let rows = rows_of(&board, " ");
    let edits: [fn(&mut String); 5] = [
        |_| {},
        |row| row.push(' '),
        |row| row.push('\n'),
        |row| row.replace_range(..1, "x"),
        String::clear,
    ];
    for (line_end, edit) in
        ["\n", "\r\n", "\r"].into_iter().flat_map(|end| edits.map(|edit| (end, edit)))
    {
        for edited in [5, 1023, 1024, 2599] {
            let mut lines = rows.clone();
            edit(&mut lines[edited]);
            // The last line is an error, whose place shows whether lines were counted right.
            let text = format!("\u{FEFF}2600 600\n{}{line_end}1\n1\n2\n?", lines.join(line_end));
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(text.as_bytes()).unwrap();
            file.rewind().unwrap();
            let comparable = |result: Result<Board, bishops::ReadError>| {
                result.map_err(|error| error.to_string())
            };
            let two: Vec<_> = Boards::from_file(file, &Rules::default()).map(comparable).collect();
            let one: Vec<_> =
                Boards::new(text.as_bytes(), &Rules::default()).map(comparable).collect();
            assert!(two == one, "row {edited}, {line_end:?}");
            assert_eq!(two[0] == Ok(board.clone()), lines[edited].trim() == rows[edited]);
        }
    }
}

#[cfg(unix)]
#[test]
fn two_threads_read_most_of_a_large_file() {
    /// A file that counts the bytes which are read in the usual way.
    struct Counted<'a>(std::fs::File, &'a mut usize);
    impl Read for Counted<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|bytes| *self.1 += bytes)
        }
    }
    impl std::borrow::Borrow<std::fs::File> for Counted<'_> {
        fn borrow(&self) -> &std::fs::File {
            &self.0
        }
    }
    let board = Random::new(5).board(4096, 600, &[Cell::Hole]);
    let text = board.to_string();
    let mut file = tempfile::tempfile().unwrap();
    let mut taken = 0;
    file.write_all(text.as_bytes()).unwrap();
    file.rewind().unwrap();
    let read = Boards::from_file(Counted(file, &mut taken), &Rules::default()).next().unwrap();
    assert!(read.unwrap() == board);
    assert!(taken < text.len() / 10, "{taken} of {}", text.len());
}
