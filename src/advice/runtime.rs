//! Puts Lua's own run-time errors into plain words.

use super::{Place, names};
use crate::api::primitives::Class;
use crate::source::Version;
use crate::source::tokens::{Code, Kind};
use crate::text::one_line;

const LIBRARY_FUNCTIONS: &[&str] = &[
    "abs", "ceil", "floor", "max", "min", "random", "sqrt", "sin", "cos", "huge", "insert",
    "remove", "concat", "sort", "unpack", "format", "upper", "lower", "rep", "sub", "len", "find",
    "match", "gsub", "gmatch",
];

pub fn explain(version: &Version, (file, line): Place, message: &str) -> String {
    // Lua calls our userdata by their Rust names.
    let message =
        ["Handle", "Proxy", "userdata"]
            .iter()
            .fold(one_line(message, 300), |text, name| {
                if text.starts_with("attempt") || text.starts_with("bad ") {
                    text.replace(name, "table")
                } else {
                    text
                }
            });
    let code = Code::of(&file.text);
    let (complaint, culprit) = match message
        .strip_suffix("')")
        .and_then(|it| it.rsplit_once(" ("))
    {
        Some((complaint, culprit)) => (complaint, culprit.split_once(" '")),
        None => (&*message, None),
    };
    let is_item = culprit.is_some_and(|(_, name)| matches!(name, "?" | "integer index"));
    let culprit = culprit.filter(|_| !is_item);
    let spelled = culprit.map(|(_, name)| {
        let at = code
            .on_line(line)
            .find(|&at| code.at(at).kind == Kind::Name && code.at(at).text == name);
        at.map_or(name.to_owned(), |at| code.path_ending_at(at))
    });
    let subject = spelled.as_ref().map_or(
        if is_item {
            "An item between `[` and `]`"
        } else {
            "A value here"
        }
        .into(),
        |name| format!("`{name}`"),
    );
    let kind = complaint
        .strip_suffix(" value")
        .and_then(|it| it.rsplit(' ').next())
        .unwrap_or_default();
    let is = format!("{subject} is {}", described(kind));
    let advice = match (kind, culprit) {
        _ if complaint.contains("call")
            && spelled.as_ref().is_some_and(|it| it.starts_with("rules.")) =>
        {
            " To set it, write `=` after it.".into()
        }
        ("nil", None) if is_item => " A list starts at 1, and ends at `#list`.".into(),
        ("nil", Some(("local", name)))
            if file.outline().parameters_at(line).any(|it| it == name) =>
        {
            " This function is not given one. Check the names in its brackets, or how it is called."
                .into()
        }
        ("string", _) if spelled.as_deref() == Some("rules.walls") => {
            " Set the sides together, as in `rules.walls = { north = \"wrap\" }`.".into()
        }
        ("number", Some(("local", name)))
            if code
                .0
                .windows(3)
                .any(|it| [it[0].text, it[1].text, it[2].text] == ["for", name, "in"]) =>
        {
            format!(" The first name in a loop is the position: write `for _, {name} in`.")
        }
        ("nil", Some(culprit)) => why_nil(version, culprit, spelled.as_deref().unwrap_or_default()),
        ("function", Some((_, name))) => format!(" To call it, write `{name}(…)`."),
        _ => String::new(),
    };
    let has = |words: &str| complaint.contains(words);
    let cannot = |what: &str| format!("{is}, so {what}.{advice}");
    match kind {
        _ if message.contains("for iterator") => {
            "To walk a table, write `for key, value in pairs(…) do`.".into()
        }
        _ if !complaint.starts_with("attempt to") => other_fault(&message),
        _ if has("to add a") && has("'string'") => {
            "`+` adds numbers. To join text, write `..`.".into()
        }
        _ if has("'string'") || (has("arithmetic") && kind == "string") => {
            "Text cannot be used in a sum. Leave out the quotes, or join it with `..`.".into()
        }
        _ if has("'n//0'") || has("'n%") => "This divides by 0.".into(),
        _ if has("arithmetic") || has("bitwise") => cannot("it cannot be used in a sum"),
        "nil" if has("concatenate") => cannot("`..` cannot join it"),
        "table" if has("concatenate") && subject == "`food`" => {
            "`food` is the whole food. Join `food.name`.".into()
        }
        _ if has("concatenate") => {
            format!(
                "{is}, so `..` cannot join it. Put `tostring(…)` round it, or pick a part of it."
            )
        }
        _ if has("index") => cannot("there is nothing inside it"),
        _ if has("call") => cannot("it cannot be called like a function"),
        _ if has("length") => cannot("`#` cannot count it"),
        _ if has("compare") => compared(complaint),
        _ => other_fault(&message),
    }
}

/// One that is not about the kind of a value.
fn other_fault(message: &str) -> String {
    let has = |words: &str| message.contains(words);
    if has("stack overflow") || has("error in error handling") {
        "A function calls itself, or functions call each other, without end. \
         Give it a case in which it stops."
            .into()
    } else if has("no integer representation") {
        "This needs a whole number. `math.floor` rounds down.".into()
    } else if let Some((_, kind)) = message.rsplit_once("got ").filter(|_| has("bad 'for'")) {
        format!(
            "A `for` loop counts with numbers, but here it has {}.",
            described(kind.trim_end_matches(')'))
        )
    } else if has("index is nil") {
        "The key between `[` and `]` is `nil` (nothing).".into()
    } else {
        bad_argument(message)
            .unwrap_or_else(|| format!("The rules stopped with an error: {message}"))
    }
}

fn described(kind: &str) -> String {
    match kind {
        "nil" | "no value" => "`nil` (nothing)".into(),
        "string" => "text".into(),
        "boolean" => "`true` or `false`".into(),
        other => format!("a {other}"),
    }
}

fn why_nil(version: &Version, (scope, name): (&str, &str), spelled: &str) -> String {
    let owner = spelled.split('.').next().unwrap_or_default();
    let guess = |names: &mut dyn Iterator<Item = &str>| {
        let names: Vec<&str> = names.filter(|it| *it != name).collect();
        names::closest(name, names.into_iter()).map(|guess| format!(" Did you mean `{guess}`?"))
    };
    let advice = match scope {
        "global" if name == "score" => Some(" Did you mean `snake.score`?".into()),
        "upvalue" => Some(" Give it a value where it is declared.".into()),
        "global" if version.assigns(name) => Some(format!(
            " Give it a value at the top of the file first, as in `{name} = 0`."
        )),
        "global" => Some(" Nothing gives it a value.".into()),
        "field" | "method" if matches!(owner, "math" | "table" | "string") || scope == "method" => {
            guess(&mut LIBRARY_FUNCTIONS.iter().copied())
        }
        "field" if name == "length" => Some(" Lua counts a list with `#`.".into()),
        "field" if spelled.starts_with("rules.") && spelled.matches('.').count() == 2 => {
            let keys = version
                .files()
                .flat_map(|file| file.outline().rule_entries.iter().map(String::as_str));
            guess(&mut keys.chain(["apple"]))
                .or(Some(format!(" Make it first, with `{spelled} = {{ … }}`.")))
        }
        "field" => guess(
            &mut version
                .files()
                .flat_map(|it| &it.outline().keys)
                .filter_map(|it| Some(&**it.path.last()?)),
        ),
        _ => Class::anywhere(name).map(|it| format!(" Did you mean `{it}`?")),
    };
    advice.unwrap_or_default()
}

fn compared(complaint: &str) -> String {
    let kinds = complaint.trim_start_matches("attempt to compare ");
    let (one, other) = kinds.split_once(" with ").unwrap_or_else(|| {
        let kind = kinds.split(' ').nth(1).unwrap_or_default();
        (kind, kind)
    });
    let advice = match (one, other) {
        ("boolean", _) => {
            " Write `1 < x and x < 9`, not `1 < x < 9`, and put brackets after `not`."
        }
        ("string", "number") | ("number", "string") => " Leave out the quotes round the number.",
        ("nil", _) | (_, "nil") => " Give it a value first, at the top of the file.",
        _ => "",
    };
    format!(
        "This compares {} with {}, and only numbers have a size.{advice}",
        described(one),
        described(other)
    )
}

/// Reads `bad argument #1 to 'floor' (number expected, got nil)`.
fn bad_argument(message: &str) -> Option<String> {
    let (position, rest) = message
        .strip_prefix("bad argument #")?
        .split_once(" to '")?;
    let (function, reason) = rest.split_once("' (")?;
    let reason = reason.strip_suffix(')')?;
    let function = if function == "?" {
        "this function".into()
    } else {
        format!("`{function}`")
    };
    Some(match reason.split_once(" expected, got ") {
        Some((wanted, got)) => format!(
            "Value {position} for {function} must be {}, but it is {}.",
            described(wanted),
            described(got)
        ),
        None => format!("Value {position} for {function} does not work: {reason}."),
    })
}
