//! Rewrites a Lua file so that it reports what it does, and does nothing else differently.
//!
//! A probe is a call of a number, which gives back whatever it is given. With 7 and 8 for two probes:
//!
//! ```lua
//! meals = meals + 1              -- as it is written
//! ;(7)() meals = (8)(meals + 1)  -- as it is recorded
//! ```
//!
//! So a probe needs no variable that a script could see or a save would have to carry, each value is
//! worked out only once, and every line keeps its number.

mod expressions;
mod statements;

use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

use super::Code;

/// The position of a [`Probe`] among those of its file.
pub type ProbeIndex = usize;

/// One place in a file at which a recorded script reports.
#[derive(Debug)]
pub struct Probe {
    pub kind: ProbeKind,
    pub line: usize,
    /// The bytes of the code that it reports on.
    pub span: Range<usize>,
    /// The block that the probe is in. The top level of the file has none.
    pub block: Option<Block>,
}

/// A block of statements, known by the probe that lets a script into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    /// The body of a function or a loop.
    Body(ProbeIndex),
    /// What runs if a test holds.
    IfTrue(ProbeIndex),
    /// What runs if a test fails: an `elseif` or an `else`.
    IfFalse(ProbeIndex),
}

impl Block {
    pub fn probe(self) -> ProbeIndex {
        match self {
            Self::Body(probe) | Self::IfTrue(probe) | Self::IfFalse(probe) => probe,
        }
    }
}

/// What a [`Probe`] reports.
#[derive(Debug, PartialEq)]
pub enum ProbeKind {
    /// A statement begins.
    Statement,
    /// A `return`, `break` or `goto` begins.
    Exit,
    /// A `for`, `while` or `repeat` begins, whose rounds this other probe counts.
    Loop {
        round: ProbeIndex,
    },
    /// A loop's body begins.
    Round,
    /// A function begins. The probe is given its parameters.
    Function {
        name: Option<String>,
        parameters: Vec<String>,
    },
    /// The probe is given the values of an assignment.
    Assigned {
        targets: Vec<Target>,
    },
    Returned,
    /// The probe is given the arguments of `print`.
    Printed,
    /// The probe is given the result of the test of an `if` or a loop.
    Test {
        parts: Vec<TestPart>,
        is_of_loop: bool,
    },
    /// The probe is given a value inside a test.
    Operand,
}

impl ProbeKind {
    /// Whether a line with this probe is said to have run when the probe is passed.
    pub fn starts_work(&self) -> bool {
        matches!(
            self,
            Self::Statement | Self::Exit | Self::Loop { .. } | Self::Test { .. }
        )
    }
}

/// What one assignment sets, unless that is a function's own `local` or parameter.
#[derive(Debug, PartialEq)]
pub struct Target {
    /// The variable, which is `list` in `list[1].x = 2`.
    pub variable: String,
    /// Whether it sets something inside the variable.
    pub is_field: bool,
}

/// One of the parts of a test that `and` and `or` join.
#[derive(Debug, PartialEq)]
pub struct TestPart {
    pub whole: ProbeIndex,
    pub comparison: Option<ComparisonProbes>,
}

/// The two sides of a comparison, such as `meals % 3 == 0`, and the sign between them.
#[derive(Debug, PartialEq)]
pub struct ComparisonProbes {
    pub left: ProbeIndex,
    pub sign: &'static str,
    /// A plain value such as `3` needs no reporting, so its probe is left out of the text.
    pub right: ProbeIndex,
}

/// A file's text with probes in it.
pub struct ProbedText {
    pub text: String,
    pub probes: Vec<Probe>,
}

impl ProbedText {
    /// The text must be valid Lua. The first probe is `first_number`, and the others count on.
    pub fn of(text: &str, first_number: i64) -> Self {
        let code = Code::of(text);
        let mut writer = ProbeWriter {
            code: &code,
            probes: Vec::new(),
            insertions: Vec::new(),
            own_locals: None,
        };
        writer.read_file();
        Self {
            text: with_insertions(text, writer.insertions, first_number),
            probes: writer.probes,
        }
    }
}

/// Walks a file's tokens, and notes each probe with the text that it needs.
struct ProbeWriter<'a> {
    code: &'a Code<'a>,
    probes: Vec<Probe>,
    /// Each insertion, with its place in bytes.
    insertions: Vec<(usize, Insertion)>,
    /// The tokens in which each name means a function's own variable. This is `None` while the top
    /// level of the file is read.
    own_locals: Option<HashMap<&'a str, Vec<Range<usize>>>>,
}

/// A piece of text for a probe. Of those at one place, these go in the order of their variants.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Insertion {
    Close,
    /// A probe that is a statement of its own, with its arguments.
    Statement(ProbeIndex, String),
    Open(ProbeIndex),
}

impl ProbeWriter<'_> {
    /// Adds a probe for these tokens, which is not yet in the text.
    fn add(&mut self, kind: ProbeKind, tokens: Range<usize>, block: Option<Block>) -> ProbeIndex {
        let first = self.code.at(tokens.start);
        self.probes.push(Probe {
            kind,
            line: first.line,
            span: first.start..self.code.at(tokens.end - 1).end(),
            block,
        });
        self.probes.len() - 1
    }

    /// Adds a probe that the values of these tokens pass through. An outer one must be added first.
    fn wrap(&mut self, kind: ProbeKind, tokens: Range<usize>, block: Option<Block>) -> ProbeIndex {
        let probe = self.add(kind, tokens, block);
        let Range { start, end } = self.probes[probe].span;
        self.insertions.push((start, Insertion::Open(probe)));
        self.insertions.push((end, Insertion::Close));
        probe
    }

    fn insert_statement(&mut self, place: usize, probe: ProbeIndex, arguments: String) {
        self.insertions
            .push((place, Insertion::Statement(probe, arguments)));
    }
}

fn with_insertions(text: &str, mut insertions: Vec<(usize, Insertion)>, first: i64) -> String {
    insertions.sort();
    let number = |probe: ProbeIndex| first + probe as i64;
    let mut probed = String::with_capacity(3 * text.len());
    let mut copied = 0;
    for (place, insertion) in insertions {
        probed += &text[copied..place];
        copied = place;
        _ = match insertion {
            Insertion::Close => write!(probed, ")"),
            Insertion::Statement(probe, arguments) => {
                write!(probed, ";({})({arguments});", number(probe))
            }
            Insertion::Open(probe) => write!(probed, "({})(", number(probe)),
        };
    }
    probed + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_statement_gets_its_probes() {
        for (text, probed) in [
            ("a.b, c = 1, f()", ";(0)();a.b, c = (1)(1, f())"),
            (
                "local a <const> = 1 f'x'",
                ";(0)();local a <const> = 1 ;(1)();f'x'",
            ),
            (
                "function f(a, ...) return end",
                ";(0)();function f(a, ...);(1)(a); ;(2)();return end",
            ),
            (
                "if a % 3 == 0 then end",
                ";(0)();if (1)((2)(a % 3) == 0) then end",
            ),
            (
                "while a or b < c do end",
                ";(0)();while (1)((2)(a) or (3)((4)(b) < (5)(c))) do;(6)(); end",
            ),
            (
                "for i = 1, 2 do break end",
                ";(0)();for i = 1, 2 do;(1)(); ;(2)();break end",
            ),
            ("print(-a, {}) ::b::", ";(0)();print((1)(-a, {})) ::b::"),
        ] {
            assert_eq!(ProbedText::of(text, 0).text, probed);
        }
    }
}
