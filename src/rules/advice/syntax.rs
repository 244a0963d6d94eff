//! Says why a file does not compile. Lua decides that it does not, and roughly where.

use super::habits::Line;
use super::trace::split_line;
use crate::problem::Problem;
use crate::rules::sandbox::chunk_name;
use crate::source::SourceFile;
use crate::source::tokens::{Code, Kind, Token};
use crate::text::one_line;

pub fn explain(file: &SourceFile, message: &str) -> Problem {
    let (line, message) = split_line(&chunk_name(file), message).unwrap_or((1, message));
    let (complaint, near) = message.split_once(" near ").unwrap_or((message, ""));
    let near = near.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(near);
    let code = Code::of(&file.text);
    let on_line = code.on_line(line);
    let at = match near {
        "<eof>" => code.0.len(),
        _ => on_line
            .clone()
            .rfind(|&at| code.at(at).text == near)
            .or_else(|| on_line.clone().find(|&at| code.at(at).text.starts_with(near)))
            .unwrap_or(on_line.start),
    };
    // Lua often notices a slip only at the first word after it.
    let noticed_late = near == "<eof>" || (on_line.start > 0 && code.at(on_line.start).text == near);
    let suspects =
        [code.before(on_line.start.min(at), 1).line, line].into_iter().skip(usize::from(!noticed_late));
    let habit = suspects.filter(|&number| number > 0).find_map(|number| {
        Line { code: &code, text: &file.text, number }.habit().map(|sentence| (number, sentence))
    });
    let at = if noticed_late { on_line.start.min(at).max(if near == "<eof>" { at } else { 0 }) } else { at };
    let (line, sentence) = habit.unwrap_or_else(|| translate(file, &code, at, line, complaint));
    Problem::new(file, line, sentence)
}

/// `at` is the token at which Lua gave up.
fn translate(file: &SourceFile, code: &Code, at: usize, line: usize, complaint: &str) -> (usize, String) {
    let (previous, token) = (code.before(at, 1), code.at(at));
    let (here, before) = (one_line(token.text, 30), one_line(previous.text, 30));
    let expected = complaint.split_once(" expected").map_or("", |(what, _)| what.trim_matches('\''));
    let opened_at =
        complaint.split_once(" at line ").and_then(|(_, it)| it.trim_end_matches(')').parse().ok());
    let is_new_statement = token.text.is_empty() || token.text == "rules" || token.kind == Kind::Keyword;
    let starts_line = token.line != previous.line;
    match expected {
        "end" | "until" if token.text == "else" || token.text == "elseif" => {
            (line, format!("This `{here}` has no open `if`. Is there an `end` too many, or one too few, above it?"))
        }
        "end" | "<eof>" if follows_return(code, at) && !starts_line && token.kind != Kind::Keyword => {
            (line, format!("Something is missing between `{before}` and `{here}`, such as `*`, `+` or `..`."))
        }
        "end" | "<eof>" if follows_return(code, at) && !token.text.is_empty() && !is_outdented(file, code, at) && token.text != "end" => {
            (line, "Nothing can come after `return` in its block. Move this line above it, or close the block with `end`.".into())
        }
        "end" if let Some(line) = split_elseif(code) => (line, "Write `elseif` as one word. In two, it needs an `end` of its own.".into()),
        "end" | "until" => {
            let opener = left_open(file, code).or(opened_at).unwrap_or(previous.line);
            (opener, format!("The block that starts here is never closed. Add `{expected}` after its last line."))
        }
        "<eof>" if let Some(line) = heading_without_function(code) => (line, "Start this line with `function`.".into()),
        "<eof>" if token.text == "end" => (line, "This `end` has nothing to close. Delete it, or look for a missing `if` or `function` above.".into()),
        "<eof>" => (line, format!("This `{here}` has nothing to belong to. Is there an `end` too many above it?")),
        "}" | ")" if previous.ends_value() && !is_new_statement && token.text != ")" && token.text != "}" && token.text != "=" => {
            let join = if expected == ")" { ", or `..` to join text" } else { "" };
            (previous.line, format!("Something is missing after `{before}`. Add a comma{join}."))
        }
        "}" | ")" | "]" => {
            (opened_at.unwrap_or(line), format!("A bracket that opens here is never closed. Add `{expected}`."))
        }
        // Lua took the block in braces for a table.
        "then" | "do" if previous.text == "}" => {
            let heading = code.0[..at].iter().rfind(|it| matches!(it.text, "if" | "elseif" | "while" | "for"));
            (heading.map_or(line, |it| it.line), format!("Lua starts this block with `{expected}`, not `{{`, and closes it with `end`."))
        }
        "then" | "do" => (previous.line, format!("`{expected}` is missing after `{before}`.")),
        "(" => (previous.line, "A function needs brackets after its name, as in `function rules.on_step()`.".into()),
        "'=' or 'in" | "=' or 'in" | "," => (line, "Write a loop as `for i = 1, 10 do` or `for i, item in ipairs(list) do`.".into()),
        "<name>" => (previous.line, format!("A name is missing after `{before}`.")),
        _ if complaint.starts_with("malformed number") => {
            (line, format!("`{here}` is not a number. A name cannot start with a digit, text needs quotes, and `..` needs spaces round it."))
        }
        _ if complaint.contains("escape") => (line, "Inside quotes, write a backslash twice: `\\\\`.".into()),
        _ if complaint.starts_with("unfinished long comment") => (line, "A `--[[` comment is never closed. Add `]]`.".into()),
        _ if complaint.contains("overflow") || complaint.contains("too many") || complaint.contains("limit") => {
            (line, format!("This is too big or too deeply nested for Lua ({complaint}). The limit is about 200."))
        }
        _ if complaint.starts_with("break outside") => (opened_at.unwrap_or(line), "`break` only works inside a loop. `return` leaves a function.".into()),
        _ if complaint == "syntax error" && !starts_line && let Some(sentence) = broken_statement(code, at) => (line, sentence),
        _ if complaint == "syntax error" && is_bare_text(code, previous.line) => {
            (previous.line, "Text goes in quotes, `\"like this\"`, and a name has no spaces in it.".into())
        }
        _ if complaint == "syntax error" && (starts_line || token.text.is_empty()) => {
            (previous.line, format!("This line is not finished. Give `{before}` a value with `=`, or call it with `()`. A comment starts with `--`."))
        }
        _ if complaint == "syntax error" => {
            (line, format!("Lua expected `=` or `(` after `{before}`, but found `{here}`. Text goes in quotes, and a comment starts with `--`."))
        }
        _ if complaint != "unexpected symbol" && expected.is_empty() => (line, format!("Lua cannot read this: {complaint}.")),
        _ if previous.text == "," && !token.text.is_empty() && !starts_line => (line, format!("There is a comma too many before `{here}`.")),
        _ if matches!(previous.text, "," | "{") && starts_line => (previous.line, "A table or a list stops short here. Close it with `}`, or delete the comma.".into()),
        _ if token.text == "=" && code.before(at, 1).line != line_of_value(code, at) => {
            (line_of_value(code, at), "This line is not finished: a value is missing at its end, or there is a comma too many.".into())
        }
        _ if !previous.ends_value() && previous.kind == Kind::Symbol && !previous.text.is_empty() => {
            (previous.line, format!("A value is missing after `{before}`."))
        }
        _ if token.text.is_empty() => (line, "The file stops in the middle of something. Finish this line.".into()),
        _ if matches!(token.text, "}" | ")" | "]") => (line, format!("This `{here}` has nothing to close. Delete it; a block is closed with `end`.")),
        _ => (line, format!("Lua did not expect `{here}` here. Is something missing before it, such as `=`, `..` or a comma?")),
    }
}

/// For `a =` on one line and `b.c = 1` on the next, the first line.
fn line_of_value(code: &Code, at: usize) -> usize {
    let before = code.before(code.on_line(code.at(at).line).start, 1);
    if before.kind == Kind::Symbol && !before.ends_value() && !before.text.is_empty() {
        before.line
    } else {
        code.at(at).line
    }
}

/// As in `rules.on_eat(snake)` on a line of its own.
fn heading_without_function(code: &Code) -> Option<usize> {
    let is_heading = |&at: &usize| {
        let starts_line = code.before(at, 1).line < code.at(at).line;
        starts_line && code.at(at).text == "rules" && code.at(at + 3).text == "("
    };
    (0..code.0.len()).find(is_heading).map(|at| code.at(at).line)
}

/// A line that starts with a name, and goes on with neither `=` nor a call.
fn broken_statement(code: &Code, at: usize) -> Option<String> {
    let (token, name) = (code.at(at), code.path_ending_at(at.saturating_sub(1)));
    let has = |text: &str| code.on_line(token.line).any(|it| code.at(it).text == text);
    Some(match token.text {
        _ if has("else") && has("then") => "`else` takes no test. Write `elseif`.".into(),
        _ if has("=") && name.contains('.') && (token.kind == Kind::Name || token.text == "-") => {
            "A name has no spaces or dashes in it. Join its words with `_`.".into()
        }
        "+" | "-" | "*" | "/" => {
            format!("This sum is not kept anywhere. Write `{name} = {name} {} …`.", token.text)
        }
        _ => return None,
    })
}

/// As in `title = My game`.
fn is_bare_text(code: &Code, line: usize) -> bool {
    code.on_line(line).any(|at| {
        code.at(at).text == "="
            && (1..=2).all(|by| code.at(at + by).kind == Kind::Name && code.at(at + by).line == line)
    })
}

fn split_elseif(code: &Code) -> Option<usize> {
    let is_split =
        |pair: &&[Token]| (pair[0].text, pair[1].text) == ("else", "if") && pair[0].line == pair[1].line;
    code.0.windows(2).find(is_split).map(|pair| pair[0].line)
}

fn follows_return(code: &Code, at: usize) -> bool {
    code.on_line(code.before(at, 1).line).any(|it| it < at && code.at(it).text == "return")
}

fn indent(file: &SourceFile, token: Token) -> usize {
    let line = &file.text[file.text[..token.start].rfind('\n').map_or(0, |at| at + 1)..];
    line.bytes().take_while(|it| matches!(it, b' ' | b'\t')).map(|it| if it == b'\t' { 4 } else { 1 }).sum()
}

fn is_outdented(file: &SourceFile, code: &Code, at: usize) -> bool {
    indent(file, code.at(at)) < indent(file, code.before(at, 1))
}

/// Lua gives each `end` to the latest block, and so blames the outermost. The indents know better:
/// this is the first block whose `end` stands further left than it does, or which has none.
fn left_open(file: &SourceFile, code: &Code) -> Option<usize> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    let (mut line, mut depth) = (0, 0);
    for &token in &code.0 {
        let starts_line = token.line != line;
        if starts_line {
            (line, depth) = (token.line, indent(file, token));
        }
        match token.text {
            "function" | "if" | "do" | "repeat" => open.push((line, depth)),
            "end" | "until" => match open.pop() {
                Some((opened, opened_depth)) if starts_line && depth < opened_depth => return Some(opened),
                _ => {}
            },
            _ => {}
        }
    }
    open.pop().map(|(line, _)| line)
}
