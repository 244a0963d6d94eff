//! Words for a script error in an assignment to `rules`.

use super::values::{example, wanted};
use crate::advice::{Advice, Edit, RuleErrorKind, guesses};
use crate::api::rules::RULES;
use crate::api::{FIRST_SNAKE_NAME, Record, RuleKey, spelled};
use crate::limits;
use crate::source::builtin::{self, BuiltInKind};
use crate::text::{listed, one_line};

pub fn explain(path: &[RuleKey], fault: &RuleErrorKind) -> Advice {
    let rule = spelled(path);
    let sentence = match fault {
        RuleErrorKind::BadValue(value_error) => {
            return value_error.advice().after(format!("`{rule}`"));
        }
        RuleErrorKind::UnknownSetting(record) => {
            return unknown_setting(
                path.last().and_then(RuleKey::name).unwrap_or_default(),
                record,
            );
        }
        RuleErrorKind::BadName(value_error) => format!("A name in `{rule}` {value_error}"),
        RuleErrorKind::BadScore(value_error) => {
            format!("The score in `[100] = \"Good\"` {value_error}")
        }
        RuleErrorKind::ListOfNames { record, name } => {
            let entry = spelled(&RuleKey::Name(name.clone()).under(path));
            format!(
                "`{rule}` goes by names, and is not a list. Write `{entry} = {}`.",
                example(record)
            )
        }
        RuleErrorKind::ValueWithoutName(table) => format!(
            "Each value in `{rule}` needs a name: it must be {}.",
            wanted(table)
        ),
        RuleErrorKind::TooManyEntries => format!(
            "`{rule}` has too many entries: the limit is {}.",
            limits::ENTRIES
        ),
        RuleErrorKind::HookDefinedInPlay => format!(
            "`{rule}` cannot be given a function during the game. \
             Move this outside the function around it, or look for a missing `end` above."
        ),
        RuleErrorKind::TableCalled => format!(
            "`{rule}` is a table, not a function. Set it with `=`, or go through it with `pairs({rule})`."
        ),
        RuleErrorKind::RivalNamedPlayer => {
            format!("\"{FIRST_SNAKE_NAME}\" is the first snake's name. Give this rival another.")
        }
        RuleErrorKind::TooManyPlayers => {
            "Only three rivals can be a `player`: the keyboard has room for four people.".into()
        }
        RuleErrorKind::TooManyKeys => {
            format!("`{rule}` has too many keys: the limit is {}.", limits::KEYS)
        }
        RuleErrorKind::TooManySnakes => format!(
            "There are too many snakes: the limit is {}.",
            limits::SNAKES
        ),
        RuleErrorKind::SymbolTaken { symbol, owner } => {
            let meaning = match owner {
                Some(owner) => format!("`{}`", one_line(owner, 40)),
                None => "an empty cell".into(),
            };
            format!(
                "`{rule}` cannot be \"{symbol}\", which stands for {meaning}. Pick another letter."
            )
        }
        RuleErrorKind::TooManyOnMap { sort, limit } => {
            format!(
                "The map has too many {}s: the limit is {limit}.",
                sort.word()
            )
        }
        RuleErrorKind::UnknownMapSymbol { row, symbol } => format!(
            "Row {row} of the map has a `{symbol}`, but no tile, food or creature has that symbol. \
             Add one, as in `rules.tiles.rock = {{ symbol = \"{symbol}\" }}`."
        ),
    };
    sentence.into()
}

pub fn unknown_setting(name: &str, record: &Record) -> Advice {
    let name = one_line(name, 40);
    let has_synonym_beside_it =
        record.class != RULES.class && guesses::closest(&name, record.names()).is_some();
    if !has_synonym_beside_it && let Some(how_to) = guesses::how_to(&name) {
        return format!("`{name}` is not {}. {how_to}", record.noun).into();
    }
    let advice = match guesses::setting(&name, record) {
        Some(guess) => Advice::did_you_mean_name(&name, &guess, Edit::Setting),
        None if record.class == RULES.class => instead_of_rule(&name).into(),
        None => format!("It can be {}.", listed(record.names().map(as_code), "or")).into(),
    };
    advice.after(format!("`{name}` is not {}.", record.noun))
}

fn instead_of_rule(name: &str) -> String {
    if name.starts_with("on") {
        let events = RULES.names().filter(|rule| rule.starts_with("on_"));
        format!("The events are {}.", listed(events.map(as_code), "and"))
    } else if name == "lives" {
        "There is a mod for that: write `require \"lives\"`, and then `lives = 5` for five.".into()
    } else if builtin::of_kind(BuiltInKind::Mod).any(|built_in| built_in.name == name) {
        format!("There is a mod for that: write `require \"{name}\"`.")
    } else {
        format!("To keep a value of your own, leave out `rules.` and write `{name} = …`.")
    }
}

fn as_code(name: &str) -> String {
    format!("`{name}`")
}
