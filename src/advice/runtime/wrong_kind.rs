//! Says which value on a line was of the wrong kind, and why it may be.

use super::error::{Action, Culprit, ValueKind};
use crate::advice::{Advice, Edit, Files, Place, guesses};
use crate::api::primitives::Class;
use crate::source::Code;
use crate::source::outline::{LocalKind, Use};
use crate::source::tokens::Kind;

#[rustfmt::skip]
const LIBRARY_FUNCTIONS: &[&str] = &[
    "abs", "ceil", "floor", "max", "min", "random", "sqrt", "sin", "cos", "huge", "insert",
    "remove", "concat", "sort", "unpack", "format", "upper", "lower", "rep", "sub", "len", "find",
    "match", "gsub", "gmatch",
];

/// The value that Lua blames.
struct Suspect<'a> {
    files: Files<'a>,
    place: Place<'a>,
    culprit: Culprit<'a>,
    /// With the names before it, as in `snake.data.name`. Empty if Lua has no name for it.
    spelled: String,
}

pub fn explain(
    files: Files,
    place: Place,
    action: Action,
    kind: ValueKind,
    culprit: Culprit,
) -> Advice {
    let spelled = culprit.name().map(|name| spelled_in_full(place, name));
    let subject = match (&spelled, culprit) {
        (Some(spelled), _) => format!("`{spelled}`"),
        (None, Culprit::Item) => "The item that `[…]` picks".into(),
        (None, _) => "A value here".into(),
    };
    let suspect = Suspect {
        files,
        place,
        culprit,
        spelled: spelled.unwrap_or_default(),
    };
    let consequence = match action {
        Action::Sum => "it cannot be used in a sum",
        Action::Join => "it cannot be joined to text",
        Action::Index => "there is nothing inside it",
        Action::Call => "it cannot be called like a function",
        Action::Count => "`#` cannot count it",
    };
    let sentence = format!("{subject} is {kind}, so {consequence}.");
    match suspect.advice(action, kind) {
        Some(advice) => advice.after(sentence),
        None => sentence.into(),
    }
}

fn spelled_in_full(place: Place, name: &str) -> String {
    let code = Code::of(&place.file.text);
    let is_the_name =
        |&index: &usize| code.at(index).kind == Kind::Name && code.at(index).text == name;
    match code.on_line(place.line).find(is_the_name) {
        Some(index) => code.path_ending_at(index),
        None => name.into(),
    }
}

impl Suspect<'_> {
    fn advice(&self, action: Action, kind: ValueKind) -> Option<Advice> {
        let spelled = &*self.spelled;
        let sentence: String = match (action, kind) {
            (Action::Call, _) if spelled.starts_with("rules.") => {
                "To set it, write `=` after it.".into()
            }
            (_, ValueKind::Nil) => return self.why_nil(action),
            (_, ValueKind::Function) if !spelled.is_empty() => {
                format!("To call it, write `{spelled}(…)`.")
            }
            (Action::Join, ValueKind::Table) if spelled == "food" => "Use `food.name`.".into(),
            (Action::Join, _) => "Put `tostring(…)` round it, or pick a part of it.".into(),
            (_, ValueKind::Text) if spelled == "rules.walls" => {
                "Set the sides together, as in `rules.walls = { north = \"wrap\" }`.".into()
            }
            (_, ValueKind::Number) if self.local_kind() == Some(&LocalKind::LoopKey) => {
                format!("The first name in a loop is the position: write `for _, {spelled} in`.")
            }
            _ => return None,
        };
        Some(sentence.into())
    }

    fn local_kind(&self) -> Option<&LocalKind> {
        let outline = self.place.file.outline();
        let mut uses = outline.uses_on(self.place.line);
        let used = uses.find(|used| used.path.name == self.spelled)?;
        Some(&outline.local(&used.path)?.kind)
    }

    /// Whether `on_start` alone sets it, and the line that has failed is in another function.
    fn is_waiting_for_on_start(&self, name: &str) -> bool {
        let outline = self.place.file.outline();
        let is_in_on_start = |used: &Use| {
            let rule = used
                .function
                .and_then(|function| outline.functions[function].rule.as_deref());
            matches!(rule, Some([step]) if step.field() == Some("on_start"))
        };
        let mut settings = (outline.uses.iter())
            .filter(|used| used.path.name == name && used.sets_variable())
            .peekable();
        let mut failing = outline
            .uses_on(self.place.line)
            .filter(|used| used.path.name == name);
        settings.peek().is_some()
            && settings.all(is_in_on_start)
            && failing.any(|used| used.function.is_some() && !is_in_on_start(used))
    }

    fn why_nil(&self, action: Action) -> Option<Advice> {
        let is_parameter = matches!(self.local_kind(), Some(LocalKind::Parameter { .. }));
        let sentence: String = match self.culprit {
            Culprit::Unknown => return None,
            Culprit::Item => "A list starts at 1, and ends at `#list`.".into(),
            Culprit::Global("score") => {
                return Some(Advice::did_you_mean_name(
                    "score",
                    "snake.score",
                    Edit::Variable,
                ));
            }
            Culprit::Global(name) | Culprit::OuterLocal(name) if self.is_waiting_for_on_start(name) => {
                "It gets its value in `rules.on_start`, which a save does not run. Restart the game.".into()
            }
            Culprit::Global(name) => how_to_start(name, action),
            Culprit::Local(_) | Culprit::OuterLocal(_) if is_parameter => {
                "This function is not given one. \
                 Check the names in its brackets, or how it is called."
                    .into()
            }
            Culprit::Local(name) | Culprit::OuterLocal(name) => match Class::anywhere(name) {
                Some(guess) => format!("Did you mean `{guess}`?"),
                None => format!("Give it a value first, as in `local {name} = …`."),
            },
            Culprit::Method(name) => return did_you_mean(name, LIBRARY_FUNCTIONS),
            Culprit::Field(name) => return self.why_field_is_nil(name),
        };
        Some(sentence.into())
    }

    fn why_field_is_nil(&self, name: &str) -> Option<Advice> {
        let spelled = &self.spelled;
        let names: Vec<&str> = spelled.split('.').collect();
        match names[..] {
            ["math" | "table" | "string", _] => did_you_mean(name, LIBRARY_FUNCTIONS),
            [.., "length"] => Some("Lua counts a list with `#`.".into()),
            ["rules", _, _] => did_you_mean(name, &self.files.entry_names())
                .or_else(|| Some(format!("Make it first, with `{spelled} = {{ … }}`.").into())),
            [_, "data", _] => Some(format!("Give it a value first: `{spelled} = …`.").into()),
            _ => {
                let tables = self.files.outlines().flat_map(|outline| &outline.tables);
                let keys = tables.flat_map(|table| &table.keys);
                let keys: Vec<&str> = keys.map(|key| &*key.text).collect();
                did_you_mean(name, &keys)
            }
        }
    }
}

/// For a global that has no value yet.
fn how_to_start(name: &str, action: Action) -> String {
    let value = match action {
        Action::Call => return format!("Write `function {name}` above the line that calls it."),
        Action::Sum => "0",
        Action::Join => "\"\"",
        Action::Index | Action::Count => "{}",
    };
    format!("Give it a value at the top of the file first, as in `{name} = {value}`.")
}

fn did_you_mean(name: &str, names: &[&str]) -> Option<Advice> {
    let others = names.iter().copied().filter(|other| *other != name);
    let guess = guesses::closest(name, others)?;
    Some(Advice::did_you_mean_name(name, guess, Edit::Setting))
}
