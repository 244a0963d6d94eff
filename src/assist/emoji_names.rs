//! Finds emoji by their names in English and in the user's language.
//!
//! A script can use only the emoji itself or an English name, so that a game means the same
//! whichever languages a copy of Moonsnake has. Other names are for finding and for showing.

use rustc_hash::FxHashMap;

use crate::game::emoji;
use crate::language::Language;

/// Each line has an emoji, its name, and then its keywords. `assets/emoji/translate.py` writes it.
const FILE: &str = "emoji.txt";
const SEPARATOR: char = '|';
/// Games have more use for the food and the animals from here on than for signs and flags.
const FIRST_SHOWN: &str = "🍅";

/// An emoji with all that it is called, in English and in one other language.
#[derive(Clone, Copy, Debug)]
pub struct NamedEmoji {
    pub emoji: &'static str,
    /// The names that a script can use, between spaces.
    english: &'static str,
    /// The name and then the keywords. It is empty if the language has none.
    translated: &'static str,
}

impl NamedEmoji {
    pub fn all(language: Language) -> impl Iterator<Item = Self> {
        let lines = language.file(FILE).unwrap_or_default().lines();
        let translations: FxHashMap<&str, &str> =
            (lines.filter_map(|line| line.split_once(SEPARATOR))).collect();
        emoji::all().map(move |(emoji, english)| Self {
            emoji,
            english,
            translated: translations.get(emoji).copied().unwrap_or_default(),
        })
    }

    /// Returns the emoji that have each word of the search, with the likeliest first.
    pub fn search(wanted: &str, language: Language) -> Vec<Self> {
        let wanted = wanted.trim().to_lowercase();
        let exact = emoji::find(&wanted);
        let fits = |named: &Self| {
            exact == Some(named.emoji)
                || named.fits_in_english(&wanted)
                || named.fits_in_translation(&wanted)
        };
        let mut found: Vec<Self> = Self::all(language).filter(fits).collect();
        found.sort_by_cached_key(|named| {
            let name = named.translated_name().map(str::to_lowercase);
            (
                exact != Some(named.emoji),
                name.as_ref() != Some(&wanted),
                !named.has_whole_word(&wanted),
                !name.is_some_and(|name| name.contains(&wanted)),
                named.emoji < FIRST_SHOWN,
            )
        });
        found
    }

    /// Returns the likeliest emoji that has this name or keyword in any language but English.
    pub fn translated_as(word: &str) -> Option<Self> {
        let has_word = |named: &Self| named.translated_words().any(|own| own == word);
        let mut languages = Language::all().iter();
        languages.find_map(|&language| Self::search(word, language).into_iter().find(has_word))
    }

    /// Returns the name to show, which is in English if the language has none.
    pub fn name(self) -> String {
        let english = self.english_names().next().unwrap_or_default();
        match self.translated_name() {
            Some(name) => name.to_owned(),
            None => english.replace('_', " "),
        }
    }

    pub fn english_names(self) -> impl Iterator<Item = &'static str> {
        self.english.split(' ')
    }

    pub fn translated_name(self) -> Option<&'static str> {
        self.translated_words().next()
    }

    /// Chinese has no spaces between words, so a word of the search may be anywhere in a name.
    pub fn fits_in_translation(self, wanted: &str) -> bool {
        let translated = self.translated.to_lowercase();
        let has_word = |word: &str| translated.contains(&word.to_lowercase());
        !translated.is_empty() && wanted.split_whitespace().all(has_word)
    }

    fn fits_in_english(self, wanted: &str) -> bool {
        let starts_a_word = |start: &str| self.english_words().any(|word| word.starts_with(start));
        wanted.split([' ', '_']).all(starts_a_word)
    }

    fn has_whole_word(self, wanted: &str) -> bool {
        let mut words = self.english_words().chain(self.translated_words());
        words.any(|word| word.to_lowercase() == wanted)
    }

    fn english_words(self) -> impl Iterator<Item = &'static str> {
        self.english.split([' ', '_'])
    }

    fn translated_words(self) -> impl Iterator<Item = &'static str> {
        self.translated.split_terminator(SEPARATOR)
    }
}
