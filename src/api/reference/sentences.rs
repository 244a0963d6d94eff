//! Splits a doc into its sentences, in any language.

/// A dot with no space after it is part of a name or a number. Chinese has no such spaces.
const ENDS: [&str; 4] = [". ", "? ", "。", "？"];

pub fn first_sentence(doc: &str) -> &str {
    let end_of = |end: &str| Some(doc.find(end)? + end.trim_end().len());
    let first_end = ENDS.into_iter().filter_map(end_of).min();
    &doc[..first_end.unwrap_or(doc.len())]
}

pub fn sentences(mut doc: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let sentence = first_sentence(doc);
        doc = doc[sentence.len()..].trim_start();
        (!sentence.is_empty()).then_some(sentence)
    })
}
