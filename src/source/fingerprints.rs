//! Tells code that has changed from code that has only moved. It goes by tokens alone, because it
//! must work on every file that Lua accepts, and give the same answer in every release.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::Range;

use super::Code;
use super::looks::words_of_play;
use super::tokens::TokenKind;

const MAX_VALUE: usize = 200;

/// Hashes of a file's code, which show whether the file or any function in it has changed.
#[derive(Debug)]
pub struct Fingerprints {
    /// The hash of the whole file, without comments and spacing. It is stored with scores.
    pub file: u64,
    /// The same, without what only says how the game looks. It is stored with scores too.
    pub play: u64,
    /// The functions, in the order of their first lines.
    pub functions: Vec<FunctionFingerprint>,
    /// Each `name = value` outside any block, with the rest of its line as the value.
    pub variables: BTreeMap<String, String>,
}

/// The hashes of one function's code, with the lines that it is on.
#[derive(Debug)]
pub struct FunctionFingerprint {
    line: usize,
    last_line: usize,
    pub code: u64,
    /// This hash also covers the values of the file's `variables` that the function mentions.
    pub code_and_variables: u64,
}

impl Fingerprints {
    pub fn of(text: &str) -> Self {
        let code = Code::of(text);
        let variables = variables(&code, text);
        let fingerprint = |tokens: Range<usize>| {
            // The name is left out: it says where a function is kept, not what it does.
            let words = code.tokens[tokens.clone()].iter().map(|token| token.text);
            let words = words.skip_while(|word| *word != "(");
            let values = words.clone().filter_map(|word| variables.get(word));
            FunctionFingerprint {
                line: code.at(tokens.start).line,
                last_line: code.at(tokens.end).line,
                code: hash(words.clone()),
                code_and_variables: hash(words.chain(values.map(String::as_str))),
            }
        };
        Self {
            file: hash(code.tokens.iter().map(|token| token.text)),
            play: hash(words_of_play(&code).into_iter()),
            functions: functions(&code).into_iter().map(fingerprint).collect(),
            variables,
        }
    }

    /// Returns the functions that Lua could mean by these lines: more than one if they share a
    /// line.
    pub fn functions_at(
        &self,
        line: usize,
        last_line: usize,
    ) -> impl Iterator<Item = &FunctionFingerprint> {
        let first = self
            .functions
            .partition_point(|function| function.line < line);
        self.functions[first..]
            .iter()
            .take_while(move |function| function.line == line)
            .filter(move |function| function.last_line == last_line)
    }
}

fn hash<'a>(words: impl Iterator<Item = &'a str>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for word in words {
        hasher.write(word.as_bytes());
        hasher.write_u8(0xff);
    }
    hasher.finish()
}

/// Returns the tokens of each function, from `function` up to its `end`.
fn functions(code: &Code) -> Vec<Range<usize>> {
    /// Lua refuses a file that nests deeper, and hashing each level of one would be slow.
    const DEEPEST: usize = 200;
    (0..code.tokens.len())
        .filter(|&start| code.at(start).text == "function")
        .filter(|&start| code.openers(start).nth(DEEPEST).is_none())
        .filter_map(|start| Some(start..code.closer(start)?))
        .collect()
}

fn variables(code: &Code, text: &str) -> BTreeMap<String, String> {
    let mut variables = BTreeMap::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let is_assigned = token.kind == TokenKind::Name
            && code.at(index + 1).text == "="
            && !matches!(code.before(index, 1).text, "," | "." | "for");
        if is_assigned && code.opener(index).is_none() {
            let first = code.at(index + 2);
            let last = code.before(code.on_line(first.line).end, 1);
            let value = text.get(first.start..last.end()).unwrap_or_default();
            variables.insert(token.text.into(), value.chars().take(MAX_VALUE).collect());
        }
    }
    variables
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spacing_do_not_count() {
        let of_file = |text| Fingerprints::of(text).file;
        assert_eq!(of_file("a = 1 -- one"), of_file("\n a=1"));
        assert_ne!(of_file("a = 1"), of_file("a = 2"));
    }

    #[test]
    fn a_function_changes_with_its_code_and_in_the_wide_sense_with_its_variables() {
        let function = |text| Fingerprints::of(text).functions.remove(0);
        let first = function("pace = 1\nfunction f() if a then return pace end end");
        let moved = function("pace = 2\n\nlocal g = function() if a then return pace end end");
        assert_eq!(first.code, moved.code);
        assert_ne!(first.code_and_variables, moved.code_and_variables);
        assert_ne!(
            first.code,
            function("function f() if a then return 1 end end").code
        );
    }
}
