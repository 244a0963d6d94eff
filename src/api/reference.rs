//! Writes the declared surface out for people and for editors.

use super::primitives::{CLASSES, Class, Method};
use super::rules::{ALL_RECORDS, ALL_WORDS, RULES};
use super::{Field, Parameters, Preset, Type};
use crate::text::listed;

const TYPE_FILE: &str = ".moonsnake/types.lua";

/// What lua-language-server needs in a folder of rules: each file's name and text.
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
        Type::Text | Type::Symbol | Type::Map | Type::Color => "string".into(),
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

fn type_file() -> String {
    let mut lines = vec![
        "---@meta".into(),
        "-- What a Moonsnake rules file can use, for the editor. Written by `moonsnake new`."
            .into(),
        String::new(),
    ];
    for words in ALL_WORDS {
        let quoted: Vec<String> = words
            .words
            .iter()
            .map(|word| format!("\"{word}\""))
            .collect();
        lines.push(format!("---@alias {} {}", words.alias, quoted.join("|")));
    }
    for record in ALL_RECORDS {
        lines.push(format!("\n---@class (exact) {}", record.class));
        for field in record.fields {
            let optional = if matches!(field.preset, Preset::Table | Preset::Entry(_)) {
                ""
            } else {
                "?"
            };
            lines.push(format!(
                "---@field {}{optional} {} {}",
                field.name,
                editor_type(&field.takes),
                field.doc
            ));
        }
    }
    lines.push(
        "\n---The rules of the game. Each assignment is checked as it happens.\n---@type Rules\nrules = nil"
            .into(),
    );
    for class in CLASSES {
        lines.push(format!(
            "\n---{}\n---@class (exact) {}",
            class.doc, class.name
        ));
        lines.extend(
            class
                .fields
                .iter()
                .map(|it| format!("---@field {} {} {}", it.name, it.kind, it.doc)),
        );
        lines.push(format!("local {} = {{}}", class.name));
        lines.extend(
            class
                .methods
                .iter()
                .map(|method| method_stub(class, method)),
        );
        if class.is_global {
            lines.push(format!(
                "\n---{}\n---@type {}\n{} = nil",
                class.doc, class.name, class.variable
            ));
        }
    }
    lines.join("\n") + "\n"
}

fn method_stub(class: &Class, method: &Method) -> String {
    let mut lines = vec![format!("\n---{}", method.doc)];
    lines.extend(
        method
            .parameters
            .iter()
            .map(|(name, kind)| format!("---@param {name} {}", kind.replace("integer", "number"))),
    );
    if !method.returns.is_empty() {
        lines.push(format!("---@return {}", method.returns));
    }
    lines.push(format!(
        "function {} end",
        class
            .spelled(method.name)
            .replacen(class.variable, class.name, 1)
    ));
    lines.join("\n")
}

fn in_words(takes: &Type) -> String {
    match takes {
        Type::Flag => "`true` or `false`".into(),
        Type::Text | Type::Map => "text".into(),
        Type::Symbol => "one character".into(),
        Type::Color => "a CSS colour".into(),
        Type::Whole(lowest @ 0.., _) => format!("a whole number from {lowest}"),
        Type::Whole(..) => "a whole number".into(),
        Type::Number(lowest, _) => format!("a number from {lowest}"),
        Type::Word(words) => listed(words.words.iter().map(|word| format!("`\"{word}\"`")), "or"),
        Type::Record(_) | Type::ByScore => "a table".into(),
        Type::Named(..) => "a table of names".into(),
        Type::Function(signature) => format!("`function({})`", signature.names()),
        Type::Either(choices) => choices
            .iter()
            .map(in_words)
            .collect::<Vec<_>>()
            .join("; or "),
    }
}

fn settings_table(fields: &[Field]) -> String {
    let rows = fields.iter().map(|field| {
        let default = match field.preset {
            Preset::Table | Preset::Unset => String::new(),
            Preset::Entry(name) => format!("`{{ {name} = {{}} }}`"),
            _ => field
                .preset
                .written()
                .map(|value| format!("`{value}`"))
                .unwrap_or_default(),
        };
        format!(
            "| `{}` | {} | {default} | {} |\n",
            field.name,
            in_words(&field.takes),
            field.doc
        )
    });
    format!(
        "| Name | Takes | Default | Meaning |\n|---|---|---|---|\n{}",
        rows.collect::<String>()
    )
}

/// The text of `docs/reference.md`.
pub fn page() -> String {
    let mut parts = vec![
        "# Reference\n\n<!-- Written from src/api. To renew it: RENEW=1 cargo test docs -->\n\n\
         Everything that a rules file can set and use. [Rules files](rules.md) says how the parts work together,\n\
         and [Limits](limits.md) how big they can be.\n"
            .to_owned(),
        format!("## rules\n\n{}", settings_table(RULES.fields)),
    ];
    for field in RULES.fields {
        match field.takes.table() {
            Some(Type::Record(record)) => parts.push(format!(
                "### rules.{}\n\n{}",
                field.name,
                settings_table(record.fields)
            )),
            Some(Type::Named(record, _)) => parts.push(format!(
                "### rules.{}.NAME\n\n{}",
                field.name,
                settings_table(record.fields)
            )),
            _ => {}
        }
    }
    for class in CLASSES {
        let cell = |kind: &str| {
            if kind.is_empty() {
                String::new()
            } else {
                format!("`{}`", kind.replace('|', "\\|"))
            }
        };
        let fields = class.fields.iter().map(|it| {
            let writable = if it.can_be_set { " It can be set." } else { "" };
            format!(
                "| `{}` | {} | {}{writable} |\n",
                class.spelled(it.name),
                cell(it.kind),
                it.doc
            )
        });
        let methods = class.methods.iter().map(|it| {
            let call = format!("{}:{}({})", class.variable, it.name, typed(it.parameters));
            format!("| {} | {} | {} |\n", cell(&call), cell(it.returns), it.doc)
        });
        let rows: String = fields.chain(methods).collect();
        parts.push(format!(
            "## {}\n\n{}\n\n| Use | Gives | Meaning |\n|---|---|---|\n{rows}",
            class.variable, class.doc
        ));
    }
    parts.join("\n")
}
