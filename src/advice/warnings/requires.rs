//! A `require` that found a file, but perhaps not the one that was meant, or in vain.

use crate::advice::{ParsedFiles, modules};
use crate::game::Settings;
use crate::language::message;
use crate::problem::Problem;
use crate::source::outline::{UseKind, Value, VariableUse};
use crate::source::tokens::TokenKind;
use crate::source::{Code, SourceFile, Version};
use crate::text::one_line;

pub fn unexpected_file(version: &Version) -> Option<Problem> {
    hidden_built_in(version).or_else(|| built_in_after_short_search(version))
}

/// Warns of `require "fruit"`, and then `rules.foods = { … }` without the food that `fruit.lua`
/// adds.
pub fn replaced_required_entry(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    let is_missing = |table: &str, name: &str| match table {
        "foods" => !settings.foods.contains_key(name),
        "creatures" => !settings.creatures.contains_key(name),
        "tiles" => !settings.tiles.contains_key(name),
        _ => false,
    };
    for required in files.own().skip(1) {
        for (added, table) in tables_given_at_top(required) {
            let Some(name) = added.path.field(1).filter(|name| is_missing(table, name)) else {
                continue;
            };
            for file in files.own().filter(|file| file.name != required.name) {
                let replaces_it = |(used, other): &(&VariableUse, &str)| {
                    *other == table && used.path.steps.len() == 1
                };
                if let Some((replacing, _)) = tables_given_at_top(file).find(replaces_it) {
                    let sentence = message!(
                        "warning-replaced-entry",
                        table,
                        name = one_line(name, 40),
                        file = &required.name
                    );
                    return Some(Problem::new(file, replacing.line, sentence));
                }
            }
        }
    }
    None
}

/// Returns each table that is given to a rule outside any function, with the first name after
/// `rules`.
fn tables_given_at_top(file: &SourceFile) -> impl Iterator<Item = (&VariableUse, &str)> {
    let uses = file.outline().uses.iter();
    uses.filter(|used| used.function.is_none() && used.path.starts_at_global("rules"))
        .filter(|used| {
            matches!(
                used.role,
                UseKind::Written {
                    value: Value::Table,
                    ..
                }
            )
        })
        .filter_map(|used| Some((used, used.path.field(0)?)))
}

/// Warns when the user's `bonus.lua` takes the place of the `bonus` that `levels` was written for.
fn hidden_built_in(version: &Version) -> Option<Problem> {
    let has_own_modules = (version.required.values().flatten()).any(|file| !file.is_built_in());
    if !has_own_modules {
        return None;
    }
    for built_in in version.files().filter(|file| file.is_built_in()) {
        for (name, _) in required_names(built_in) {
            let Some(Some(found)) = version.required.get(name) else {
                continue;
            };
            if found.is_built_in() {
                continue;
            }
            let sentence = message!(
                "warning-hidden-built-in",
                built_in = built_in.own_name(),
                name,
                file = &found.name
            );
            return Some(Problem::new(found, 1, sentence));
        }
    }
    None
}

fn built_in_after_short_search(version: &Version) -> Option<Problem> {
    if !version.folder.is_search_cut_short() {
        return None;
    }
    for file in version.files().filter(|file| !file.is_built_in()) {
        for (name, line) in required_names(file) {
            if matches!(version.required.get(name), Some(Some(found)) if found.is_built_in()) {
                let advice = modules::cut_short(name);
                let sentence = message!("warning-missed-file", name).then(advice);
                return Some(Problem::new(file, line, sentence));
            }
        }
    }
    None
}

/// Returns each name in quotes after `require`, with its line. Tokens serve for a file of any size.
fn required_names(file: &SourceFile) -> Vec<(&str, usize)> {
    let code = Code::of(&file.text);
    let follows_require = |index: usize| match code.before(index, 1).text {
        "(" => code.before(index, 2).text == "require",
        previous => previous == "require",
    };
    (code.tokens.iter().enumerate())
        .filter(|&(index, token)| token.kind == TokenKind::Text && follows_require(index))
        .map(|(_, token)| (token.unquoted(), token.line))
        .collect()
}
