//! Pupils' names: where one comes from, when two are the same, and how they sort.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Submission;
use crate::text::composed;

const MAX_NAME_LENGTH: usize = 200;

/// Where the name of a submission came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NamedBy {
    /// A name that any pupil's work has, such as `rules` or `my-lesson1`.
    Nothing,
    File,
    Author,
    /// The one folder that holds this work and no other.
    Folder,
    /// A line of a list, or a school's platform.
    List,
}

/// Returns the name with its accents composed, and single spaces between its words.
pub fn tidy(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    composed(&words.join(" "))
        .chars()
        .take(MAX_NAME_LENGTH)
        .collect()
}

/// Returns a key that is the same for all ways of typing one name. A Chinese register pads a name
/// of two characters with a space, to line it up with those of three.
pub fn name_key(name: &str) -> String {
    let key = tidy(name).to_lowercase();
    let unspaced = key.replace(' ', "");
    if unspaced.chars().all(is_chinese) {
        unspaced
    } else {
        key
    }
}

/// Whether this is one of the Chinese characters, rare ones included.
pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// Whether `name` is how a register or a platform writes `author`, as `Smith, Ada` and `smithada`
/// are for Ada Smith.
pub fn is_form_of(name: &str, author: &str) -> bool {
    let letters_of = |text: &str| -> String {
        plain(text)
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect()
    };
    let wanted = letters_of(name);
    let words: Vec<String> = author.split_whitespace().map(letters_of).collect();
    let starting_at = |first: usize| words[first..].concat() + &words[..first].concat();
    is_same_name(name, author) || (0..words.len()).any(|first| starting_at(first) == wanted)
}

/// Returns the name with no accents and no capitals.
fn plain(name: &str) -> String {
    let letters = name.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}

/// Names a pupil after a file. `ada.lua` and `ada.lua.txt` are both Ada's.
pub fn from_file(file_name: &str) -> (String, NamedBy) {
    let stem = tidy(without_endings(file_name));
    let named_by = if names_nobody(&stem) {
        NamedBy::Nothing
    } else {
        NamedBy::File
    };
    (stem, named_by)
}

pub fn without_endings(file_name: &str) -> &str {
    const ENDINGS: &[&str] = &[
        "lua", "txt", "replay", "zip", "html", "htm", "url", "webloc", "rtf", "docx", "pdf",
        "link", "csv", "eml",
    ];
    let mut stem = file_name;
    while let Some((start, ending)) = stem.rsplit_once('.')
        && !start.is_empty()
        && ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        stem = start;
    }
    stem
}

/// Whether anyone's work may have this name, such as the one that Moonsnake gives it.
pub fn names_nobody(stem: &str) -> bool {
    let name = original_of_copy(stem);
    let lower_name = name.to_lowercase();
    ["", "rules", "link", "links", "规则", "链接", "作业"].contains(&&*lower_name)
        || name.starts_with("my-")
        || lower_name.starts_with("my game")
        || name.starts_with("我的游戏")
}

/// Returns a name without what a download or a file manager adds to a copy: `Ada (1)`,
/// `Ada - Copy (2)` and `Ada - 副本` are all `Ada`.
pub fn original_of_copy(stem: &str) -> &str {
    const SUFFIXES: &[&str] = &[" - Copy", " copy", " - 副本", "的副本", "副本"];
    let (name, _) = split_copy_number(stem);
    let original = SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix));
    original.unwrap_or(name).trim_end()
}

/// A browser calls the second download of `Ada` by the name `Ada (1)`, and Moonsnake calls it
/// `Ada-2`. The first is number 0.
pub fn split_copy_number(stem: &str) -> (&str, u32) {
    let in_brackets = stem
        .strip_suffix([')', '）'])
        .and_then(|rest| rest.rsplit_once(['(', '（']));
    let numbered = || {
        let (start, number) = in_brackets.or(stem.rsplit_once('-'))?;
        Some((start.trim_end(), number.parse().ok()?))
    };
    numbered().unwrap_or((stem, 0))
}

/// Sorts as a register does: Émile goes under E, and pupil 2 comes before pupil 10.
pub fn in_order_of_names<T>(items: Vec<T>, name_of: impl Fn(&T) -> &str) -> Vec<T> {
    let with_key = |item: T| (plain(name_of(&item)), item);
    let mut keyed: Vec<(String, T)> = items.into_iter().map(with_key).collect();
    keyed.sort_by(|(one_key, one), (other_key, other)| {
        naturally(one_key, other_key).then_with(|| name_of(one).cmp(name_of(other)))
    });
    keyed.into_iter().map(|(_, item)| item).collect()
}

fn naturally(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one, other)
}

/// Files and folders that share a name go by as much of their paths as tells them apart. Any
/// others that do are numbered.
pub fn make_distinct(submissions: &mut [Submission]) {
    let mut namesakes: BTreeMap<String, Vec<&mut Submission>> = BTreeMap::new();
    for submission in submissions.iter_mut() {
        if !matches!(submission.named_by, NamedBy::Author | NamedBy::List) {
            namesakes
                .entry(name_key(&submission.name))
                .or_default()
                .push(submission);
        }
    }
    for group in namesakes.values_mut().filter(|group| group.len() > 1) {
        tell_apart_by_paths(group);
    }
    let mut taken: BTreeSet<String> = BTreeSet::new();
    let mut last_numbers: BTreeMap<String, usize> = BTreeMap::new();
    for submission in submissions {
        let plain = submission.name.clone();
        let number = last_numbers.entry(name_key(&plain)).or_insert(1);
        while !taken.insert(name_key(&submission.name)) {
            *number += 1;
            submission.name = format!("{plain} ({number})");
        }
    }
}

fn tell_apart_by_paths(group: &mut [&mut Submission]) {
    let paths: Vec<Vec<String>> = group
        .iter()
        .map(|submission| parts_of(submission))
        .collect();
    let end_of = |path: &[String], parts: usize| path[path.len().saturating_sub(parts)..].join("/");
    let tells_apart = |&parts: &usize| {
        let ends: BTreeSet<String> = paths
            .iter()
            .map(|path| name_key(&end_of(path, parts)))
            .collect();
        ends.len() == paths.len()
    };
    let deepest = paths.iter().map(Vec::len).max().unwrap_or(0);
    if let Some(parts) = (1..=deepest).find(tells_apart) {
        for (submission, path) in group.iter_mut().zip(&paths) {
            submission.name = tidy(&end_of(path, parts));
        }
    }
}

/// Work that is named by a folder goes by the path up to that folder.
fn parts_of(submission: &Submission) -> Vec<String> {
    let mut parts: Vec<String> = match &submission.path {
        Some(path) => path
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .collect(),
        None => {
            let place = submission.from.message().to_string();
            place.split('/').map(String::from).collect()
        }
    };
    let own_folder = parts
        .iter()
        .rposition(|part| is_same_name(part, &submission.name));
    if let Some(position) = own_folder {
        parts.truncate(position + 1);
    }
    parts
}
