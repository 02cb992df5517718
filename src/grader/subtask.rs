//! A *subtask* is a test on an input, and some points. A program gets the points if it passes every
//! case that meets the test. So a subtask includes the smaller ones, whichever suite they come from.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use anyhow::{Result, ensure};

use crate::board::Size;
use crate::cases::case::Case;
use crate::cases::generate::family::FULL;
use crate::cases::sampler::Sampler;
use crate::cases::suite::{by_family, missing_sides};
use crate::cases::test_input::{TestInput, fingerprint};
use crate::formats::problem::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtask {
    pub points: u32,
    /// The largest side.
    pub side: usize,
    /// Whether it has only boards with no closed cell.
    pub is_full: bool,
}

impl Subtask {
    /// With no subtasks, a program scores as if there were this one.
    pub const WHOLE: Self = Self { points: 100, side: usize::MAX, is_full: false };

    /// All the inputs with sides up to this. It has no points.
    pub fn up_to(side: usize) -> Self {
        Self { points: 0, side, is_full: false }
    }

    /// The smallest limits that an input is within. It has no points.
    fn just_holding(input: &TestInput) -> Self {
        let cells: usize = input.boards.iter().map(|board| board.size().area()).sum();
        Self { points: 0, side: input.longest_side(), is_full: input.open_cells() == cells }
    }

    /// Whether every input of the `other` is one of this.
    pub fn includes(self, other: Self) -> bool {
        other.side <= self.side && (other.is_full || !self.is_full)
    }

    /// More full boards, if it has only those.
    fn full_boards(self, rules: &Rules, seed: u64) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        if !self.is_full {
            return Ok(cases);
        }
        // A suite has only a few full boards, and a wrong formula may fit those.
        let mut sampler = Sampler::new(rules, self.side, seed)?;
        let small_sides = 1..=self.side.min(12);
        let mut sizes: Vec<_> = small_sides.clone().map(Size::square).collect();
        for side in small_sides {
            sizes.push(Size { rows: side, columns: side.div_ceil(2) });
        }
        for _ in 0..8 {
            let rows = sampler.side_up_to(self.side);
            let columns = sampler.side_up_to(self.side);
            sizes.push(Size { rows, columns });
        }
        for size in sizes {
            cases.push(Case::of(sampler.make(FULL, size)));
        }
        Ok(cases)
    }
}

/// `POINTS:SIDE` or `POINTS:SIDE:full`.
impl FromStr for Subtask {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (points, side, is_full) = match text.split(':').collect::<Vec<_>>()[..] {
            [points, side] => (points, side, false),
            [points, side, "full"] => (points, side, true),
            _ => return Err("expected POINTS:SIDE or POINTS:SIDE:full, such as 40:10"),
        };
        let points: u16 =
            points.parse().map_err(|_| "POINTS must be a whole number up to 65535")?;
        let side = side
            .parse()
            .ok()
            .filter(|&side| side > 0)
            .ok_or("SIDE must be a whole number above 0")?;
        Ok(Self { points: points.into(), side, is_full })
    }
}

impl fmt::Display for Subtask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boards = if self.is_full { "full boards with " } else { "" };
        write!(f, "{boards}sides up to {}", self.side)
    }
}

pub fn full_score(subtasks: &[Subtask]) -> u32 {
    subtasks.iter().map(|subtask| subtask.points).sum()
}

/// The name of a subtask's folder and of its column. With ten or more, `subtask01` sorts first.
pub fn name(index: usize, subtasks: &[Subtask]) -> String {
    let digits = subtasks.len().to_string().len();
    format!("subtask{:0digits$}", index + 1)
}

/// The cases for which one subtask is the smallest that holds them.
pub struct Folder {
    pub subtask: usize,
    pub cases: Vec<Case>,
}

/// The cases of all the subtasks, with no input twice. The small subtasks come first.
pub fn folders(rules: &Rules, subtasks: &[Subtask], seed: u64) -> Result<Vec<Folder>> {
    let mut smallest_first = Vec::from_iter(0..subtasks.len());
    smallest_first.sort_by_key(|&index| (subtasks[index].side, !subtasks[index].is_full));

    let mut folders: Vec<_> =
        smallest_first.iter().map(|&subtask| Folder { subtask, cases: Vec::new() }).collect();
    // The cases for missing sides come last in every folder, as they do in a suite.
    let mut batches = Vec::new();
    let mut last_batches = Vec::new();
    for &index in &smallest_first {
        let side = subtasks[index].side;
        let mut cases = by_family(rules, side, seed)?;
        let last = missing_sides(&cases, rules, side, seed)?;
        cases.extend(subtasks[index].full_boards(rules, seed)?);
        batches.push(Folder { subtask: index, cases });
        last_batches.push(Folder { subtask: index, cases: last });
    }
    batches.append(&mut last_batches);
    let mut seen = HashSet::new();
    for Folder { subtask: index, cases } in batches {
        for mut case in cases {
            let input = case.input()?;
            case.subtasks = holding(&input, subtasks);
            // A case that was made for a subtask may still lie outside its limits.
            if !case.subtasks.contains(&index) {
                continue;
            }
            let is_new = seen.insert(fingerprint(&input.text(rules)?));
            let smallest =
                folders.iter_mut().find(|folder| case.subtasks.contains(&folder.subtask));
            if is_new && let Some(folder) = smallest {
                folder.cases.push(case);
            }
        }
    }
    for Folder { subtask, cases } in &folders {
        ensure!(!cases.is_empty(), "subtask {} has no case that the others lack", subtask + 1);
    }
    Ok(folders)
}

/// Tells each of a user's cases its subtasks, and drops those that are in none.
pub fn sort_into(cases: &mut Vec<Case>, subtasks: &[Subtask]) -> Result<()> {
    for case in cases.iter_mut() {
        case.subtasks = holding(&case.input()?, subtasks);
    }
    cases.retain(|case| !case.subtasks.is_empty());
    for (index, subtask) in subtasks.iter().enumerate() {
        ensure!(
            cases.iter().any(|case| case.subtasks.contains(&index)),
            "no case of the suite is in subtask {} ({subtask}), so its points would be free",
            index + 1
        );
    }
    Ok(())
}

/// The indices of the subtasks whose limits an input is within.
fn holding(input: &TestInput, subtasks: &[Subtask]) -> Vec<usize> {
    let limits = Subtask::just_holding(input);
    (0..subtasks.len()).filter(|&index| subtasks[index].includes(limits)).collect()
}
