//! Finds the line that sets a rule.

use super::{FileLine, ParsedFiles};
use crate::api::RuleKey;
use crate::source::outline::{Outline, PathStep, UseKind, Value, VariableUse};

/// Lua blames a whole table's closing line. This finds the key inside it that is at fault.
pub fn of_key(closing: FileLine, path: &[RuleKey]) -> usize {
    let path: Vec<String> = path.iter().map(RuleKey::to_string).collect();
    let Some((last, above)) = path.split_last() else {
        return closing.line;
    };
    let tables = closing.file.outline().tables.iter();
    let keys = tables
        .filter(|table| table.closing_line == closing.line && above.ends_with(&table.keys_above))
        .filter_map(|table| {
            let key = table.keys.iter().rfind(|key| key.text == *last)?;
            Some((table.keys_above.len(), key.line))
        });
    keys.max().map_or(closing.line, |(_depth, line)| line)
}

/// For a rule that turned out wrong after loading: the last line of the user's that sets it.
pub fn last_setting<'a>(files: ParsedFiles<'a>, path: &[RuleKey]) -> Option<FileLine<'a>> {
    let names: Vec<String> = path.iter().map(RuleKey::to_string).collect();
    files.own().find_map(|file| {
        let line = last_line(file.outline(), &names)?;
        Some(FileLine { file, line })
    })
}

fn last_line(outline: &Outline, names: &[String]) -> Option<usize> {
    let (last, above) = names.split_last()?;
    let assignments = (outline.uses.iter())
        .filter(|used| used.is_write() && used.path.starts_at_global("rules"))
        .filter(|used| may_start_with(&used.path.steps, names))
        .map(|used| used.line);
    let is_table_above =
        |steps: &[PathStep]| steps.len() == above.len() && may_start_with(steps, above);
    let keys = (outline.tables.iter())
        .filter(|table| table.rule.as_deref().is_some_and(is_table_above))
        .flat_map(|table| &table.keys)
        .filter(|key| key.text == *last)
        .map(|key| key.line);
    // As in `rules.snake = start`, where the table is written somewhere else.
    let is_variable_given_above = |used: &&VariableUse| {
        let steps = &used.path.steps;
        let is_variable = matches!(
            &used.role,
            UseKind::Written {
                value: Value::Path(_),
                ..
            }
        );
        is_variable
            && used.path.starts_at_global("rules")
            && !steps.is_empty()
            && above.len() >= steps.len()
            && may_start_with(steps, &above[..steps.len()])
    };
    let given_above = outline
        .uses
        .iter()
        .filter(is_variable_given_above)
        .map(|used| used.line);
    assignments.chain(keys).max().or(given_above.max())
}

/// A key that is worked out as the file runs may be any name.
fn may_start_with(steps: &[PathStep], names: &[String]) -> bool {
    let may_be =
        |(step, name): (&PathStep, &String)| step.field().is_none_or(|field| field == name);
    steps.len() >= names.len() && steps.iter().zip(names).all(may_be)
}
