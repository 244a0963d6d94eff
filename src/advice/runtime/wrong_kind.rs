//! Says which value on a line was of the wrong kind, and why it may be.

use super::error::{Operation, ValueKind, ValueSource};
use crate::advice::{Advice, Edit, FileLine, ParsedFiles, guesses};
use crate::api::primitives::Class;
use crate::language::{Message, message};
use crate::source::Code;
use crate::source::outline::{LocalKind, VariableUse};
use crate::source::tokens::TokenKind;

#[rustfmt::skip]
const LIBRARY_FUNCTIONS: &[&str] = &[
    "abs", "ceil", "floor", "max", "min", "random", "sqrt", "sin", "cos", "huge", "insert",
    "remove", "concat", "sort", "unpack", "format", "upper", "lower", "rep", "sub", "len", "find",
    "match", "gsub", "gmatch",
];

/// The value that Lua blames.
struct BlamedValue<'a> {
    files: ParsedFiles<'a>,
    place: FileLine<'a>,
    source: ValueSource<'a>,
    /// The value's name with those before it, as in `snake.data.name`. It is empty if Lua has no
    /// name for it.
    spelled: String,
}

pub fn explain(
    files: ParsedFiles,
    place: FileLine,
    operation: Operation,
    kind: ValueKind,
    source: ValueSource,
) -> Advice {
    let spelled = source.name().map(|name| spelled_in_full(place, name));
    let subject = match (&spelled, source) {
        (Some(spelled), _) => message!("wrong-kind-named", name = spelled),
        (None, ValueSource::Item) => message!("wrong-kind-item"),
        (None, _) => message!("wrong-kind-unnamed"),
    };
    let blamed = BlamedValue {
        files,
        place,
        source,
        spelled: spelled.unwrap_or_default(),
    };
    let sentence = what_failed(subject, kind.phrase(), operation);
    match blamed.advice(operation, kind) {
        Some(advice) => advice.after(sentence),
        None => sentence.into(),
    }
}

fn what_failed(subject: Message, kind: Message, operation: Operation) -> Message {
    match operation {
        Operation::Sum => message!("wrong-kind-sum", subject, kind),
        Operation::Join => message!("wrong-kind-join", subject, kind),
        Operation::Index => message!("wrong-kind-index", subject, kind),
        Operation::Call => message!("wrong-kind-call", subject, kind),
        Operation::Count => message!("wrong-kind-count", subject, kind),
    }
}

fn spelled_in_full(place: FileLine, name: &str) -> String {
    let code = Code::of(&place.file.text);
    let is_the_name =
        |&index: &usize| code.at(index).kind == TokenKind::Name && code.at(index).text == name;
    match code.on_line(place.line).find(is_the_name) {
        Some(index) => code.path_ending_at(index),
        None => name.into(),
    }
}

impl BlamedValue<'_> {
    fn advice(&self, operation: Operation, kind: ValueKind) -> Option<Advice> {
        let spelled = &*self.spelled;
        let sentence = match (operation, kind) {
            (Operation::Call, _) if spelled.starts_with("rules.") => {
                message!("wrong-kind-set-it")
            }
            (_, ValueKind::Nil) => return self.why_nil(operation),
            (_, ValueKind::Function) if !spelled.is_empty() => {
                message!("wrong-kind-call-it", name = spelled)
            }
            (Operation::Join, ValueKind::Table) if spelled == "food" => {
                message!("instead-use", code = "food.name")
            }
            (Operation::Join, _) => message!("wrong-kind-tostring"),
            (_, ValueKind::Text) if spelled == "rules.walls" => {
                message!("wrong-kind-walls")
            }
            (_, ValueKind::Number) if self.local_kind() == Some(&LocalKind::LoopKey) => {
                message!("wrong-kind-loop-position", name = spelled)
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

    /// Whether `on_start` alone sets the variable, and the line that has failed is in another
    /// function.
    fn is_waiting_for_on_start(&self, name: &str) -> bool {
        let outline = self.place.file.outline();
        let is_in_on_start = |used: &VariableUse| {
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

    fn why_nil(&self, operation: Operation) -> Option<Advice> {
        let is_parameter = matches!(self.local_kind(), Some(LocalKind::Parameter { .. }));
        let sentence = match self.source {
            ValueSource::Unknown => return None,
            ValueSource::Item => message!("nil-outside-list"),
            ValueSource::Global("score") => {
                return Some(Advice::did_you_mean_name(
                    "score",
                    "snake.score",
                    Edit::Variable,
                ));
            }
            ValueSource::Global(name) | ValueSource::OuterLocal(name)
                if self.is_waiting_for_on_start(name) =>
            {
                message!("nil-until-start")
            }
            ValueSource::Global(name) => how_to_start(name, operation),
            ValueSource::Local(_) | ValueSource::OuterLocal(_) if is_parameter => {
                message!("nil-parameter")
            }
            ValueSource::Local(name) | ValueSource::OuterLocal(name) => match Class::anywhere(name)
            {
                Some(guess) => message!("advice-did-you-mean", meant = guess),
                None => message!("nil-local", name),
            },
            ValueSource::Method(name) => return did_you_mean(name, LIBRARY_FUNCTIONS),
            ValueSource::Field(name) => return self.why_field_is_nil(name),
        };
        Some(sentence.into())
    }

    fn why_field_is_nil(&self, name: &str) -> Option<Advice> {
        let spelled = &self.spelled;
        let names: Vec<&str> = spelled.split('.').collect();
        match names[..] {
            ["math" | "table" | "string", _] => did_you_mean(name, LIBRARY_FUNCTIONS),
            [.., "length"] => Some(message!("nil-length").into()),
            ["rules", _, _] => did_you_mean(name, &self.files.entry_names())
                .or_else(|| Some(message!("nil-entry", name = spelled).into())),
            [_, "data", _] => Some(message!("nil-data", name = spelled).into()),
            _ => {
                let tables = self.files.outlines().flat_map(|outline| &outline.tables);
                let keys = tables.flat_map(|table| &table.keys);
                let keys: Vec<&str> = keys.map(|key| &*key.text).collect();
                did_you_mean(name, &keys)
            }
        }
    }
}

/// Says how to give a first value to a global that has none yet.
fn how_to_start(name: &str, operation: Operation) -> Message {
    let value = match operation {
        Operation::Call => return message!("nil-function", name),
        Operation::Sum => "0",
        Operation::Join => "\"\"",
        Operation::Index | Operation::Count => "{}",
    };
    message!("nil-global", name, value)
}

fn did_you_mean(name: &str, names: &[&str]) -> Option<Advice> {
    let others = names.iter().copied().filter(|other| *other != name);
    let guess = guesses::closest(name, others)?;
    Some(Advice::did_you_mean_name(name, guess, Edit::Setting))
}
