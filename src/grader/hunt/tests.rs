//! The hunt, with a function in place of a process.

use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use super::{Counterexample, Hunt, Settings, StopReason};
use crate::cases::TestInput;
use crate::grader::marker::Judgement;
use crate::grader::outcome::{Outcome, Printed};
use crate::grader::verdict::Verdict;
use crate::sandbox::pool::{Pool, Stop};
use crate::sandbox::process::Exit;
use crate::sandbox::usage::Usage;
use crate::{Board, Piece, Rules, solve};

/// Fails as its function says, notes every input, and stops after some runs.
struct Mock<F> {
    fails: F,
    inputs: Mutex<Vec<Vec<Board>>>,
    runs_allowed: usize,
}

impl<F: Fn(&[Board]) -> Option<Verdict> + Sync> Mock<F> {
    fn run(&self, input: &TestInput) -> anyhow::Result<Outcome> {
        let mut inputs = self.inputs.lock().unwrap();
        anyhow::ensure!(inputs.len() < self.runs_allowed);
        inputs.push(input.boards.clone());
        let usage =
            Usage { cpu_time: Duration::from_millis(input.open_cells() as u64), peak_bytes: 0 };
        let verdict = (self.fails)(&input.boards).unwrap_or(Verdict::Accepted);
        let exit = Exit::Status(ExitStatus::default());
        Ok(Outcome {
            judgement: Judgement::new(verdict, ""),
            exit,
            usage,
            printed: Printed::default(),
        })
    }
}

fn mock<F: Fn(&[Board]) -> Option<Verdict>>(fails: F) -> Mock<F> {
    Mock { fails, inputs: Mutex::default(), runs_allowed: usize::MAX }
}

fn open_cells(board: &Board) -> usize {
    board.open_squares().count()
}

fn pool(jobs: u16) -> &'static Pool {
    Box::leak(Box::new(Pool::new(Some(jobs))))
}

fn settings(rules: &Rules) -> Settings<'_> {
    let hour = Duration::from_secs(3600);
    Settings {
        rules,
        largest: rules.largest_side(),
        seed: 1,
        cases: 1000,
        pool: pool(2),
        timeout: hour,
        shrink_time: 2 * hour,
    }
}

/// The last find, which must be the last that was reported, and why the hunt ended.
fn hunt(
    program: &Mock<impl Fn(&[Board]) -> Option<Verdict> + Sync>,
    settings: &Settings,
) -> (Counterexample, Option<StopReason>) {
    let program = |input: &TestInput, _, _: &Stop| program.run(input);
    let mut hunt = Hunt::new(&program, settings);
    let mut find = hunt.search(Vec::new()).unwrap().unwrap().example;
    let mut reported = find.input.boards.clone();
    let reason = hunt.minimise(&mut find, |smaller| reported.clone_from(&smaller.input.boards));
    assert_eq!(reported, find.input.boards);
    (find, reason.ok())
}

fn has_six_bishops(boards: &[Board]) -> Option<Verdict> {
    (solve(&boards[0], Piece::Bishop).count() >= 6).then_some(Verdict::WrongAnswer)
}

#[test]
fn no_input_is_run_twice_but_to_confirm_a_failure() {
    let program = mock(has_six_bishops);
    let (find, reason) = hunt(&program, &settings(&Rules::default()));
    assert_eq!(
        (find.input.boards[0].rows(), open_cells(&find.input.boards[0]), reason),
        (4, 6, Some(StopReason::Shrunk))
    );
    let inputs = program.inputs.into_inner().unwrap();
    let repeats: Vec<_> =
        (0..inputs.len()).filter(|&at| inputs[..at].contains(&inputs[at])).collect();
    assert!(
        (1..=2).contains(&repeats.len())
            && repeats.iter().all(|&at| has_six_bishops(&inputs[at]).is_some())
    );
}

#[test]
fn boards_are_dropped_until_each_matters() {
    let follows_larger = |boards: &[Board]| {
        let fails = boards.windows(2).any(|pair| pair[0].rows() == 7 && pair[1].rows() < 7);
        fails.then_some(Verdict::WrongAnswer)
    };
    let (find, _) = hunt(&mock(follows_larger), &settings(&Rules::problem("jungol-1290").unwrap()));
    let shapes: Vec<_> =
        find.input.boards.iter().map(|board| (board.rows(), open_cells(board))).collect();
    assert_eq!(shapes, [(7, 0), (1, 0)]);
}

#[test]
fn a_time_out_hides_no_wrong_answer_and_is_not_shrunk() {
    let slow = |boards: &[Board]| (boards[0].rows() >= 8).then_some(Verdict::TimeLimit);
    let slow_and_wrong =
        |boards: &[Board]| slow(boards).or((boards[0].rows() == 7).then_some(Verdict::WrongAnswer));
    let (find, reason) = hunt(&mock(slow_and_wrong), &settings(&Rules::default()));
    assert_eq!(
        (find.outcome.verdict(), find.input.boards[0].rows(), reason),
        (Verdict::WrongAnswer, 7, Some(StopReason::Shrunk))
    );

    let (find, reason) = hunt(&mock(slow), &settings(&Rules::default()));
    assert!(reason == Some(StopReason::TimeOut) && open_cells(&find.input.boards[0]) > 0);
}

#[test]
fn a_stop_or_the_end_of_the_time_keeps_the_smallest_so_far() {
    let rules = Rules::default();
    let is_large = |boards: &[Board]| (open_cells(&boards[0]) > 30).then_some(Verdict::Crash);
    let hurried = Settings { shrink_time: Duration::ZERO, pool: pool(1), ..settings(&rules) };
    let program = mock(is_large);
    let (first, reason) = hunt(&program, &hurried);
    assert_eq!(reason, Some(StopReason::OutOfTime));

    let runs_allowed = program.inputs.into_inner().unwrap().len() + 40;
    let (find, reason) = hunt(
        &Mock { runs_allowed, ..mock(is_large) },
        &Settings { pool: pool(1), ..settings(&rules) },
    );
    assert!(
        reason.is_none()
            && is_large(&find.input.boards).is_some()
            && find.input.boards != first.input.boards
    );
}

#[test]
fn the_slowest_case_is_named() {
    let program = mock(|_| None);
    let rules = Rules::default();
    let settings = settings(&rules);
    let program = |input: &TestInput, _, _: &Stop| program.run(input);
    let hunt = Hunt::new(&program, &settings);
    assert!(hunt.search(Vec::new()).unwrap().is_none());
    let records = hunt.runner.records.into_inner().unwrap();
    assert_eq!(records.most.cpu_time.as_millis(), 100);
    assert_eq!(records.slowest_case.name, "full-10x10");
}
