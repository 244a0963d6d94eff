//! Compares each language's Fluent files with English, and English with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// The arguments that a message shows, and those that it shows or chooses by.
#[derive(Default)]
struct Arguments {
    shown: Names,
    all: Names,
}

pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension() == Some(extension.as_ref()) {
            files.push(path);
        }
    }
    files
}

fn messages_in(files: &[PathBuf]) -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    for path in files {
        let text = fs::read_to_string(path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            panic!("{}:{line}: {}", path.display(), errors[0])
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut arguments = Arguments::default();
            arguments.add_pattern(&message.value.expect("a message has a value"));
            let id = message.id.name;
            let earlier = messages.insert(id.to_owned(), arguments);
            assert!(earlier.is_none(), "{} repeats {id}", path.display());
        }
    }
    messages
}

impl Arguments {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name.into());
                self.all.insert(id.name.into());
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.all.insert(id.name.into());
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
            other => panic!("A message has only text, arguments and choices, and not {other:?}"),
        }
    }
}

/// Finds each call of the macros that name a message, with the names of its arguments.
fn add_uses(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
            && mark.as_char() == '!'
            && ["message", "message_id", "tr"]
                .iter()
                .any(|ours| name == ours)
        {
            uses.extend(use_in(group.stream()));
        }
        add_uses(group.stream(), uses);
    }
}

fn use_in(call: TokenStream) -> Option<(String, Names)> {
    let words: Vec<String> = call.into_iter().map(|token| token.to_string()).collect();
    let mut parts = words.split(|word| word == ",");
    let id = parts
        .next()?
        .first()?
        .strip_prefix('"')?
        .strip_suffix('"')?;
    let names = parts.filter_map(|part| match part {
        [name] => Some(name.clone()),
        [name, equals, ..] if equals == "=" => Some(name.clone()),
        _ => None,
    });
    Some((id.to_owned(), names.collect()))
}

#[test]
fn english_has_the_messages_and_arguments_that_the_code_uses_and_no_others() {
    let mut uses = Vec::new();
    for path in files_under(Path::new("src"), "rs") {
        let code = fs::read_to_string(path).unwrap();
        add_uses(code.parse().unwrap(), &mut uses);
    }
    let mut files = files_under(Path::new("languages/en"), "ftl");
    // The words of our Lua and of the page's JavaScript have tests of their own.
    files.retain(|path| !path.starts_with("languages/en/scripts") && !path.ends_with("page.ftl"));
    let english = messages_in(&files);

    let mut faults = Vec::new();
    for (id, given) in &uses {
        match english.get(id) {
            None => faults.push(format!("English lacks {id}")),
            Some(wanted) if wanted.all != *given => {
                faults.push(format!("{id} wants {:?}, and gets {given:?}", wanted.all));
            }
            Some(_) => {}
        }
    }
    let used: BTreeSet<&String> = uses.iter().map(|(id, _)| id).collect();
    let unused = english.keys().filter(|id| !used.contains(id));
    faults.extend(unused.map(|id| format!("nothing uses {id}")));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_language_has_the_messages_and_arguments_of_english_and_no_others() {
    let english = messages_in(&files_under(Path::new("languages/en"), "ftl"));
    let folders = fs::read_dir("languages").unwrap();
    let folders = folders.map(|entry| entry.unwrap().path());
    let mut faults = Vec::new();
    for folder in folders.filter(|path| path.is_dir()) {
        let language = folder.display();
        let messages = messages_in(&files_under(&folder, "ftl"));
        for (id, given) in &english {
            let Some(used) = messages.get(id) else {
                faults.push(format!("{language} lacks {id}"));
                continue;
            };
            // An argument that only picks a plural is of no use to a language that has none.
            for name in given.shown.difference(&used.all) {
                faults.push(format!("{language} leaves ${name} out of {id}"));
            }
            for name in used.all.difference(&given.all) {
                faults.push(format!("{language} wants ${name} in {id}, which has none"));
            }
        }
        let unknown = messages.keys().filter(|id| !english.contains_key(*id));
        faults.extend(unknown.map(|id| format!("{language} has {id}, which nothing uses")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
