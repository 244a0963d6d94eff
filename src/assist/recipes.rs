//! Pieces of Lua that work in any game. `scripts/recipes` is the only list of them.

use std::ops::Range;

use include_dir::{Dir, include_dir};

use crate::source::Code;
use crate::source::phrases::ScriptWords;
use crate::source::tokens::{TokenKind, tokens};
use crate::text::{line_around, spliced};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts/recipes");

/// A piece of Lua that the editor can add to any game, such as a timer.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub text: &'static str,
}

pub fn all() -> impl Iterator<Item = Recipe> {
    let texts = FOLDER.files().filter_map(|file| file.contents_utf8());
    texts.map(|text| Recipe { text })
}

impl Recipe {
    fn first_line(self) -> &'static str {
        self.text.lines().next().unwrap_or_default()
    }

    /// An example from the reference is added as a recipe is, but has no words of its own.
    fn words(self) -> Option<&'static ScriptWords> {
        ScriptWords::starting_with(self.first_line())
    }

    /// Returns these in the user's language. A recipe's first line reads `-- Name: what it does.`
    pub fn name_and_summary(self) -> (String, String) {
        if let Some(words) = self.words()
            && let (Some(name), Some(summary)) = (&words.label, &words.caption)
        {
            return (name.message().to_string(), summary.message().to_string());
        }
        let comment = self.first_line().trim_start_matches(['-', ' ']);
        let (name, summary) = comment.split_once(": ").unwrap_or((comment, ""));
        (name.into(), summary.into())
    }

    /// Returns the recipe with its comments in the user's language.
    pub fn shown_text(self) -> String {
        match self.words() {
            Some(words) => words.with_comments_translated(self.text),
            None => self.text.into(),
        }
    }

    /// Whether the text has the recipe's first line, in any language.
    pub fn is_in(self, text: &str) -> bool {
        let is_translated_in = |words: &ScriptWords| {
            let mut found = text.lines().filter_map(ScriptWords::starting_with);
            found.any(|other| other.key == words.key)
        };
        text.contains(self.first_line()) || self.words().is_some_and(is_translated_in)
    }

    pub fn insertion(self, text: &str) -> (Range<usize>, String) {
        insertion(&self.shown_text(), text)
    }
}

/// Returns where some code goes in a file's text, and what goes there, with blank lines to set it
/// off.
pub fn insertion(code: &str, text: &str) -> (Range<usize>, String) {
    let place = last_good_place(text);
    let before = &text[..place];
    let gap = match before {
        _ if before.is_empty() || before.ends_with("\n\n") => "",
        _ if before.ends_with('\n') => "\n",
        _ => "\n\n",
    };
    let gap_after = if place == text.len() { "" } else { "\n" };
    (
        place..place,
        format!("{gap}{}\n{gap_after}", code.trim_end()),
    )
}

/// Returns the text with this line added, if there is one and the text lacks it.
pub fn with_line(text: String, line: Option<&str>) -> String {
    match line.filter(|line| !text.lines().any(|own| own == *line)) {
        Some(line) => {
            let (place, addition) = insertion(line, &text);
            spliced(&text, place, &addition)
        }
        None => text,
    }
}

/// Returns where to add code: at the end, where nothing undoes it, but before a `return` and before
/// anything that is never closed.
fn last_good_place(text: &str) -> usize {
    let code = Code::of(text);
    let is_last_statement =
        |&index: &usize| code.at(index).text == "return" && code.opener(index).is_none();
    let obstacle = (0..code.tokens.len())
        .find(is_last_statement)
        .or(code.left_open().last());
    let endless = tokens(text).last().filter(|last| {
        let is_open_comment = last.text.starts_with("--[[") && !last.text.ends_with("]]");
        is_open_comment || last.kind == TokenKind::OpenText
    });
    match obstacle.map(|index| code.at(index)).or(endless) {
        Some(token) if token.text == "return" => token.start,
        Some(token) => line_around(text, token.start).start,
        None => text.len(),
    }
}
