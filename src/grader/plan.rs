//! What every program of one run is judged on: the cases and the limits.

use std::time::Duration;

use anyhow::Result;

use super::built_in::built_in;
use super::marker::Asked;
use super::subtask::{self, Subtask};
use super::trial::{Statement, Trial};
use crate::cases::{Case, JUDGE_SEED};
use crate::formats::problem::Inputs;
use crate::languages::builder::Builder;
use crate::languages::program::Program;
use crate::sandbox::pool::Pool;

/// Our limits, where the judge's are not known.
const OUR_TIME: Duration = Duration::from_secs(10);
const OUR_MEGABYTES: u64 = 256;

pub struct Plan {
    pub inputs: Inputs,
    pub cases: Vec<Case>,
    /// The user's subtasks if it `has_subtasks`, and else the one whole.
    pub subtasks: Vec<Subtask>,
    pub has_subtasks: bool,
    /// The seed of the built-in cases. `None` for the user's own suite.
    pub seed: Option<u64>,
    /// The limits before any allowance.
    pub time: Limit<Duration>,
    pub megabytes: Limit<u64>,
    pub asked: Asked,
    /// Whether a program is run even on the cases that can earn it nothing.
    pub keeps_going: bool,
    pub pool: Pool,
    pub builder: Builder,
}

pub struct Limit<T> {
    pub value: T,
    pub set_by: SetBy,
}

#[derive(Clone, Copy)]
pub enum SetBy {
    User,
    Judge,
    /// The inputs are not the judge's, so we do not call the limit the judge's either.
    Us,
    /// We do not know the judge's limit.
    UsForJudge,
}

impl Plan {
    /// The plan that `judge` has for these `inputs` when no flag changes it.
    pub fn usual(inputs: Inputs, asked: Asked, is_trusted: bool) -> Result<Self> {
        let megabytes = Limit::on_memory(None, &inputs);
        Ok(Self {
            cases: built_in(&inputs.rules, inputs.largest, &[], JUDGE_SEED)?,
            subtasks: vec![Subtask::WHOLE],
            has_subtasks: false,
            seed: Some(JUDGE_SEED),
            time: Limit::on_time(None, &inputs),
            builder: Builder::new(megabytes.value, is_trusted)?,
            megabytes,
            asked,
            keeps_going: false,
            pool: Pool::new(None),
            inputs,
        })
    }

    /// The names of the user's subtasks.
    pub fn subtask_names(&self) -> Vec<String> {
        let count = if self.has_subtasks { self.subtasks.len() } else { 0 };
        (0..count).map(|index| subtask::name(index, &self.subtasks)).collect()
    }

    /// The easiest subtask that a program loses by failing this `case`.
    pub fn easiest_subtask(&self, case: &Case) -> Subtask {
        let holding = case.subtasks.iter().map(|&index| self.subtasks[index]);
        let easiest = holding.min_by_key(|subtask| (subtask.is_full, subtask.side));
        easiest.filter(|_| self.has_subtasks).unwrap_or(Subtask::up_to(self.inputs.largest))
    }

    pub fn trial<'a>(&'a self, program: &'a Program) -> Trial<'a> {
        let statement = Statement {
            rules: &self.inputs.rules,
            asked: self.asked,
            time: self.time.value,
            megabytes: self.megabytes.value,
        };
        Trial::new(program, &self.builder, statement)
    }
}

impl Limit<Duration> {
    pub fn on_time(users: Option<Duration>, inputs: &Inputs) -> Self {
        Self::choose(users, inputs.site.seconds.map(Duration::from_secs), OUR_TIME, inputs)
    }
}

impl Limit<u64> {
    pub fn on_memory(users: Option<u64>, inputs: &Inputs) -> Self {
        Self::choose(users, inputs.site.megabytes, OUR_MEGABYTES, inputs)
    }
}

impl<T> Limit<T> {
    /// The user's limit, or else the judge's, or else ours.
    fn choose(users: Option<T>, judges: Option<T>, ours: T, inputs: &Inputs) -> Self {
        if let Some(value) = users {
            return Self { value, set_by: SetBy::User };
        }
        if !inputs.are_the_judges() {
            return Self { value: judges.unwrap_or(ours), set_by: SetBy::Us };
        }
        match judges {
            Some(value) => Self { value, set_by: SetBy::Judge },
            None => Self { value: ours, set_by: SetBy::UsForJudge },
        }
    }
}
