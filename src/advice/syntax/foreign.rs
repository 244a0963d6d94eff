//! Ways of writing that belong to other languages. Only asked about a line that Lua has refused.

use super::context::TokenContext;
use super::{characters, punctuation};
use crate::advice::other_languages::{PLAIN_END, SLASH_COMMENT, unquoted_color};
use crate::advice::{Advice, Edit, marks};
use crate::language::{Message, message};
use crate::source::Code;
use crate::source::tokens::{KEYWORDS, Token, TokenKind, tokens};
use crate::text::nearest;

/// Other languages' operators, each with Lua's. The longer come first.
const OPERATORS: &[(&str, &str)] = &[
    ("!==", "~="),
    ("===", "=="),
    ("!=", "~="),
    ("<>", "~="),
    ("&&", "and"),
    ("||", "or"),
    ("**", "^"),
    ("=<", "<="),
];

/// Explains the first piece of another language's syntax on the line. The surest signs are looked
/// for first.
pub fn find(code: &Code, text: &str, line: usize) -> Option<Advice> {
    let context = |index| TokenContext::at(code, text, index);
    let checks = [
        comment,
        operator,
        broken_token,
        word,
        punctuation::foreign_syntax,
    ];
    checks
        .into_iter()
        .find_map(|check: fn(&TokenContext) -> Option<Advice>| {
            code.on_line(line).find_map(|index| check(&context(index)))
        })
}

fn comment(context: &TokenContext) -> Option<Advice> {
    let is_prose = match context.next.kind {
        TokenKind::Stray => true,
        TokenKind::Name => context.code.at(context.index + 2).kind != TokenKind::Symbol,
        _ => false,
    };
    match context.token.text {
        "//" if !context.follows_value() || is_prose => context.replace("--", SLASH_COMMENT),
        "/" if context.rest().starts_with("/*") => Some(message!("foreign-long-comment").into()),
        "#" if context.starts_line() || context.follows_value() => {
            context.replace("--", message!("foreign-hash-comment"))
        }
        "#" if context.next.kind == TokenKind::Number => {
            Some(unquoted_color(context.token, context.next))
        }
        "-" if context.starts_line() && is_prose => {
            context.replace("--", message!("foreign-one-dash"))
        }
        _ => None,
    }
}

fn operator(context: &TokenContext) -> Option<Advice> {
    let rest = context.rest();
    let sign = context.token.text;
    let after_token = &rest[sign.len()..];
    let target = || context.code.path_ending_at(context.index.saturating_sub(1));
    let is_arithmetic = matches!(sign, "+" | "-" | "*" | "/" | "%" | ".." | "//");
    if let Some((theirs, ours)) = OPERATORS
        .iter()
        .find(|(theirs, _)| rest.starts_with(theirs))
    {
        let new = context.spaced(theirs.len(), ours);
        context.replace_bytes(
            theirs.len(),
            &new,
            message!(
                "foreign-operator",
                ours = marks::named(ours),
                theirs = marks::named(theirs)
            ),
        )
    } else if rest.starts_with("=>") {
        Some(message!("foreign-arrow").into())
    } else if rest.starts_with("++") {
        let sentence = message!("foreign-plus-plus", target = target());
        in_full(context, 2, "+ 1", sentence)
    } else if is_arithmetic && after_token.starts_with('=') {
        let target = target();
        let operand = context.operand();
        let name = marks::name(sign)?;
        let sentence = message!("foreign-sum-and-set", sign, name, target, operand);
        // `a *= b + c` would need brackets.
        if sign != "+"
            && tokens(operand).any(|token| token.kind == TokenKind::Symbol && token.text != ".")
        {
            return Some(sentence.into());
        }
        in_full(context, sign.len() + 1, sign, sentence)
    } else if context.token.kind == TokenKind::Name && after_token.starts_with("--") {
        let name = context.code.path_ending_at(context.index);
        let is_comment = after_token[2..]
            .lines()
            .next()
            .is_some_and(|rest| rest.split_whitespace().count() > 2);
        let mentions = context
            .code
            .tokens
            .iter()
            .filter(|token| token.text == name);
        if is_comment && mentions.count() == 1 {
            let edit = Edit::replacing(context.token, "");
            return Some(Advice::with_edit(
                message!("foreign-name-before-comment", name),
                edit,
            ));
        }
        Some(message!("foreign-minus-minus", name).into())
    } else {
        None
    }
}

/// Spells out `a += b` or `a++`, if `a` is a plain name or path.
fn in_full(context: &TokenContext, length: usize, sum: &str, sentence: Message) -> Option<Advice> {
    let target = context.code.path_ending_at(context.index.saturating_sub(1));
    let is_plain =
        context.follows_value() && target.starts_with(|first: char| first.is_alphabetic());
    if !is_plain {
        return Some(sentence.into());
    }
    let new = context.spaced(length, &format!("= {target} {sum}"));
    context.replace_bytes(length, &new, sentence)
}

fn broken_token(context: &TokenContext) -> Option<Advice> {
    let token = context.token;
    let is_in_single_quotes =
        |other: Token| other.kind == TokenKind::Text && other.text.starts_with('\'');
    match token.kind {
        TokenKind::Stray => characters::explain(context.text, token.start),
        TokenKind::OpenText if token.text.starts_with('[') => {
            Some(message!("syntax-open-long-text").into())
        }
        TokenKind::OpenText if context.code.line_has(token.line, is_in_single_quotes) => {
            Some(message!("syntax-apostrophe").into())
        }
        TokenKind::OpenText => {
            let quote = &token.text[..1];
            let sentence = message!("syntax-open-text", quote = marks::named(quote));
            // With punctuation in it, the text may be meant to end before the line does.
            let is_only_words = token.text[1..]
                .chars()
                .all(|letter| letter.is_alphanumeric() || " !?#".contains(letter));
            let closed = format!("{}{quote}", token.text.trim_end());
            Some(Advice::with_edit(
                sentence,
                is_only_words.then(|| Edit::replacing(token, &closed)),
            ))
        }
        _ => None,
    }
}

fn word(context: &TokenContext) -> Option<Advice> {
    let word = context.token.text;
    let is_used_as_name =
        matches!(context.previous.text, "." | ":") || matches!(context.next.text, "=" | "." | ",");
    if context.token.kind != TokenKind::Name || is_used_as_name {
        return None;
    }
    let leads = context.starts_line();
    let sentence = match word {
        "elif" | "elsif" => {
            return context.replace("elseif", message!("instead-spelling", code = "elseif"));
        }
        "def" | "func" | "fn" | "fun" if leads => {
            message!("foreign-def")
        }
        "let" | "var" | "const" | "int" | "float" if leads => {
            return context.replace("local", message!("foreign-let", word));
        }
        "global" if leads => message!("foreign-global"),
        "import" | "from" | "include" if leads => {
            message!("foreign-import")
        }
        "endif" | "fi" | "done" => return context.replace("end", PLAIN_END),
        "continue" => message!("foreign-continue"),
        "pass" if leads => message!("foreign-pass"),
        "is" if context.follows_value() && is_in_a_test(context) => {
            message!("foreign-is")
        }
        "lambda" => message!("instead-spelling", code = "function(x) return … end"),
        _ => return misspelt_keyword(context),
    };
    Some(sentence.into())
}

fn is_in_a_test(context: &TokenContext) -> bool {
    let starts_test = |token: Token| matches!(token.text, "if" | "elseif" | "while");
    context.code.line_has(context.token.line, starts_test)
}

/// A misspelt keyword shows as two values side by side, or as a name alone.
fn misspelt_keyword(context: &TokenContext) -> Option<Advice> {
    let stands_alone =
        context.starts_line() && (context.ends_line() || context.next.kind != TokenKind::Symbol);
    if !stands_alone && !context.follows_value() {
        return None;
    }
    let word = context.token.text;
    let guess = nearest(word, KEYWORDS)?;
    context.replace(guess, message!("foreign-misspelt-keyword", word, guess))
}
