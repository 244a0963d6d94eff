//! What a parse of one file shows: its variables, functions, loops, tables and comparisons.
//! It serves advice alone. A file that cannot be parsed has an empty outline.

mod builder;
mod expressions;
mod nesting;
mod statements;

use std::collections::HashSet;
use std::fmt;

use full_moon::LuaVersion;

use crate::limits;

/// A summary of one parsed Lua file: its variables, functions, loops, tables and comparisons.
#[derive(Debug, Default)]
pub struct Outline {
    /// Each use of a variable.
    pub uses: Vec<VariableUse>,
    /// The globals that the file sets.
    pub assigned: HashSet<String>,
    /// The globals that the file reads, other than to work out their own next value.
    pub read: HashSet<String>,
    /// Whether `assigned` and `read` are complete. `_G[name]` may reach any global.
    pub lists_all_globals: bool,
    pub locals: Vec<Local>,
    pub functions: Vec<Function>,
    /// Inner loops come before the loops round them.
    pub loops: Vec<Loop>,
    pub tables: Vec<Table>,
    pub comparisons: Vec<Comparison>,
    pub returns: Vec<Return>,
}

/// A variable and what follows it, as in `snake.cells[1].x`.
#[derive(Clone, Debug, PartialEq)]
pub struct VariablePath {
    pub name: String,
    pub binding: NameBinding,
    pub steps: Vec<PathStep>,
}

/// Which variable a name refers to: a global, or one of the file's locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameBinding {
    Global,
    /// A position in `locals`.
    Local(usize),
    /// A global of the script's own `_ENV`.
    OwnEnvironment,
}

/// One field, index or call that follows the variable in a [`VariablePath`].
#[derive(Clone, Debug, PartialEq)]
pub enum PathStep {
    /// `.name` or `["name"]`.
    Field(String),
    /// Anything else in square brackets.
    Index,
    Call,
    /// `:name(…)`.
    Method(String),
}

/// An expression, as far as advice needs to know it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Nil,
    Flag,
    /// A number as it is written.
    Number(String),
    /// A text without its quotes.
    Text(String),
    Path(VariablePath),
    Table,
    Function,
    Other,
}

/// One place at which a file reads, calls or assigns a variable.
#[derive(Debug)]
pub struct VariableUse {
    pub path: VariablePath,
    pub role: UseKind,
    /// The first argument of the first call in the path.
    pub first_argument: Option<Value>,
    pub line: usize,
    /// The offset in bytes from the start of the file.
    pub start: usize,
    /// The innermost function round the use, as a position in `functions`.
    pub function: Option<usize>,
    /// Whether the use is inside `pcall`, where a failure may be the very thing that is wanted.
    pub is_caught: bool,
}

/// Whether a variable is read, tested, called or assigned.
#[derive(Debug, PartialEq)]
pub enum UseKind {
    Read,
    /// The variable is read in a way that allows for `nil`, as in `if DEBUG then` or `count or 0`.
    Tested,
    /// A call that is a whole statement.
    Called,
    Written {
        value: Value,
        /// The first value that no name is left for, as in `speed = 7,5`.
        spare: Option<Value>,
    },
}

/// A local variable, a parameter or a loop variable that a file declares.
#[derive(Debug)]
pub struct Local {
    pub name: String,
    pub line: usize,
    pub kind: LocalKind,
    /// The innermost function round the local, as a position in `functions`.
    pub function: Option<usize>,
    pub is_read: bool,
    pub is_reassigned: bool,
}

/// How a local came to be declared.
#[derive(Debug, PartialEq)]
pub enum LocalKind {
    Declared(Value),
    Parameter {
        position: usize,
    },
    /// The first name in `for position, item in`.
    LoopKey,
    LoopValue,
}

/// A function that a file defines.
#[derive(Debug)]
pub struct Function {
    pub line: usize,
    /// The steps from `rules` to the rule that the function is given to.
    pub rule: Option<Vec<PathStep>>,
    /// The parameters, as positions in `locals`.
    pub parameters: Vec<usize>,
    /// For a `local function`, its position in `locals`.
    pub local: Option<usize>,
}

/// A `for`, `while` or `repeat` loop, with the lines that it covers.
#[derive(Debug)]
pub struct Loop {
    pub line: usize,
    pub last_line: usize,
    pub kind: LoopKind,
}

/// Whether a loop counts, or goes on until a test ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopKind {
    /// A `for`, which ends by itself unless its range is huge.
    Counting,
    /// A `while` or a `repeat`.
    Testing,
}

/// A table that is written out between `{` and `}`.
#[derive(Debug)]
pub struct Table {
    pub line: usize,
    /// The steps from `rules` to the rule that the table is given to.
    pub rule: Option<Vec<PathStep>>,
    /// The keys that lead to this table from the outermost table round it.
    pub keys_above: Vec<String>,
    /// Where that outermost table closes, which is the line that Lua blames.
    pub closing_line: usize,
    /// The keys that are written out, and not worked out as the file runs.
    pub keys: Vec<TableKey>,
    pub has_items_without_keys: bool,
}

/// A key that is written out in a [`Table`].
#[derive(Debug)]
pub struct TableKey {
    pub text: String,
    pub is_number: bool,
    pub line: usize,
}

/// A test of two values with `==` or `~=`.
#[derive(Debug)]
pub struct Comparison {
    pub line: usize,
    pub left: Value,
    /// Whether the test is written `not left == right`.
    pub has_not_before: bool,
    pub asks_if_equal: bool,
    pub right: Value,
    /// The last value in `if left == right or value then`.
    pub alternative: Option<Value>,
}

/// A `return` statement.
#[derive(Debug)]
pub struct Return {
    pub line: usize,
    /// The first value that is returned.
    pub value: Value,
    /// The function that returns, as a position in `functions`. With none, the file itself returns.
    pub function: Option<usize>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        if text.len() > limits::WARNED_BYTES || !nesting::is_shallow(text) {
            return Self::default();
        }
        match full_moon::parse_fallible(text, LuaVersion::lua54()).into_result() {
            Ok(tree) => builder::outline_of(tree.nodes()),
            Err(_) => Self::default(),
        }
    }

    pub fn local(&self, path: &VariablePath) -> Option<&Local> {
        match path.binding {
            NameBinding::Local(position) => Some(&self.locals[position]),
            NameBinding::Global | NameBinding::OwnEnvironment => None,
        }
    }

    pub fn uses_on(&self, line: usize) -> impl Iterator<Item = &VariableUse> {
        self.uses.iter().filter(move |used| used.line == line)
    }
}

impl VariablePath {
    pub fn is_global(&self) -> bool {
        self.binding == NameBinding::Global
    }

    pub fn starts_at_global(&self, name: &str) -> bool {
        self.is_global() && self.name == name
    }

    /// Returns the name of the field that this step leads to.
    pub fn field(&self, position: usize) -> Option<&str> {
        self.steps.get(position)?.field()
    }
}

impl PathStep {
    pub fn field(&self) -> Option<&str> {
        match self {
            Self::Field(name) => Some(name),
            Self::Index | Self::Call | Self::Method(_) => None,
        }
    }
}

impl VariableUse {
    pub fn is_write(&self) -> bool {
        matches!(self.role, UseKind::Written { .. })
    }

    /// Whether this use gives a value to the variable itself, and not to a field of it.
    pub fn sets_variable(&self) -> bool {
        self.is_write() && self.path.steps.is_empty()
    }
}

impl Value {
    pub fn is_literal(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Text(_))
    }
}

impl fmt::Display for VariablePath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)?;
        for step in &self.steps {
            match step {
                PathStep::Field(name) => write!(out, ".{name}")?,
                PathStep::Index => write!(out, "[…]")?,
                PathStep::Call => write!(out, "(…)")?,
                PathStep::Method(name) => write!(out, ":{name}(…)")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nil => out.write_str("nil"),
            Self::Number(number) => out.write_str(number),
            Self::Text(text) => write!(out, "\"{text}\""),
            Self::Path(path) => write!(out, "{path}"),
            Self::Flag | Self::Table | Self::Function | Self::Other => out.write_str("…"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists each global in order, with `=` after one that is set and `?` after one that is tested.
    fn globals(text: &str) -> String {
        let mut uses = Outline::of(text).uses;
        uses.retain(|used| used.path.is_global());
        uses.sort_by_key(|used| used.start);
        let shown = |used: &VariableUse| match used.role {
            _ if used.sets_variable() => format!("{}=", used.path.name),
            UseKind::Tested => format!("{}?", used.path.name),
            _ => used.path.name.clone(),
        };
        uses.iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn tells_globals_from_everything_else() {
        for (text, expected) in [
            (
                "a, b.c, d[e] = g i = { j = k, [l] = m }",
                "a= b d e g i= k l m",
            ),
            (
                "local a <const> = a for c in e(a) do f(c) end g(c)",
                "a e f g c",
            ),
            (
                "function a(b) return b, c end function d:f() return self end",
                "a= c d",
            ),
            ("local function a() a() end repeat local b until b", ""),
            (
                "if a then local b elseif b then local c else c() end",
                "a? b? c",
            ),
            ("goto a ::a:: b = { function() c = 1 end } -- d", "b= c="),
            (
                "a = b or 0 c = d and e or f g(h == nil, i == 1)",
                "a= b? c= d? e f g h? i",
            ),
            ("local function f(_ENV) return a end", ""),
        ] {
            assert_eq!(globals(text), expected, "{text}");
        }
    }

    #[test]
    fn no_nesting_overflows_a_small_stack() {
        let shapes: [fn(usize) -> String; 8] = [
            |depth| format!("a = {}1{}", "(".repeat(depth), ")".repeat(depth)),
            |depth| format!("a = {}{}", "{".repeat(depth), "}".repeat(depth)),
            |depth| format!("{}{}", "f(function() ".repeat(depth), "end) ".repeat(depth)),
            |depth| format!("{}{}", "if a then ".repeat(depth), "end ".repeat(depth)),
            |depth| format!("a = 1{}", " + 1".repeat(depth)),
            |depth| format!("a = b{}", " .. b".repeat(depth)),
            |depth| format!("a = {}b", "not ".repeat(depth)),
            |depth| {
                format!(
                    "a = {}1{}",
                    "(".repeat(depth),
                    "+1+1+1+1+1+1)".repeat(depth)
                )
            },
        ];
        let read_all = move || {
            for shape in shapes {
                let is_read = |depth| Outline::of(&shape(depth)).lists_all_globals;
                let deepest = (1..10_000).take_while(|&depth| is_read(depth)).count();
                assert!((8..200).contains(&deepest), "{}: {deepest}", shape(2));
                assert!(!is_read(10_000));
            }
        };
        let thread = std::thread::Builder::new().stack_size(1024 * 1024);
        thread.spawn(read_all).unwrap().join().unwrap();
    }
}
