//! Gives the function of an open menu or a timer the code that a save has edited it to.
//!
//! Play made that function, so the carry copies it with its old code. But it is often the very
//! thing that is being mended. So its new text is compiled on its own, and given the variables that
//! the copy has.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use mlua::Function;

use super::host::Host;
use crate::live_lua::{Bytecode, Upvalue};
use crate::source::line_map::LineMap;
use crate::source::outline::NameBinding;
use crate::source::{Code, SourceFile};
use crate::text::line_around;

/// The new code of one function, from which closures can be made.
pub struct Renewal {
    /// Each call makes a closure with variables of its own.
    maker: Function,
    /// The file's own top-level variables, each with a closure that has it and its number there.
    top_level: BTreeMap<String, (Function, u8)>,
}

/// A function that is written with no name, as in `game:after(5, function() … end)`.
#[derive(Clone, Copy)]
struct Anonymous<'a> {
    text: &'a str,
    /// The byte of the file at which it starts.
    start: usize,
    /// All of the line that it starts on.
    first_line: &'a str,
    lines: (usize, usize),
}

impl Renewal {
    /// `None` unless it is clear which function in `new` the one on these lines of `old` has become.
    pub fn of(
        host: &Host,
        old: &SourceFile,
        lines: (usize, usize),
        new: &SourceFile,
    ) -> Option<Self> {
        let function = successor(old, lines, new)?;
        let outline = new.outline();
        // A file that is too tangled to outline tells nothing of its variables.
        outline.functions.first()?;
        let uses = outline.uses.iter().filter(|used| {
            (function.start..function.start + function.text.len()).contains(&used.start)
        });
        let locals = uses.filter(|used| used.path.binding != NameBinding::Global);
        let names: BTreeSet<&str> = locals.map(|used| &*used.path.name).collect();
        let declarations: String = names.iter().map(|name| format!("local {name} ")).collect();
        let blank_lines = "\n".repeat(function.lines.0 - 1);
        let text = format!("{declarations}{blank_lines}return {}", function.text);
        let globals = &host.environment.globals;
        Some(Self {
            maker: host
                .sandbox
                .compile(&new.name, &text, &Bytecode::default(), globals)
                .ok()?,
            top_level: top_level_variables(host, new),
        })
    }

    /// `None` if the new code needs a variable of the function round it that the old code did not
    /// keep hold of.
    pub fn apply_to(&self, host: &Host, copy: &Function) -> mlua::Result<Option<Function>> {
        let renewed: Function = self.maker.call(())?;
        let of_copy = BTreeMap::from_iter(variables_of(host, copy));
        for (name, number) in variables_of(host, &renewed) {
            let known = of_copy.get(&name).map(|&number| (copy, number));
            let top_level = self
                .top_level
                .get(&name)
                .map(|(closure, number)| (closure, *number));
            let own = Upvalue {
                closure: &renewed,
                number,
            };
            match known.or(top_level) {
                Some((closure, number)) => own.share(host.lua(), Upvalue { closure, number })?,
                None if name == "_ENV" => {}
                None => return Ok(None),
            }
        }
        Ok(Some(renewed))
    }
}

/// Finds the same text if the save has left it alone, and else the function that it was edited into.
fn successor<'a>(
    old: &SourceFile,
    lines: (usize, usize),
    new: &'a SourceFile,
) -> Option<Anonymous<'a>> {
    let (olds, news) = (anonymous_functions(old), anonymous_functions(new));
    let own = *only(olds.iter().filter(|old| old.lines == lines))?;
    let twins_in = |all: &[Anonymous]| all.iter().filter(|other| other.text == own.text).count();
    if twins_in(&news) >= twins_in(&olds) {
        return news.into_iter().find(|new| new.text == own.text);
    }
    let (gone, come) = (not_in(&olds, &news), not_in(&news, &olds));
    let line_map = LineMap::between(&old.text, &new.text);
    let kept_line = line_map.new_line(lines.0);
    let is_in_its_place = |new: &&Anonymous| match kept_line {
        Some(line) => new.lines.0 == line,
        None => new.lines.0.abs_diff(line_map.nearest_new_line(lines.0)) <= 1,
    };
    // A function that has come beside it may be a copy, with the same first line.
    let starts_alike = |other: &&Anonymous| other.first_line == own.first_line;
    let is_clear =
        come.iter().filter(starts_alike).count() <= gone.iter().filter(starts_alike).count().max(1);
    only(come.iter().filter(is_in_its_place))
        .filter(|_| is_clear)
        .copied()
}

/// Those of `some` whose text none of `others` has.
fn not_in<'a>(some: &[Anonymous<'a>], others: &[Anonymous]) -> Vec<Anonymous<'a>> {
    let texts: HashSet<&str> = others.iter().map(|other| other.text).collect();
    some.iter()
        .filter(|one| !texts.contains(one.text))
        .copied()
        .collect()
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn anonymous_functions(file: &SourceFile) -> Vec<Anonymous<'_>> {
    let code = Code::of(&file.text);
    let is_start =
        |&index: &usize| code.at(index).text == "function" && code.at(index + 1).text == "(";
    let function = |index: usize| {
        let (first, last) = (code.at(index), code.at(code.closer(index)?));
        Some(Anonymous {
            text: &file.text[first.start..last.end()],
            start: first.start,
            first_line: file.text[line_around(&file.text, first.start)].trim(),
            lines: (first.line, last.line),
        })
    };
    (0..code.tokens.len())
        .filter(is_start)
        .filter_map(function)
        .collect()
}

/// Each variable's name, with its number in the closure.
fn variables_of(host: &Host, closure: &Function) -> Vec<(String, u8)> {
    let named = |number| {
        Some((
            Upvalue { closure, number }.identity(host.lua()).ok()?.name,
            number,
        ))
    };
    (1..=closure.info().num_upvalues)
        .filter_map(named)
        .collect()
}

/// Finds a file's top-level variables in the functions that its rules and globals lead to. A name
/// that the file declares twice is left out.
fn top_level_variables(host: &Host, file: &SourceFile) -> BTreeMap<String, (Function, u8)> {
    let is_top_level = |name: &str| {
        let declared = file
            .outline()
            .locals
            .iter()
            .filter(|local| local.name == name);
        only(declared).is_some_and(|local| local.function.is_none())
    };
    let globals = host
        .environment
        .globals
        .pairs::<mlua::Value, Function>()
        .flatten();
    let mut pending = host.functions.all();
    pending.extend(globals.map(|(_, function)| function));
    let mut seen = HashSet::new();
    let mut variables = BTreeMap::new();
    while let Some(closure) = pending.pop() {
        let is_in_file = host
            .loader
            .file_of(&closure)
            .is_some_and(|own| own.name == file.name);
        if !is_in_file || !seen.insert(closure.to_pointer()) {
            continue;
        }
        for (name, number) in variables_of(host, &closure) {
            let value = Upvalue {
                closure: &closure,
                number,
            }
            .get(host.lua());
            pending.extend(value.ok().and_then(|value| value.as_function().cloned()));
            if is_top_level(&name) {
                variables.insert(name, (closure.clone(), number));
            }
        }
    }
    variables
}
