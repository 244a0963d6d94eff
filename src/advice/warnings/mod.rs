//! Warnings about mistakes that show in the text of rules which play all the same. They appear at
//! once as gold cards, and not five minutes into the lesson.
//!
//! A warning on correct code does more harm than a missing one, so each check looks for one
//! mistake that beginners make, and says nothing when in doubt.

mod comparisons;
mod functions;
mod members;
mod paths;
mod requires;
mod settings;
mod unused;
mod variables;

use super::{Advice, ParsedFiles};
use crate::api::rules::RULES;
use crate::game::Settings;
use crate::problem::Problem;
use crate::source::outline::{Outline, Value, VariableUse};
use crate::source::{SourceFile, Version};

/// Each check gives the first warning of its kind. Of two on one line, the earlier check's is
/// shown.
const CHECKS: &[fn(&CheckedFile) -> Option<LineWarning>] = &[
    variables::hidden_rules,
    variables::replaced_standard_global,
    settings::colon_after_rules,
    settings::unknown_rule_or_word,
    settings::spare_value,
    settings::start_set_too_late,
    settings::list_of_messages,
    settings::repeated_key,
    settings::returned_table,
    functions::wrong_parameters,
    members::wrong_member,
    members::changed_copy,
    members::colored_cell,
    unused::key_that_is_never_pressed,
    variables::unset_global,
    variables::unread_global,
    variables::unread_local,
    functions::wrong_answer,
    functions::missing_answer,
    comparisons::always_the_same,
];

/// The file that is being checked.
struct CheckedFile<'a> {
    files: ParsedFiles<'a>,
    settings: &'a Settings,
    file: &'a SourceFile,
    outline: &'a Outline,
}

struct LineWarning {
    line: usize,
    advice: Advice,
}

/// Returns the first warning in the first of the user's files that has one.
pub fn first(version: &Version, settings: &Settings) -> Option<Problem> {
    let files = ParsedFiles::of(version);
    requires::unexpected_file(version)
        .or_else(|| files.own().find_map(|file| first_in(files, settings, file)))
        .or_else(|| settings::start_off_the_board(files, settings))
        .or_else(|| settings::too_many_creatures(files, settings))
        .or_else(|| requires::replaced_required_entry(files, settings))
        .or_else(|| unused::unused_declaration(files, settings))
}

fn first_in(files: ParsedFiles, settings: &Settings, file: &SourceFile) -> Option<Problem> {
    let checked = CheckedFile {
        files,
        settings,
        file,
        outline: file.outline(),
    };
    if checked.is_library() {
        return None;
    }
    let warnings = CHECKS.iter().filter_map(|check| check(&checked));
    let warning = warnings.min_by_key(|warning| warning.line)?;
    Some(warning.advice.at(file, warning.line))
}

impl CheckedFile<'_> {
    fn is_main_file(&self) -> bool {
        self.file.name == self.files.version.main.name
    }

    /// Whether this is a required file that sets no rule, and does not try to. Most of it may never
    /// run.
    fn is_library(&self) -> bool {
        if self.is_main_file() || self.outline.read.contains("rules") {
            return false;
        }
        let mut returns = self.outline.returns.iter();
        let returns_module =
            returns.any(|found| found.function.is_none() && found.value != Value::Nil);
        let names_a_rule = RULES
            .names()
            .any(|rule| self.outline.assigned.contains(rule));
        returns_module || !names_a_rule
    }

    /// Warns of the first use that `check` has a sentence for, among those that could do harm.
    fn find_in_uses<A: Into<Advice>>(
        &self,
        mut check: impl FnMut(&VariableUse) -> Option<A>,
    ) -> Option<LineWarning> {
        let uses = self.outline.uses.iter();
        let mut uses = uses.filter(|used| !used.is_caught && !self.is_never_run(used));
        uses.find_map(|used| Some(LineWarning::at(used.line, check(used)?)))
    }

    /// Whether the use is in a `local function` that nothing calls.
    fn is_never_run(&self, used: &VariableUse) -> bool {
        let function = used.function.map(|index| &self.outline.functions[index]);
        let local = function.and_then(|function| function.local);
        local.is_some_and(|index| !self.outline.locals[index].is_read)
    }
}

impl LineWarning {
    fn at(line: usize, advice: impl Into<Advice>) -> Self {
        Self {
            line,
            advice: advice.into(),
        }
    }
}
