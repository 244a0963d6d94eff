//! What one pass over a file's tokens can tell: its globals, functions, loops and table keys.
//! Where a guess is needed it takes a name to be local, so that good code is never blamed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::Hasher;

use fnv::FnvHasher;

use super::tokens::{Code, Kind, Token};

#[derive(Debug, Default)]
pub struct Outline {
    /// Each use of a global, and of a parameter of a `function rules.…`, in order.
    pub uses: Vec<Use>,
    /// The globals that it assigns.
    pub assigned: HashSet<String>,
    pub functions: Vec<Function>,
    pub loops: Vec<Loop>,
    pub keys: Vec<TableKey>,
    /// The names in `rules.foods.plum = …` and the like.
    pub rule_entries: BTreeSet<String>,
    /// The first line on which each local name is declared.
    pub locals: HashMap<String, usize>,
    /// `name = value` outside any block, with the rest of its line as the value.
    pub variables: BTreeMap<String, String>,
    /// The line of a `return` outside any function.
    pub return_line: Option<usize>,
    /// Of the code alone, without comments and spacing.
    pub fingerprint: u64,
}

#[derive(Debug)]
pub struct Use {
    pub name: String,
    pub line: usize,
    /// Its position in the file's [`Code`].
    pub token: usize,
    pub is_write: bool,
    pub is_global: bool,
    /// Outside any function, loop or `if`.
    pub is_top_level: bool,
}

#[derive(Debug, Default)]
pub struct Function {
    pub line: usize,
    pub last_line: usize,
    pub parameters: Vec<String>,
    pub has_return: bool,
    /// It does nothing but sums on its arguments and on variables.
    pub is_formula: bool,
    pub fingerprint: u64,
    /// Also covers the values of the file's `variables` that it mentions.
    pub wide_fingerprint: u64,
    tokens: std::ops::Range<usize>,
}

#[derive(Debug)]
pub struct Loop {
    pub line: usize,
    pub last_line: usize,
    /// A `for`, which ends by itself unless its range is huge.
    pub counts: bool,
}

#[derive(Debug)]
pub struct TableKey {
    /// With the keys of the tables around it, outermost first.
    pub path: Vec<String>,
    pub line: usize,
    /// Where the outermost of those tables closes, which is the line that Lua blames.
    pub closing_line: usize,
    /// Where in the file its own table opens.
    pub table: usize,
    /// A name or a literal, and not worked out as the file runs.
    pub is_plain: bool,
}

#[derive(Clone, Copy)]
enum Binding {
    Local,
    Parameter { of_rule: bool },
}

#[derive(Default)]
struct Block<'a> {
    names: Vec<&'a str>,
    function: Option<usize>,
    repeats: Option<usize>,
    /// Open brackets, each with the latest key inside it.
    brackets: Vec<(Token<'a>, Option<&'a str>)>,
    /// A `for` or `while` whose `do` is still to come, with the names that it declares.
    heading: Option<(usize, Vec<&'a str>)>,
    /// Keys from here on wait to learn their closing line.
    first_open_key: usize,
}

struct Reader<'a> {
    code: &'a Code<'a>,
    outline: Outline,
    blocks: Vec<Block<'a>>,
    scope: HashMap<&'a str, Vec<Binding>>,
}

impl Outline {
    /// `text` should compile; if it does not, the outline is wrong but harmless.
    pub fn of(text: &str) -> Self {
        let code = Code::of(text);
        let blocks = vec![Block::default()];
        let mut reader = Reader {
            code: &code,
            outline: Self::default(),
            blocks,
            scope: HashMap::new(),
        };
        let mut index = 0;
        while index < code.0.len() {
            index = reader.read(index, text);
        }
        let mut outline = reader.outline;
        let writes = outline.uses.iter().filter(|it| it.is_global && it.is_write);
        outline.assigned = writes.map(|it| it.name.clone()).collect();
        outline.fingerprint = hash(code.0.iter().map(|token| token.text));
        for function in &mut outline.functions {
            let words = code.0[function.tokens.clone()]
                .iter()
                .map(|token| token.text);
            let values = words.clone().filter_map(|word| outline.variables.get(word));
            function.is_formula = function
                .tokens
                .clone()
                .skip(1)
                .all(|at| fits_formula(&code, at));
            function.fingerprint = hash(words.clone());
            function.wide_fingerprint = hash(words.chain(values.map(String::as_str)));
        }
        outline
    }

    /// The parameters of every function that this line is in.
    pub fn parameters_at(&self, line: usize) -> impl Iterator<Item = &String> {
        let around = self
            .functions
            .iter()
            .filter(move |it| (it.line..=it.last_line).contains(&line));
        around.flat_map(|function| &function.parameters)
    }

    /// The functions that Lua could mean by these lines: more than one if they share a line.
    pub fn functions_at(&self, line: usize, last_line: usize) -> impl Iterator<Item = &Function> {
        let first = self
            .functions
            .partition_point(|function| function.line < line);
        let starting_here = self.functions[first..]
            .iter()
            .take_while(move |it| it.line == line);
        starting_here.filter(move |function| function.last_line == last_line)
    }
}

/// No assignment but to a new local, and no field or call but `math`'s.
fn fits_formula(code: &Code, at: usize) -> bool {
    let token = code.at(at);
    match token.text {
        "=" => code.before(at, 2).text == "local",
        "." => code.before(at, 1).text == "math" && !code.at(at + 1).text.starts_with("random"),
        "(" => !code.before(at, 1).ends_value() || code.before(at, 2).text == ".",
        "[" | "{" | ":" | "#" | "function" | "in" => false,
        _ => token.kind != Kind::Text,
    }
}

fn hash<'a>(words: impl Iterator<Item = &'a str>) -> u64 {
    let mut hasher = FnvHasher::default();
    for word in words {
        hasher.write(word.as_bytes());
        hasher.write_u8(0xff);
    }
    hasher.finish()
}

impl<'a> Reader<'a> {
    /// Takes in the token at `index`, and returns the position of the next one to read.
    fn read(&mut self, index: usize, text: &str) -> usize {
        let token = self.code.at(index);
        match token.text {
            "function" => return self.read_function(index),
            "local" if self.code.at(index + 1).text == "function" => {
                self.declare(self.code.at(index + 2), Binding::Local);
            }
            "local" => {
                let (names, next) = self.name_list(index + 1);
                self.note_variable(index + 1, text);
                names
                    .into_iter()
                    .for_each(|name| self.declare(name, Binding::Local));
                return next;
            }
            "for" | "while" => {
                let counts = token.text == "for";
                let (names, next) = if counts {
                    self.name_list(index + 1)
                } else {
                    (vec![], index + 1)
                };
                let names = names.iter().map(|name| name.text).collect();
                self.block().heading = Some((self.start_loop(token, counts), names));
                return next;
            }
            "do" => {
                let (repeats, names) = self.block().heading.take().unzip();
                self.blocks.push(Block {
                    repeats,
                    ..Block::default()
                });
                for text in names.into_iter().flatten() {
                    self.declare(Token { text, ..token }, Binding::Local);
                }
            }
            "repeat" => {
                let repeats = Some(self.start_loop(token, false));
                self.blocks.push(Block {
                    repeats,
                    ..Block::default()
                });
            }
            "then" => self.blocks.push(Block::default()),
            "elseif" | "end" | "until" => self.close_block(index),
            "else" => {
                self.close_block(index);
                self.blocks.push(Block::default());
            }
            "return" => match self.blocks.iter().rev().find_map(|block| block.function) {
                Some(function) => self.outline.functions[function].has_return = true,
                None => self.outline.return_line = Some(token.line),
            },
            "(" | "[" | "{" => self.block().brackets.push((token, None)),
            ")" | "]" | "}" => self.close_bracket(token),
            "=" => self.read_key(index),
            _ if token.kind == Kind::Name => self.read_name(index, text),
            _ => {}
        }
        index + 1
    }

    fn block(&mut self) -> &mut Block<'a> {
        self.blocks
            .last_mut()
            .expect("the file's own block is never closed")
    }

    fn declare(&mut self, name: Token<'a>, binding: Binding) {
        self.block().names.push(name.text);
        self.scope.entry(name.text).or_default().push(binding);
        if matches!(binding, Binding::Local) {
            self.outline
                .locals
                .entry(name.text.into())
                .or_insert(name.line);
        }
    }

    /// `a, b <const>, c`, and the position after it.
    fn name_list(&self, mut index: usize) -> (Vec<Token<'a>>, usize) {
        let mut names = Vec::new();
        while self.code.at(index).kind == Kind::Name {
            names.push(self.code.at(index));
            index += if self.code.at(index + 1).text == "<" {
                4
            } else {
                1
            };
            if self.code.at(index).text != "," {
                break;
            }
            index += 1;
        }
        (names, index)
    }

    fn start_loop(&mut self, token: Token, counts: bool) -> usize {
        self.outline.loops.push(Loop {
            line: token.line,
            last_line: token.line,
            counts,
        });
        self.outline.loops.len() - 1
    }

    fn read_function(&mut self, index: usize) -> usize {
        let name = self.code.at(index + 1);
        if name.kind == Kind::Name {
            self.note_use(index + 1, self.code.at(index + 2).text == "(");
        }
        let is_heading = |index: &usize| {
            self.code.at(*index).kind == Kind::Name
                || matches!(self.code.at(*index).text, "." | ":")
        };
        let bracket = index + 1 + (index + 1..).take_while(is_heading).count();
        let (mut names, mut next) = self.name_list(bracket + 1);
        if self.code.before(bracket, 2).text == ":" {
            names.insert(
                0,
                Token {
                    text: "self",
                    ..name
                },
            );
        }
        next += usize::from(self.code.at(next).text == "...");

        let function = self.outline.functions.len();
        self.outline.functions.push(Function {
            line: self.code.at(index).line,
            parameters: names.iter().map(|name| name.text.into()).collect(),
            ..Function::default()
        });
        self.outline.functions[function].tokens.start = bracket.min(self.code.0.len());
        self.outline.functions[function].tokens.end = self.code.0.len();
        self.blocks.push(Block {
            function: Some(function),
            ..Block::default()
        });
        let of_rule = name.text == "rules";
        for name in names {
            self.declare(name, Binding::Parameter { of_rule });
        }
        next + 1
    }

    fn close_block(&mut self, index: usize) {
        let token = self.code.at(index);
        let is_inner = self.blocks.len() > 1;
        let Some(block) = self.blocks.pop_if(|_| is_inner) else {
            return;
        };
        if let Some(function) = block.function {
            self.outline.functions[function].last_line = token.line;
            self.outline.functions[function].tokens.end = index;
        }
        if let Some(repeats) = block.repeats {
            self.outline.loops[repeats].last_line = token.line;
        }
        if token.text == "until" {
            // The test after `until` still sees them.
            self.block().names.extend(block.names);
        } else {
            for name in block.names {
                self.scope.entry(name).or_default().pop();
            }
        }
    }

    fn close_bracket(&mut self, token: Token) {
        let keys = self.outline.keys.len();
        let block = self.block();
        block.brackets.pop();
        if block.brackets.is_empty() {
            let first = std::mem::replace(&mut block.first_open_key, keys);
            for key in self.outline.keys[first..]
                .iter_mut()
                .filter(|key| key.closing_line == 0)
            {
                key.closing_line = token.line;
            }
        }
    }

    /// `name =`, `["name"] =` or `[100] =` in a table, given the position of the `=`.
    fn read_key(&mut self, index: usize) {
        let key = match self.code.before(index, 1) {
            bracket if bracket.text == "]" => self.code.before(index, 2),
            name => name,
        };
        if self.code.before(index, 5).text == "rules" && self.code.at(index + 1).text == "{" {
            self.outline.rule_entries.insert(key.text.into());
        }
        let is_plain = self.code.before(index, 1).text != "]"
            || (key.kind == Kind::Number && self.code.before(index, 3).text == "[");
        let brackets = &mut self.block().brackets;
        if let Some((
            Token {
                text: "{", start, ..
            },
            latest,
        )) = brackets.last_mut()
        {
            let table = *start;
            *latest = Some(key.unquoted());
            // No rule lies deeper than this, and a path for each key of a deep table would be slow.
            let inner = brackets.iter().rev().take(4).rev();
            let path = inner.filter_map(|(_, key)| key.map(String::from)).collect();
            self.outline.keys.push(TableKey {
                path,
                line: key.line,
                closing_line: 0,
                table,
                is_plain,
            });
        }
    }

    fn read_name(&mut self, index: usize, text: &str) {
        let (previous, next) = (
            self.code.before(index, 1).text,
            self.code.at(index + 1).text,
        );
        let bracket = self
            .block()
            .brackets
            .last()
            .map(|(bracket, _)| bracket.text);
        let is_label = previous == "goto" || (previous == "::" && next == "::");
        if matches!(previous, "." | ":") || is_label || (bracket == Some("{") && next == "=") {
            return;
        }
        self.note_variable(index, text);
        self.note_use(
            index,
            bracket.is_none() && (next == "=" || (next == "," && self.leads_to_equals(index))),
        );
    }

    /// Whether the name starts a list such as `a, b.c, d[1] =`.
    fn leads_to_equals(&self, index: usize) -> bool {
        const LONGEST_LIST: usize = 2000;
        let mut depth = 0;
        for index in index + 1..index + LONGEST_LIST {
            let (previous, token) = (self.code.before(index, 1), self.code.at(index));
            match token.text {
                "[" | "(" => depth += 1,
                "]" | ")" => depth -= 1,
                _ if depth > 0 => {}
                "=" => return true,
                "," | "." | ":" => {}
                _ if token.kind == Kind::Name && !previous.ends_value() => {}
                _ => return false,
            }
        }
        false
    }

    fn note_variable(&mut self, index: usize, text: &str) {
        const LONGEST_VALUE: usize = 200;
        let is_plain = self.blocks.len() == 1 && self.blocks[0].brackets.is_empty();
        if is_plain && self.code.at(index + 1).text == "=" && self.code.before(index, 1).text != ","
        {
            let (name, first) = (self.code.at(index), self.code.at(index + 2));
            let last = self
                .code
                .at(self.code.on_line(first.line).end.wrapping_sub(1));
            let value = text.get(first.start..last.end()).unwrap_or_default();
            self.outline.variables.insert(
                name.text.into(),
                value.chars().take(LONGEST_VALUE).collect(),
            );
        }
    }

    fn note_use(&mut self, token: usize, is_write: bool) {
        let name = self.code.at(token);
        let is_global = match self
            .scope
            .get(name.text)
            .and_then(|bindings| bindings.last())
        {
            None => true,
            Some(Binding::Parameter { of_rule: true }) => false,
            Some(_) => return,
        };
        let is_top_level = self.blocks.len() == 1;
        let (name, line) = (name.text.into(), name.line);
        self.outline.uses.push(Use {
            name,
            line,
            token,
            is_write,
            is_global,
            is_top_level,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each global in order, with `=` after one that is assigned.
    fn globals(text: &str) -> String {
        let outline = Outline::of(text);
        let uses = outline.uses.iter().filter(|it| it.is_global);
        uses.map(|it| it.name.clone() + if it.is_write { "=" } else { "" })
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn tells_globals_from_everything_else() {
        assert_eq!(
            globals("a, b.c, d[e], f = g, h i = { j = k, [l] = m }"),
            "a= b d e f= g h i= k l m"
        );
        assert_eq!(
            globals("local a <const>, b = 1 for c, d in e(a, b) do f(c, d) end g(c)"),
            "e f g c"
        );
        assert_eq!(
            globals("function a(b, ...) return b, c end function d.e:f() return self end"),
            "a= c d"
        );
        assert_eq!(
            globals("local function a() a() end repeat local b until b"),
            ""
        );
        assert_eq!(
            globals("if a then local b elseif b then local c else c() end"),
            "a b c"
        );
        assert_eq!(
            globals("goto a ::a:: b = { function() c = 1 end } -- d\ne = [[f]] .. 'g'"),
            "b= c= e="
        );
    }

    #[test]
    fn a_formula_has_no_effects_and_reads_nothing_of_the_game() {
        let is_formula =
            |body| Outline::of(&format!("function f(a) {body} end")).functions[0].is_formula;
        assert!(is_formula(
            "local b = (a + level) / 2 if b > 3 then return math.min(b, 9) end"
        ));
        for body in [
            "n = n + 1",
            "return snake.length",
            "return math.random(a)",
            "return g(a)",
            "print 'a'",
            "return t[a]",
        ] {
            assert!(!is_formula(body), "{body}");
        }
    }

    #[test]
    fn fingerprint_ignores_comments_and_spacing() {
        let fingerprint = |text| Outline::of(text).fingerprint;
        assert_eq!(fingerprint("a = 1 -- one"), fingerprint("\n a=1"));
        assert_ne!(fingerprint("a = 1"), fingerprint("a = 2"));
    }
}
