//! Sums up the probes that a step passes. A loop of a million rounds takes no more room than one.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use mlua::{Lua, Value};
use rustc_hash::FxHashMap;

use crate::limits;
use crate::live_lua::CallFrame;
use crate::rules::describe::{self, Digits, ValueTree};
use crate::rules::probed_files::{ProbedFile, ProbedFiles};
use crate::rules::record::{Place, ProbeRun, RecordedValue};
use crate::source::probes::{ProbeIndex, ProbeKind};

/// The values that are kept of one assignment, `return` or call.
const MAX_VALUES: usize = 4;

/// The probes that have been passed since the last record.
#[derive(Default)]
pub struct ProbeRuns {
    /// In the order in which each was first passed.
    runs: Vec<ProbeRun>,
    /// Each probe's position in `runs`, by its number.
    positions: FxHashMap<i64, usize>,
    /// The position of the probe that was passed last.
    latest: usize,
    passes: u64,
    values_described: usize,
    printed_tables: Vec<ValueTree>,
}

impl ProbeRuns {
    /// The call's first argument is the probe's number, and the others are its values.
    pub fn note(&mut self, lua: &Lua, frame: &CallFrame, files: &ProbedFiles) -> mlua::Result<()> {
        let not_a_probe = || mlua::Error::runtime("attempt to call a number value");
        let number = frame.integer(0).ok_or_else(not_a_probe)?;
        self.latest = match self.positions.entry(number) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let (file, index) = files.probe(number).ok_or_else(not_a_probe)?;
                self.runs.push(ProbeRun {
                    file,
                    index,
                    count: 0,
                    times_true: 0,
                    order: 0,
                    values: Vec::new(),
                });
                *unknown.insert(self.runs.len() - 1)
            }
        };
        self.passes += 1;
        let run = &mut self.runs[self.latest];
        run.count += 1;
        run.order = self.passes;
        if matches!(run.probe().kind, ProbeKind::Printed) {
            self.printed_tables.clear();
            if run.count <= limits::DESCRIBED_PASSES {
                self.note_printed_tables(lua, frame)?;
            }
            return Ok(());
        }
        let count = (frame.argument_count() - 1).min(MAX_VALUES);
        run.values.clear();
        run.values.reserve_exact(count);
        for index in 1..=count {
            let value = recorded(
                &frame.get(lua, index)?,
                run.count <= limits::DESCRIBED_PASSES,
            );
            self.values_described += usize::from(matches!(value, RecordedValue::Described(_)));
            run.values.push(value);
        }
        run.times_true += u64::from(run.value().is_true());
        Ok(())
    }

    fn note_printed_tables(&mut self, lua: &Lua, frame: &CallFrame) -> mlua::Result<()> {
        for index in 1..frame.argument_count() {
            let value: Value = frame.get(lua, index)?;
            if value.is_table() {
                let tree = ValueTree::of(&value);
                self.values_described += tree.size();
                self.printed_tables.push(tree);
            }
        }
        Ok(())
    }

    pub fn values_described(&self) -> usize {
        self.values_described
    }

    pub fn take_printed_tables(&mut self) -> Vec<ValueTree> {
        std::mem::take(&mut self.printed_tables)
    }

    /// The `return` that has just run, if the last probe was that of one.
    pub fn last_return(&self) -> Option<Place> {
        let run = self.runs.get(self.latest)?;
        matches!(run.probe().kind, ProbeKind::Returned).then(|| run.place())
    }

    /// The probe of the assignment that is being made at this place, if one is.
    pub fn assignment_at(&self, place: &Place) -> Option<(Rc<ProbedFile>, ProbeIndex)> {
        let run = self.runs.get(self.latest)?;
        let is_assignment = matches!(run.probe().kind, ProbeKind::Assigned { .. });
        let is_here = run.file.source == place.file && run.probe().line <= place.line;
        (is_assignment && is_here).then(|| (run.file.clone(), run.index))
    }

    pub fn take(&mut self) -> Vec<ProbeRun> {
        self.positions.clear();
        self.values_described = 0;
        Vec::from_iter(self.runs.drain(..))
    }
}

fn recorded(value: &Value, may_describe: bool) -> RecordedValue {
    match *value {
        Value::Nil => RecordedValue::Nil,
        Value::Boolean(flag) => RecordedValue::Flag(flag),
        Value::Integer(integer) => RecordedValue::Integer(integer),
        Value::Number(number) => RecordedValue::Number(number),
        _ if may_describe => RecordedValue::Described(describe::value(value, Digits::All)),
        _ => RecordedValue::Undescribed,
    }
}
