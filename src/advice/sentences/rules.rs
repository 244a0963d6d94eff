//! Words for a script error in an assignment to `rules`.

use super::values::{example, wanted};
use crate::advice::{Advice, Edit, RuleErrorKind, as_code, guesses};
use crate::api::rules::RULES;
use crate::api::{FIRST_SNAKE_NAME, Record, RuleKey, spelled};
use crate::language::{Message, message};
use crate::limits;
use crate::source::builtin::{self, BuiltInKind};
use crate::text::one_line;

pub fn explain(path: &[RuleKey], fault: &RuleErrorKind) -> Advice {
    let rule = spelled(path);
    let sentence = match fault {
        RuleErrorKind::BadValue(value_error) => {
            return value_error.advice(message!("subject-code", code = rule));
        }
        RuleErrorKind::UnknownSetting(record) => {
            return unknown_setting(
                path.last().and_then(RuleKey::name).unwrap_or_default(),
                record,
            );
        }
        RuleErrorKind::BadName(value_error) => value_error.about(message!("subject-name", rule)),
        RuleErrorKind::BadScore(value_error) => value_error.about(message!("subject-score")),
        RuleErrorKind::ListOfNames { record, name } => {
            let entry = spelled(&RuleKey::Name(name.clone()).under(path));
            message!(
                "refused-list-of-names",
                rule,
                entry,
                example = example(record)
            )
        }
        RuleErrorKind::ValueWithoutName(table) => {
            message!("refused-value-without-name", rule, wanted = wanted(table))
        }
        RuleErrorKind::TooManyEntries => {
            message!("refused-too-many-entries", rule, limit = limits::ENTRIES)
        }
        RuleErrorKind::HookDefinedInPlay => message!("refused-hook-in-play", rule),
        RuleErrorKind::TableCalled => message!("refused-table-called", rule),
        RuleErrorKind::RivalNamedPlayer => {
            message!("refused-rival-name", name = FIRST_SNAKE_NAME)
        }
        RuleErrorKind::TooManyPlayers => {
            message!("refused-too-many-players")
        }
        RuleErrorKind::TooManyKeys => {
            message!("refused-too-many-keys", rule, limit = limits::KEYS)
        }
        RuleErrorKind::TooManySnakes => message!("refused-too-many-snakes", limit = limits::SNAKES),
        RuleErrorKind::SymbolTaken { symbol, owner } => match owner {
            Some(owner) => message!(
                "refused-symbol-taken",
                rule,
                symbol,
                owner = one_line(owner, 40)
            ),
            None => message!("refused-symbol-of-empty-cell", rule, symbol),
        },
        RuleErrorKind::TooManyOnMap { sort, limit } => {
            message!("refused-too-many-on-map", kind = sort.word(), limit)
        }
        RuleErrorKind::UnknownMapSymbol { row, symbol } => {
            message!("refused-map-symbol", row, symbol)
        }
    };
    sentence.into()
}

pub fn unknown_setting(name: &str, record: &Record) -> Advice {
    let name = one_line(name, 40);
    let is_unknown = message!("unknown-setting", name = &name, noun = record.noun);
    let has_synonym_beside_it =
        record.class != RULES.class && guesses::closest(&name, record.names()).is_some();
    if !has_synonym_beside_it && let Some(how_to) = guesses::how_to(&name) {
        return is_unknown.then(how_to).into();
    }
    let advice = match guesses::setting(&name, record) {
        Some(guess) => Advice::did_you_mean_name(&name, &guess, Edit::Setting),
        None if record.class == RULES.class => instead_of_rule(&name).into(),
        None => message!(
            "value-can-be",
            choices = Message::one_of(record.names().map(as_code))
        )
        .into(),
    };
    advice.after(is_unknown)
}

fn instead_of_rule(name: &str) -> Message {
    if name.starts_with("on") {
        let events = RULES.names().filter(|rule| rule.starts_with("on_"));
        message!(
            "unknown-setting-events",
            events = Message::all_of(events.map(as_code))
        )
    } else if name == "lives" {
        message!("unknown-setting-lives")
    } else if builtin::of_kind(BuiltInKind::Mod).any(|built_in| built_in.name == name) {
        message!("unknown-setting-mod", name)
    } else {
        message!("unknown-setting-own-value", name)
    }
}
