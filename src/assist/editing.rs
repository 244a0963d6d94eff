//! What a code editor does to text beyond a plain field: indents, comments, words and finding.

use std::ops::Range;

use crate::source::Code;
use crate::source::tokens::{TokenKind, tokens};
use crate::text::line_around;

pub const INDENT: &str = "  ";
const CLOSING_WORDS: &[&str] = &["end", "else", "elseif", "until", "}"];

/// The text in the code editor, with the bytes that are selected in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Buffer {
    pub text: String,
    pub selection: Range<usize>,
}

/// Whether lines are indented further or less.
#[derive(Clone, Copy, PartialEq)]
pub enum IndentDirection {
    In,
    Out,
}

impl Buffer {
    /// Replaces some bytes, and leaves the cursor after the new text.
    pub fn replace(&mut self, place: Range<usize>, new: &str) {
        let cursor = place.start + new.len();
        self.text.replace_range(place, new);
        self.selection = cursor..cursor;
    }

    /// Replaces some bytes, and keeps the selection on the same characters.
    fn replace_elsewhere(&mut self, place: Range<usize>, new: &str) {
        let moved = |end: usize| match end {
            _ if end >= place.end => end - place.len() + new.len(),
            _ => end.min(place.start),
        };
        self.selection = moved(self.selection.start)..moved(self.selection.end);
        self.text.replace_range(place, new);
    }

    /// Removes each `\r`, which a paste can bring.
    pub fn drop_carriage_returns(&mut self) {
        if !self.text.contains('\r') {
            return;
        }
        let cursor = self.selection.end - self.text[..self.selection.end].matches('\r').count();
        self.text.retain(|character| character != '\r');
        self.selection = cursor..cursor;
    }

    /// Handles Enter. The new line goes one further in if the old one opens a block or a table.
    pub fn new_line(&mut self) {
        let Range { start, end } = self.selection;
        let line = line_around(&self.text, start);
        let before = &self.text[line.start..start];
        let indent = indent_of_line(before, 0).to_owned();
        let rest = self.text[end..].trim_start_matches([' ', '\t']);
        let place = start..self.text.len() - rest.len();
        if !opens_block(before) {
            return self.replace(place, &format!("\n{indent}"));
        }
        let is_closed_at_once = tokens(rest.lines().next().unwrap_or_default())
            .next()
            .is_some_and(|next| matches!(next.text, "end" | "}"));
        self.replace(place, &format!("\n{indent}{INDENT}"));
        if is_closed_at_once {
            self.text
                .insert_str(self.selection.end, &format!("\n{indent}"));
        }
    }

    /// Lines an `end` up with what it closes as it is typed, and moves it back if it becomes
    /// `ending`.
    pub fn line_up_closer(&mut self) {
        let line = line_around(&self.text, self.selection.end);
        let indent = line.start..line.start + indent_of_line(&self.text, line.start).len();
        let word = &self.text[indent.end..line.end];
        let was_closer = |letter: char| {
            let before = &word[..word.len() - letter.len_utf8()];
            before != "}" && CLOSING_WORDS.contains(&before)
        };
        let further = match word.chars().next_back() {
            _ if self.selection.end != line.end || word == "elsei" => return,
            _ if CLOSING_WORDS.contains(&word) => "",
            Some(letter) if (letter.is_alphanumeric() || letter == '_') && was_closer(letter) => {
                INDENT
            }
            _ => return,
        };
        let above = Code::of(&self.text[..line.start]);
        let opener = above.left_open().next();
        if let Some(opener) = opener {
            let wanted = format!(
                "{}{further}",
                indent_of_line(&self.text, above.at(opener).start)
            );
            self.replace_elsewhere(indent, &wanted);
        }
    }

    /// Removes the `)` that completion put there, after another has been typed in front of it.
    pub fn type_over_bracket(&mut self) {
        let cursor = self.selection.end;
        let line = &self.text[line_around(&self.text, cursor)];
        let count = |bracket| tokens(line).filter(|token| token.text == bracket).count();
        let is_doubled = self.text[..cursor].ends_with(')') && self.text[cursor..].starts_with(')');
        if is_doubled && count("(") > 0 && count(")") > count("(") {
            self.text.remove(cursor);
        }
    }

    /// Returns where each selected line starts, the last first, so that a change moves none of the
    /// rest.
    fn selected_lines(&self) -> Vec<usize> {
        let first = line_around(&self.text, self.selection.start).start;
        let ends = self.text[first..self.selection.end].match_indices('\n');
        let later = ends.map(|(end, _)| first + end + 1);
        let later = later.filter(|&start| start < self.selection.end);
        later.rev().chain([first]).collect()
    }

    /// Handles Tab or Shift+Tab, which never delete what is selected.
    pub fn shift_lines(&mut self, shift: IndentDirection) {
        if self.selection.is_empty() && shift == IndentDirection::In {
            return self.replace(self.selection.clone(), INDENT);
        }
        for start in self.selected_lines() {
            match shift {
                IndentDirection::In => self.replace_elsewhere(start..start, INDENT),
                IndentDirection::Out => {
                    let width = indent_of_line(&self.text, start).len().min(INDENT.len());
                    self.replace_elsewhere(start..start + width, "");
                }
            }
        }
    }

    /// Makes the selected lines comments, or code again if they all are.
    pub fn switch_comments(&mut self) {
        let mut lines = self.selected_lines();
        let indent = |start| indent_of_line(&self.text, start).len();
        let code_of = |start| &self.text[start + indent(start)..line_around(&self.text, start).end];
        if lines.len() > 1 {
            lines.retain(|&start| !code_of(start).is_empty());
        }
        let least_indent = lines.iter().map(|&start| indent(start)).min().unwrap_or(0);
        let are_comments = lines.iter().all(|&start| code_of(start).starts_with("--"));
        let change = |start: usize| {
            if are_comments {
                let dashes = start + indent(start);
                let length = if code_of(start).starts_with("-- ") {
                    3
                } else {
                    2
                };
                (dashes..dashes + length, "")
            } else {
                (start + least_indent..start + least_indent, "-- ")
            }
        };
        let changes: Vec<_> = lines.iter().copied().map(change).collect();
        for (place, new) in changes {
            self.replace_elsewhere(place, new);
        }
    }
}

/// Returns the spaces that start the line which this byte is on.
pub fn indent_of_line(text: &str, place: usize) -> &str {
    let line = &text[line_around(text, place)];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn opens_block(line: &str) -> bool {
    let code = Code::of(line);
    let is_left_open = code.left_open().next().is_some();
    let is_other_branch = matches!(code.at(0).text, "else" | "elseif");
    let has_end = code.tokens.iter().any(|token| token.text == "end");
    is_left_open || is_other_branch && !has_end
}

/// Returns what a double-click on the character at this byte selects: its whole number, or its
/// word.
pub fn word_at(text: &str, place: usize) -> Range<usize> {
    let token = tokens(text).find(|token| token.end() > place);
    if let Some(token) = token.filter(|token| token.start <= place)
        && matches!(token.kind, TokenKind::Number | TokenKind::Symbol)
    {
        return token.start..token.end();
    }
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let start = text[..place].trim_end_matches(is_in_word).len();
    let end = text.len() - text[place..].trim_start_matches(is_in_word).len();
    start..end
}

/// Returns every place that has these letters, in capitals or not.
pub fn find_all(text: &str, wanted: &str) -> Vec<Range<usize>> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let text = text.to_ascii_lowercase();
    let wanted = wanted.to_ascii_lowercase();
    let found = text.match_indices(&wanted);
    found
        .map(|(start, _)| start..start + wanted.len())
        .collect()
}
