//! An `end` too few or too many, and a missing `then` or `do`.

use super::{ErrorSite, LineAdvice, named};
use crate::advice::{Advice, Edit, marks};
use crate::language::message;
use crate::source::Code;
use crate::source::tokens::{Token, TokenKind};
use crate::text::line_around;

pub fn left_open(site: &ErrorSite, closer: &str) -> LineAdvice {
    if matches!(site.token.text, "else" | "elseif") {
        return site.here(message!("syntax-else-without-if", word = site.token.text));
    }
    if let Some(advice) = after_return(site) {
        return advice;
    }
    if let Some([first, second]) = split_elseif(site.code) {
        let sentence = message!("syntax-split-elseif");
        let edit = Edit::Bytes(first.start..second.end(), "elseif".into());
        return (second.line, Advice::with_edit(sentence, edit));
    }
    let line = unclosed_block(site).or(site.opened_at);
    let sentence = message!("syntax-open-block", closer);
    let line = line.unwrap_or(site.previous.line);
    let edit = match closer {
        "end" => end_below(site, line),
        _ => None,
    };
    (line, Advice::with_edit(sentence, edit))
}

/// Adds an `end` after the lines that are indented further than this one. Without such lines, there
/// is no edit.
fn end_below(site: &ErrorSite, line: usize) -> Option<Edit> {
    let heading = site.code.on_line(line);
    let first = site.code.tokens.get(heading.start)?;
    let depth = indent(site.text, *first);
    let is_inside = |&index: &usize| {
        let token = site.code.at(index);
        !site.code.starts_line(index)
            || indent(site.text, token) > depth
            || indent(site.text, token) == depth && matches!(token.text, "else" | "elseif")
    };
    let last = (heading.end..site.code.tokens.len())
        .take_while(is_inside)
        .last()?;
    let line_end = line_around(site.text, site.code.at(last).end()).end;
    let spaces = &site.text[line_around(site.text, first.start).start..first.start];
    let is_plain = spaces.trim().is_empty();
    is_plain.then(|| Edit::Bytes(line_end..line_end, format!("\n{spaces}end")))
}

pub fn none_open(site: &ErrorSite) -> LineAdvice {
    if let Some(advice) = after_return(site) {
        return advice;
    }
    if let Some(first) = heading_without_function(site.code) {
        let edit = Edit::replacing(first, "function rules");
        return (
            first.line,
            Advice::with_edit(message!("syntax-no-function"), edit),
        );
    }
    if site.token.text == "end" {
        return site.here(message!("syntax-spare-end"));
    }
    site.here(message!("syntax-stray-token", current = named(site.token)))
}

pub fn no_opener(site: &ErrorSite, opener: &str) -> LineAdvice {
    let is_heading = |token: &&Token| matches!(token.text, "if" | "elseif" | "while" | "for");
    // Lua took the block in braces for a table.
    if site.previous.text == "}"
        && let Some(heading) = site.code.tokens[..site.index].iter().rfind(is_heading)
    {
        let sentence = message!("foreign-block-opener", opener, mark = marks::named("{"));
        return (heading.line, sentence.into());
    }
    let previous = named(site.previous);
    // In the middle of a line, the test may only have been cut short by another mistake.
    let is_whole = site.starts_line() || site.token.kind == TokenKind::Keyword;
    let edit = is_whole.then(|| Edit::adding_after(site.previous, &format!(" {opener}")));
    site.on_previous_line(Advice::with_edit(
        message!("syntax-no-opener", opener, previous),
        edit,
    ))
}

/// Lua wants a block to end after its `return`, so it blames the block for what comes next.
fn after_return(site: &ErrorSite) -> Option<LineAdvice> {
    let mut previous_line = site.code.on_line(site.previous.line);
    let follows_return =
        previous_line.any(|index| index < site.index && site.code.at(index).text == "return");
    if !follows_return || matches!(site.token.text, "" | "end") {
        return None;
    }
    if !site.starts_line() && site.token.kind != TokenKind::Keyword {
        return Some(site.here(message!(
            "syntax-no-operator",
            previous = named(site.previous),
            current = named(site.token)
        )));
    }
    if indent(site.text, site.token) < indent(site.text, site.previous) {
        return None;
    }
    Some(site.here(message!("syntax-after-return")))
}

/// Finds a heading that lacks `function`, such as `rules.on_eat(snake)` on a line of its own.
fn heading_without_function<'a>(code: &Code<'a>) -> Option<Token<'a>> {
    let is_heading = |&index: &usize| {
        code.starts_line(index) && code.at(index).text == "rules" && code.at(index + 3).text == "("
    };
    let index = (0..code.tokens.len()).find(is_heading)?;
    Some(code.at(index))
}

fn split_elseif<'a>(code: &Code<'a>) -> Option<[Token<'a>; 2]> {
    let is_split = |&index: &usize| {
        code.at(index).text == "if"
            && code.before(index, 1).text == "else"
            && !code.starts_line(index)
    };
    let index = (0..code.tokens.len()).find(is_split)?;
    Some([code.before(index, 1), code.at(index)])
}

/// Returns the indent of the token's line, in columns.
fn indent(text: &str, token: Token) -> usize {
    let line_start = text[..token.start].rfind('\n').map_or(0, |end| end + 1);
    let width = |byte| match byte {
        b' ' => Some(1),
        b'\t' => Some(4),
        _ => None,
    };
    text[line_start..].bytes().map_while(width).sum()
}

/// Lua gives each `end` to the latest block, and so blames the outermost. The indents know better:
/// this is the first block whose `end` stands further left than it does, or which has none.
fn unclosed_block(site: &ErrorSite) -> Option<usize> {
    let code = site.code;
    let indents = line_indents(site);
    let is_closed_further_left = |index: usize| {
        let starts_line_with_end = code.at(index).ends_block() && code.starts_line(index);
        let opener = code.opener(index)?;
        (starts_line_with_end && indents[index] < indents[opener]).then_some(opener)
    };
    let is_block = |&opener: &usize| code.at(opener).kind == TokenKind::Keyword;
    let opener = (0..code.tokens.len())
        .find_map(is_closed_further_left)
        .or_else(|| code.left_open().find(is_block))?;
    Some(code.at(opener).line)
}

/// Returns the indent of each token's line. Each line is measured once, however long it is.
fn line_indents(site: &ErrorSite) -> Vec<usize> {
    let mut indents = Vec::new();
    let mut line_indent = 0;
    for (index, &token) in site.code.tokens.iter().enumerate() {
        if site.code.starts_line(index) {
            line_indent = indent(site.text, token);
        }
        indents.push(line_indent);
    }
    indents
}
