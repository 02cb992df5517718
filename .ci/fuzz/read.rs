//! Fuzzes the reader. The first byte chooses the rules, and the rest is the input.
//!
//! Each input is read at once, byte by byte, and in a way that keeps its rows from the kernel.
#![no_main]

use std::io::Read;

use bishops::{Board, Boards, Cell, Rules};

/// Splits every line across reads.
struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn read(input: impl Read, rules: &Rules) -> Vec<Result<Board, String>> {
    Boards::new(input, rules).map(|board| board.map_err(|error| error.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let name = Rules::problems().nth(usize::from(choice % 16)).map(|(name, _)| name);
    let rules = match name.and_then(Rules::problem) {
        Some(rules) => rules,
        None if choice % 2 == 0 => Rules::default(),
        None => Rules::default().with_symbols(&[(Cell::Wall, "#■")]).unwrap(),
    };
    // A few bytes of a list can ask for a huge board, which is only slow.
    let digits = text.iter().filter(|&&byte| byte != 0).map(u8::is_ascii_digit);
    let longest = digits.scan(0, |run, digit| {
        *run = if digit { *run + 1 } else { 0 };
        Some(*run)
    });
    if matches!(name, Some("boj-2570" | "boj-1574" | "poj-3041")) && longest.max() > Some(3) {
        return;
    }
    let boards = read(text, &rules);
    assert_eq!(boards, read(ByteByByte(text), &rules));

    // No-break spaces keep rows from the kernel, and must change nothing else. Only where a table
    // or code is lined up by spaces does their kind matter.
    if let Ok(text) = str::from_utf8(text)
        && text.len() < 400
        && !text.contains(['\u{A0}', '|', '+', '[', '"', '#', '/', '*', '-', '%', '>', '←'])
        && !text.contains("  ")
    {
        let slow = read(text.replace(' ', "\u{A0}").as_bytes(), &rules);
        assert!(boards.into_iter().map(Result::ok).eq(slow.into_iter().map(Result::ok)));
    }
});
