//! What the name or the word under the pointer means.

use super::choices::{self, OtherFiles};
use super::declared::DeclaredType;
use super::resolver::Resolver;
use crate::source::tokens::TokenKind;

/// What a tooltip says about the name or the word under the pointer.
#[derive(Debug)]
pub struct Explanation {
    pub code: String,
    /// The meaning has code between backticks.
    pub meaning: String,
}

/// Explains the token that has this byte in it.
pub fn explain(text: &str, place: usize, other_files: &OtherFiles) -> Option<Explanation> {
    let resolver = Resolver::of(text);
    let index = resolver.index_from(place);
    let token = resolver.at(index);
    if place < token.start {
        return None;
    }
    let explanation = match token.kind {
        TokenKind::Name => of_name(&resolver, index)?,
        TokenKind::Text => of_word(&resolver, index, other_files)?,
        _ => return None,
    };
    (!explanation.meaning.is_empty()).then_some(explanation)
}

fn of_name(resolver: &Resolver, index: usize) -> Option<Explanation> {
    let declared = resolver.declaration(index)?;
    let path = resolver.code.path_ending_at(index);
    let signature = declared.signature();
    let code = match (declared.holds, signature) {
        (DeclaredType::Method(class, method), _) => class.spelled(method.name),
        (_, Some(signature)) if resolver.at(index + 1).text == "(" => {
            format!("{path}({})", signature.names())
        }
        _ => path,
    };
    Some(Explanation {
        code,
        meaning: declared.meaning().to_string(),
    })
}

fn of_word(resolver: &Resolver, index: usize, other_files: &OtherFiles) -> Option<Explanation> {
    let token = resolver.at(index);
    let wanted = resolver.wanted(index)?;
    let mut choices = choices::for_place(wanted, resolver, other_files).into_iter();
    let choice = choices.find(|choice| choice.word == token.unquoted())?;
    Some(Explanation {
        code: token.text.into(),
        meaning: if choice.meaning.is_empty() {
            wanted.meaning().to_string()
        } else {
            choice.meaning
        },
    })
}
