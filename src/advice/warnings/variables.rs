//! Variables that are read but never set, and those that are set in the hope that the game will notice.

use std::collections::{HashMap, HashSet};

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, Edit, FileLine, guesses, other_languages, replacement, unset};
use crate::api::LEFT_OUT_GLOBALS;
use crate::api::primitives::{CLASSES, Class};
use crate::api::rules::RULES;
use crate::language::{Message, message};
use crate::source::outline::{LocalKind, PathStep, UseKind, Value, VariableUse};

pub fn unset_global(checked: &CheckedFile) -> Option<LineWarning> {
    let tested: HashSet<&str> = (checked.outline.uses.iter())
        .filter(|used| used.role == UseKind::Tested && used.path.steps.is_empty())
        .filter(|used| used.path.is_global())
        .map(|used| &*used.path.name)
        .collect();
    let own_globals = checked.outline.assigned.iter();
    let folded_globals: HashSet<String> = own_globals.map(|name| guesses::folded(name)).collect();
    // `if DEBUG then` allows for a global that is not there. `if True then` does not.
    let may_be_missing = |name: &str| {
        tested.contains(name)
            && !other_languages::is_truth_value(name)
            && !folded_globals.contains(&guesses::folded(name))
    };
    if !checked.files.list_all_globals() {
        return None;
    }
    let mut seen = HashSet::new();
    checked.find_in_uses(|used| {
        let name = &used.path.name;
        let is_mistake = used.path.is_global()
            && !checked.outline.assigned.contains(name)
            && (LEFT_OUT_GLOBALS.contains(&name.as_str()) || seen.insert(name.clone()))
            && !may_be_missing(name)
            && !is_supplied(checked, used)
            && unset::is_unset(checked.files, used);
        let place = FileLine {
            file: checked.file,
            line: used.line,
        };
        is_mistake.then(|| unset::explain(checked.files, place, name))
    })
}

/// Whether the file has put a function of its own there, as in `os.time = function() … end`.
fn is_supplied(checked: &CheckedFile, used: &VariableUse) -> bool {
    let supplies_it = |other: &VariableUse| {
        other.is_write()
            && other.path.name == used.path.name
            && other.path.field(0) == used.path.field(0)
    };
    LEFT_OUT_GLOBALS.contains(&used.path.name.as_str())
        && checked.outline.uses.iter().any(supplies_it)
}

/// A global that is only written is fine, unless it looks like a name that would have done something.
pub fn unread_global(checked: &CheckedFile) -> Option<LineWarning> {
    if !checked.files.list_all_globals() {
        return None;
    }
    let outline = checked.outline;
    let mut in_use: Vec<&String> = outline.read.intersection(&outline.assigned).collect();
    in_use.sort_unstable();
    let in_use: HashMap<String, &String> = (in_use.into_iter())
        .map(|name| (guesses::folded(name), name))
        .collect();
    let mut seen = HashSet::new();
    checked.find_in_uses(|used| {
        let name = &used.path.name;
        let value = value_given_to_global(used)?;
        if outline.read.contains(name) || !seen.insert(name.clone()) {
            return None;
        }
        let meant = in_use.get(&guesses::folded(name)).copied();
        let advice = match meant.or_else(|| misspelt_counter(checked, used)) {
            Some(meant) => Advice::did_you_mean_name(name, meant, Edit::Variable)
                .after(message!("warning-unread-global", name)),
            None => match in_place_of_return(checked, used) {
                Some(sentence) => sentence.into(),
                None => does_nothing(name, value)?,
            },
        };
        (!checked.files.read(name)).then_some(advice)
    })
}

/// Finds `meals` for `meas = meals + 1`. A name with a number after it, such as `meals2`, is no
/// typo.
fn misspelt_counter<'a>(checked: &CheckedFile<'a>, written: &VariableUse) -> Option<&'a String> {
    const MIN_LENGTH: usize = 4;
    let name = &written.path.name;
    let is_meant = |other: &&String| {
        other.len() >= MIN_LENGTH
            && checked.outline.assigned.contains(*other)
            && strsim::osa_distance(name, other) == 1
    };
    if written.function.is_none() || name.contains(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let beside_it = checked
        .outline
        .uses_on(written.line)
        .filter(|used| used.path.is_global() && used.path.steps.is_empty() && !used.is_write());
    // `oldx = oldy` and `best = rest` are sums on a variable that changes elsewhere.
    let is_never_changed = |other: &&String| {
        let mut uses = checked.outline.uses.iter();
        !uses.any(|used| {
            used.path.name == **other && used.sets_variable() && used.function.is_some()
        })
    };
    beside_it
        .map(|used| &used.path.name)
        .filter(is_meant)
        .find(is_never_changed)
}

fn value_given_to_global(used: &VariableUse) -> Option<&Value> {
    match &used.role {
        UseKind::Written { value, .. } if used.path.is_global() && used.sets_variable() => {
            Some(value)
        }
        _ => None,
    }
}

/// Warns of `speed = 12` inside `function rules.speed`.
fn in_place_of_return(checked: &CheckedFile, used: &VariableUse) -> Option<Message> {
    let name = &*used.path.name;
    let (rule, signature) = paths::signature(&checked.outline.functions[used.function?])?;
    (signature.answer.is_some() && rule == name).then(|| message!("warning-set-for-return", name))
}

fn does_nothing(name: &str, value: &Value) -> Option<Advice> {
    if *value == Value::Function {
        let rule = function_rule_like(name)?;
        return Some(Advice::with_edit(
            message!("warning-uncalled-global", name, rule),
            Edit::Variable(replacement(name, &format!("rules.{rule}"))),
        ));
    }
    if let Some(how_to) = guesses::how_to(name) {
        return Some(message!("warning-does-nothing", name).then(how_to).into());
    }
    let real_thing = match &*guesses::folded(name) {
        // Too common as names of one's own.
        "x" | "y" | "map" | "shape" | "bot" => return None,
        _ => guesses::expected_name(name).or_else(|| guesses::rule_called(name))?,
    };
    let advice = Advice::did_you_mean_name(name, &real_thing, Edit::Variable);
    Some(advice.after(message!("warning-does-nothing", name)))
}

fn function_rule_like(name: &str) -> Option<&'static str> {
    let functions = (RULES.fields.iter())
        .filter(|rule| rule.takes.signature().is_some())
        .map(|rule| rule.name);
    let name = name.strip_prefix("rules").unwrap_or(name);
    let is_same_word = |rule: &&str| guesses::folded(rule) == guesses::folded(name);
    if let Some(rule) = functions.clone().find(is_same_word) {
        return Some(rule);
    }
    // Other game libraries call these four by name.
    let sounds_like_event =
        name.starts_with("on") || matches!(name, "update" | "draw" | "setup" | "init");
    if !sounds_like_event {
        return None;
    }
    guesses::closest(name, functions.filter(|rule| rule.starts_with("on_")))
}

/// Warns of `local speed = 12` or `local function on_eat()`, which nothing uses.
pub fn unread_local(checked: &CheckedFile) -> Option<LineWarning> {
    checked.outline.locals.iter().find_map(|local| {
        let LocalKind::Declared(value) = &local.kind else {
            return None;
        };
        let name = &local.name;
        let is_written_out = value.is_literal() || matches!(value, Value::Function | Value::Table);
        if local.is_read || local.function.is_some() || !is_written_out {
            return None;
        }
        RULES.field(name)?;
        let sentence = match value {
            Value::Function => {
                message!("warning-uncalled-local", name)
            }
            _ => message!("warning-unread-local", name),
        };
        Some(LineWarning::at(local.line, sentence))
    })
}

/// Warns of `local rules = {}`, and then `rules.speed = 5`.
pub fn hidden_rules(checked: &CheckedFile) -> Option<LineWarning> {
    let outline = checked.outline;
    let is_given_a_rule = |used: &&VariableUse| {
        let is_rule = |name| RULES.field(name).is_some();
        used.is_write() && used.path.field(0).is_some_and(is_rule)
    };
    let written_to = outline.uses.iter().filter(is_given_a_rule);
    let written_to = written_to.filter_map(|used| outline.local(&used.path));
    let unread = outline.locals.iter().filter(|local| !local.is_read);
    let hiding = written_to.chain(unread).find(|local| {
        local.name == "rules"
            && local.function.is_none()
            && local.kind == LocalKind::Declared(Value::Table)
    })?;
    Some(LineWarning::at(
        hiding.line,
        message!("warning-hidden-rules"),
    ))
}

/// Warns of `rules = { … }`, or `game = 1` in a file that goes on to call `game:say`.
pub fn replaced_standard_global(checked: &CheckedFile) -> Option<LineWarning> {
    let calls_its_methods = |class: &&&Class| {
        checked.outline.uses.iter().any(|used| {
            let Some(PathStep::Method(method)) = used.path.steps.first() else {
                return false;
            };
            used.path.starts_at_global(class.variable)
                && !used.is_write()
                && class.method(method.as_bytes()).is_some()
        })
    };
    let needed: Vec<&str> = (CLASSES.iter().filter(|class| class.is_global))
        .filter(calls_its_methods)
        .map(|class| class.variable)
        .collect();
    checked.find_in_uses(|used| {
        let value = value_given_to_global(used)?;
        match &*used.path.name {
            "rules" if *value == Value::Table => Some(message!("warning-replaced-rules")),
            name if needed.contains(&name) && *value != Value::Other => {
                Some(message!("warning-replaced-global", name))
            }
            _ => None,
        }
    })
}
