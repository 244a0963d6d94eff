//! The files from which an editor completes names, and shows their docs and examples.

use crate::api::goals::{EVENT_FIELDS, EVENT_KINDS, GAME_IN_GOALS, GOAL, GOAL_DOC, GOAL_FIELDS};
use crate::api::play::PLAY;
use crate::api::primitives::{CLASSES, Class, GAME, Method, Property};
use crate::api::rules::{ALL_RECORDS, ALL_WORDS, RULES};
use crate::api::{DefaultValue, Parameters, Record, Type, Words};
use crate::language::{MessageId, message, tr};

const TYPE_FILE: &str = ".moonsnake/types.lua";

/// What lua-language-server needs in a folder of rules: each file's name and text. The docs are in
/// the user's language.
pub fn editor_files() -> [(&'static str, String); 2] {
    let settings = serde_json::json!({
        "runtime.version": "Lua 5.4",
        "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable", "coroutine": "disable" },
        "workspace.library": [TYPE_FILE],
        "workspace.checkThirdParty": false,
        // Beginners write globals, and definitions of a hook add up.
        "diagnostics.disable": ["lowercase-global", "duplicate-set-field"],
    });
    [
        (".luarc.json", format!("{settings:#}\n")),
        (TYPE_FILE, type_file()),
    ]
}

fn typed(parameters: Parameters) -> String {
    let each = parameters
        .iter()
        .map(|(name, kind)| match kind.strip_suffix('?') {
            Some(kind) => format!("{name}?: {kind}"),
            None => format!("{name}: {kind}"),
        });
    each.collect::<Vec<_>>().join(", ")
}

fn editor_type(takes: &Type) -> String {
    match takes {
        Type::Flag => "boolean".into(),
        Type::Text
        | Type::Symbol
        | Type::Map
        | Type::Color
        | Type::Image
        | Type::Music
        | Type::Key => "string".into(),
        Type::Stripes => "string[]".into(),
        Type::Keys => "table<string, string?>".into(),
        // `60 / 2` is a whole number to us, but not an `integer` to the editor.
        Type::Whole(..) | Type::Number(..) => "number".into(),
        Type::Word(words) => words.alias.into(),
        Type::Record(record) => record.class.into(),
        Type::Named(record, _) => format!("table<string, {}?>", record.class),
        Type::ByScore => "table<integer, string>".into(),
        Type::Function(signature) => {
            let answer = signature
                .answer
                .map_or(String::new(), |answer| format!(": {answer}"));
            format!("(fun({}){answer})", typed(signature.parameters))
        }
        Type::Either(choices) => choices
            .iter()
            .map(editor_type)
            .collect::<Vec<_>>()
            .join("|"),
    }
}

const HEADER: &str = "\
---@meta
-- What a Moonsnake rules file can use, for the editor. Written by `moonsnake new`.
";

fn type_file() -> String {
    let mut parts = vec![HEADER.to_owned()];
    parts.push(ALL_WORDS.iter().map(|words| alias(words)).collect());
    parts.extend(ALL_RECORDS.iter().map(|record| record_stub(record)));
    parts.push(rules_stub());
    parts.extend(CLASSES.iter().map(|class| class_stub(class)));
    parts.extend([event_stub(), class_stub(&PLAY), goal_stub()]);
    parts.join("\n")
}

fn rules_stub() -> String {
    let doc = tr!("doc-rules-in-types");
    format!("---{doc}\n---@type Rules\nrules = nil\n")
}

fn event_stub() -> String {
    let field = |(name, kind): &(&str, &str)| format!("---@field {name} {kind}\n");
    let fields: String = EVENT_FIELDS.iter().map(field).collect();
    format!("{}\n---@class (exact) Event\n{fields}", alias(&EVENT_KINDS))
}

fn goal_stub() -> String {
    let fields: String = GOAL_FIELDS.iter().map(property_stub).collect();
    let doc = message!("doc-only-in-goals").then(GOAL_DOC);
    format!(
        "---@class (exact) Goal\n---@field [1] string\n{fields}\n\
         ---{doc}\n---@param task Goal\nfunction {GOAL}(task) end\n"
    )
}

fn property_stub(property: &Property) -> String {
    let comment = comment(property.doc, property.example);
    format!("{comment}---@field {} {}\n", property.name, property.kind)
}

fn alias(words: &Words) -> String {
    let quoted = words.words.iter().map(|word| format!("\"{word}\""));
    let choices = quoted.collect::<Vec<_>>().join("|");
    format!("---@alias {} {choices}\n", words.alias)
}

/// What the editor shows for the name that is declared next.
fn comment(doc: MessageId, example: &str) -> String {
    let text = format!("{doc}\n```lua\n{}\n```", example.trim_end());
    text.lines().map(|line| format!("---{line}\n")).collect()
}

fn record_stub(record: &Record) -> String {
    let mut stub = format!("---@class (exact) {}\n", record.class);
    for field in record.fields {
        let optional = match field.preset {
            // Always there to assign into. In a table that a script writes, any field can be left out.
            DefaultValue::Table | DefaultValue::Entry(_) if record.class == RULES.class => "",
            _ => "?",
        };
        let kind = editor_type(&field.takes);
        stub += &comment(field.doc, field.example);
        stub += &format!("---@field {}{optional} {kind}\n", field.name);
    }
    stub
}

fn class_stub(class: &Class) -> String {
    let Class {
        name,
        doc,
        variable,
        ..
    } = class;
    let mut stub = format!("---{doc}\n---@class (exact) {name}\n");
    stub.extend(class.fields.iter().map(property_stub));
    if class.name == GAME.name {
        stub.extend(GAME_IN_GOALS.iter().map(property_stub));
    }
    stub += &format!("local {name} = {{}}\n");
    for method in class.methods {
        stub += "\n";
        stub += &method_stub(class, method);
    }
    if class.is_global {
        stub += &format!("\n---{doc}\n---@type {name}\n{variable} = nil\n");
    }
    stub
}

fn method_stub(class: &Class, method: &Method) -> String {
    let mut stub = comment(method.doc, method.example);
    for (name, kind) in method.parameters {
        stub += &format!("---@param {name} {}\n", kind.replace("integer", "number"));
    }
    if !method.returns.is_empty() {
        stub += &format!("---@return {}\n", method.returns);
    }
    let call = class.spelled(method.name);
    let call = call.replacen(class.variable, class.name, 1);
    stub + &format!("function {call} end\n")
}
