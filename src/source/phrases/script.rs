//! The words of each of our scripts, and its comments in the user's language.
//!
//! An id is `lua-SCRIPT-ROLE`, with any words after that, as in `lua-timer-text-time-is-up`.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use fluent_syntax::ast::Entry;

use super::Phrase;
use crate::language::{Language, Message};
use crate::source::SourceFile;
use crate::source::builtin;
use crate::source::tokens::{TokenKind, tokens};

/// The files that hold the words of several small scripts. Any other script has a file of its own.
const SHARED_FILES: [&str; 3] = ["mods", "recipes", "goals"];

static BY_KEY: LazyLock<BTreeMap<&str, ScriptWords>> = LazyLock::new(|| {
    let own_files = builtin::all().iter().map(|script| script.name);
    let paths = own_files
        .chain(SHARED_FILES)
        .map(|name| format!("scripts/{name}.ftl"));
    let mut scripts = BTreeMap::new();
    for text in paths.filter_map(|path| Language::english().file(&path)) {
        let resource = fluent_syntax::parser::parse_runtime(text).expect("English is good Fluent");
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                add(&mut scripts, Phrase::new(message.id.name, pattern));
            }
        }
    }
    scripts
});

/// The words of each script's first comment, in every language.
static BY_SUMMARY: LazyLock<HashMap<String, &ScriptWords>> = LazyLock::new(|| {
    let mut scripts = HashMap::new();
    for script in ScriptWords::all() {
        let Some(summary) = &script.summary else {
            continue;
        };
        for &language in Language::all() {
            let comment = summary.message().in_language(language);
            scripts.insert(words_of_comment(&comment).to_owned(), script);
        }
    }
    scripts
});

/// All the English of one built-in, recipe or starting file, by the role that it has.
#[derive(Debug, Default)]
pub struct ScriptWords {
    /// A built-in's name, or a name such as `recipe_timer`.
    pub key: &'static str,
    /// What a menu calls the script.
    pub label: Option<Phrase>,
    /// The comment on its first line.
    pub summary: Option<Phrase>,
    /// The part of that comment which is also shown alone: a lesson's title, or what a recipe does.
    pub caption: Option<Phrase>,
    pub comments: Vec<Phrase>,
    /// What its Lua shows or says.
    pub texts: Vec<Phrase>,
    /// The names of its foods, creatures, tiles, keys, rivals and causes of death.
    pub names: Vec<Phrase>,
}

impl PartialEq for ScriptWords {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

fn add(scripts: &mut BTreeMap<&'static str, ScriptWords>, phrase: Phrase) {
    let mut parts = phrase.id.split('-').skip(1);
    let key = parts.next().unwrap_or_default();
    let script = scripts.entry(key).or_default();
    script.key = key;
    match parts.next() {
        Some("label") => script.label = Some(phrase),
        Some("summary") => script.summary = Some(phrase),
        Some("caption") => script.caption = Some(phrase),
        Some("comment") => script.comments.push(phrase),
        Some("name") => script.names.push(phrase),
        Some("text" | "task" | "hint" | "reason") => script.texts.push(phrase),
        _ => panic!("{} has no known role", phrase.id),
    }
}

impl ScriptWords {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        BY_KEY.values()
    }

    pub fn with_key(key: &str) -> Option<&'static Self> {
        BY_KEY.get(key)
    }

    /// Finds the script whose first line this is, in any language.
    pub fn starting_with(line: &str) -> Option<&'static Self> {
        let comment = line.trim().strip_prefix("--")?;
        BY_SUMMARY.get(words_of_comment(comment)).copied()
    }

    /// Finds the built-in that this file is, or else each script that has been copied into it.
    pub(super) fn found_in(file: &SourceFile) -> Vec<&'static Self> {
        if file.is_built_in() {
            return Vec::from_iter(Self::of_built_in(file));
        }
        file.text.lines().filter_map(Self::starting_with).collect()
    }

    fn of_built_in(file: &SourceFile) -> Option<&'static Self> {
        Self::with_key(file.own_name().strip_suffix(".lua")?)
    }

    /// Returns the script's Lua with its comments in the user's language. Each stays on its line.
    pub fn with_comments_translated(&self, lua: &str) -> String {
        let mut translated = String::new();
        let mut copied_up_to = 0;
        for comment in tokens(lua).filter(|token| token.kind == TokenKind::Comment) {
            let english = words_of_comment(comment.text);
            if let Some(message) = self.find_comment(english) {
                translated += &lua[copied_up_to..comment.end() - english.len()];
                // After a line end, the rest of a translation would be taken for code.
                translated += &message.to_string().replace('\n', " ");
                copied_up_to = comment.end();
            }
        }
        translated + &lua[copied_up_to..]
    }

    fn find_comment(&self, english: &str) -> Option<Message> {
        let mut comments = self.summary.iter().chain(&self.comments);
        comments.find_map(|phrase| phrase.read_whole(english))
    }
}

/// Returns a file as it is shown for editing, and as it is copied. A built-in has its comments in
/// the user's language. A file of the user's is never changed.
pub fn as_shown(file: &Arc<SourceFile>) -> Arc<SourceFile> {
    if file.is_built_in()
        && Language::current() != Language::english()
        && let Some(words) = ScriptWords::of_built_in(file)
    {
        let text = words.with_comments_translated(&file.text);
        return Arc::new(SourceFile::new(&file.name, &text).in_place_of(file));
    }
    file.clone()
}

/// Leaves out the dashes, and the emoji that a mod starts with.
fn words_of_comment(comment: &str) -> &str {
    comment.trim_start_matches(|character: char| {
        let is_picture = !character.is_ascii() && !character.is_alphanumeric();
        is_picture || matches!(character, '-' | ' ')
    })
}
